//! The nimber tables: which are shown, what is selected and lit in them, the quiz, and exports.

mod action;
mod base;
mod display;
mod export;
mod model;
mod options;
mod play;
mod presenting;
mod quiz;
mod saved;
mod setup;
mod sheet;
mod unsent;
mod update;
mod work;

pub use action::{Action, BadEntry, Change, Choice, Cue, Download, Panel, QuizAction, Step, Zoom};
pub use base::{Base, Notation};
pub use display::{Display, Method, Overlay};
pub use export::Format;
use export::export;
pub use model::{Controls, Table};
pub use options::{Why, read_cell, write_cell};
pub use quiz::{Blank, Mistake, Quiz};
pub use saved::SavedQuiz;
pub use setup::{Blanks, Feedback, GRID_SPAN, MOST_BLANKS, Op, Place, QuizSetup, Setup};
pub use sheet::{Look, Mark, Sheet};
pub use unsent::Unsent;
pub use work::Work;
