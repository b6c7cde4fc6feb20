//! Lessons: their steps and goals, the judging of answers through the core, and a pupil's progress.
//!
//! [`crate::authoring`] compiles a lesson from Markdown. The app brings the built-in ones along as
//! a [`Library`].

mod cells;
mod course;
mod goal;
mod judge;
mod model;
mod player;
mod progress;
mod saved;
mod setup;
mod step;
mod work;

pub use cells::Cells;
pub use course::{Course, Edition, Lesson, Library, Topic, Translations};
pub use goal::{Goal, GoalKind, Mistake};
pub use judge::{Finding, LONGEST_TEXT, LONGEST_TYPED, Miss, Verdict, program_in};
pub use model::{Action, Lessons, Screen};
pub use player::{Cue, Feedback, Offers, Panel, Player, PlayerAction};
pub use progress::{Progress, Response};
pub use setup::{Layout, OPTIONS, Setup, Source, Why};
pub use step::{Hint, Key, Paper, Question, Step};
pub use work::{Draft, Entry, Status, WORK_OPTIONS, Work};
