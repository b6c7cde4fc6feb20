//! Nim and its relatives, as a game between two sides.
//!
//! ```
//! use nimtower_model::nim::{Action, Setup, Side, State};
//! use nimtower_model::options::Options;
//!
//! let (setup, problems) = Setup::read(&Options::from_query("heaps=2,1&moves=1:1,2:0"));
//! assert!(problems.is_empty());
//! let mut state = State::new(setup);
//! state.apply(Action::Play("1:0".parse().unwrap()));
//! assert_eq!(state.winner(), Some(Side::You));
//! ```

mod board;
mod edit;
mod formats;
mod gesture;
mod plot;
mod setup;
mod state;

pub use board::{Board, Spot, Token};
pub use edit::Edit;
pub use formats::{Saved, outcome};
pub use gesture::Gesture;
pub use plot::Plot;
pub use setup::{MAX_MOVES, OPTIONS, Opponent, Setup, Side, WORK, Why};
pub use state::{Action, Hint, Refusal, State};
