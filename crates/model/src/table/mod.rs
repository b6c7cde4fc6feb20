//! The nimber tables: which are shown, what is selected and lit in them, the quiz, and exports.

mod base;
mod export;
mod quiz;
mod setup;
mod sheet;
mod state;

pub use base::{Base, Notation};
pub use export::{Format, export};
pub use quiz::{Blank, Mistake, Quiz, SavedQuiz};
pub use setup::{
    MOST_BLANKS, Method, Mode, OPTIONS, Op, Overlay, Setup, WORK, Why, read_cell, write_cell,
};
pub use sheet::{GRID_SPAN, Look, Sheet};
pub use state::{Action, Snapshot, State};

use crate::options::Options;
use crate::outcome::Outcome;

/// A quiz is complete when every blank has an answer, and scores the share of right ones.
/// Exploring is complete once a cell is selected.
pub fn outcome(options: &Options) -> Outcome {
    let State { setup, quiz, .. } = State::open(options.clone());
    let has_cell = setup.cell.is_some();
    let (complete, score, moves) = match quiz {
        Some(quiz) => (quiz.is_complete(), quiz.score(), quiz.answered()),
        None => (has_cell, 100 * u8::from(has_cell), has_cell.into()),
    };
    Outcome {
        complete,
        score,
        moves: moves as u128,
        assisted: false,
    }
}
