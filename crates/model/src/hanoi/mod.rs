//! The Tower of Hanoi as a game: its set-up, an attempt with history and clock, and the coach.

mod best;
pub mod blind;
mod challenges;
mod clock;
pub mod coach;
mod duel;
mod edit;
mod game;
mod hand;
mod history;
pub mod legend;
mod log;
mod notation;
mod replay;
pub mod review;
mod save;
mod setup;
pub mod solvers;
pub mod views;

pub use best::Best;
pub use challenges::{CHALLENGES, Challenge, next_challenge};
pub use edit::{changed, pinned, puzzle_options, spell, spell_goal};
pub use game::{Action, Ending, Game, Help, Refused, Snapshot};
pub use hand::{Hand, Tap};
pub use history::{History, MOST_MOVES};
pub use notation::BadMoves;
pub use replay::{Replay, outcome, outcome_job, replay, score};
pub use save::{Save, Sound};
pub use setup::{First, Mode, OPTIONS, Opponent, Setup, View, WORK, Why};
