//! Impartial games between two sides, and the Grundy values behind them.
//!
//! A [`Setup`] holds the starting [`Board`], [`Work`] what has been done on it, and [`Game`] is the
//! widget. A [`Playthrough`] replays moves without one:
//!
//! ```
//! use nimtower_model::nim::{Game, Playthrough, Side};
//! use nimtower_model::options::Options;
//! use nimtower_model::state::Model;
//!
//! let reading = Game::read(&Options::from_query("heaps=2,1&moves=1:1,2:0,1:0"));
//! let game = Playthrough::new(&reading.setup, &reading.work.moves);
//! assert_eq!(game.winner(), Some(Side::You));
//! ```

mod board;
mod colors;
mod edit;
mod export;
mod game;
mod graph;
mod options;
mod playthrough;
mod plot;
mod rules;
mod saved;
mod setup;
mod sheet;
mod spot;
mod strip;
mod work;

pub use board::{
    Analysis, Board, HeapName, Illegal, Move, MoveInWords, Part, Picker, Place, Token, Tray,
};
pub use colors::Square;
pub use edit::Edit;
pub use game::{
    Action, Cue, Field, Form, FormAction, Game, Hint, Panel, PlotAction, PlotState, Plotter,
    Refusal, Unsent,
};
pub use graph::{
    Arrow, Editor, Graph, GraphFault, MAX_NAME_BYTES, NODE_RADIUS, Node, NodeName, Pen,
};
pub use options::Why;
pub use playthrough::Playthrough;
pub use plot::Plot;
pub use rules::Rules;
pub use saved::{LatestBoard, Saved};
pub use setup::{Opponent, Setup, Side, Views};
pub use sheet::{Feedback, Sheet, Verdict};
pub use spot::{Spot, nearest, neighbour};
pub use strip::{Remainder, Strip};
pub use work::{MAX_MOVES, Work, spell_moves};
