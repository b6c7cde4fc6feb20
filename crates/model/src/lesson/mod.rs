//! Lessons: their steps and goals, the judging of answers through the core, and a pupil's progress.
//!
//! The lessons themselves are compiled into the app, so whatever needs them takes them as an
//! argument.

mod course;
mod formats;
mod goal;
mod judge;
mod progress;
mod setup;
mod state;

pub use course::{Hint, Lesson, Step, Task, Text, Topic};
pub use formats::Saved;
pub use goal::{Cells, Goal, Mistake};
pub use judge::{Finding, LONGEST_TYPED, Miss, Verdict};
pub use progress::{Entry, Progress, Status};
pub use setup::{Setup, View, Why};
pub use state::{Action, Feedback, State};

use crate::options::Options;
use crate::outcome::Outcome;

pub const OPTIONS: &[&str] = &["name", "step", "view", "answers"];
pub const WORK: &[&str] = &["step", "answers"];

/// The lesson that the options name.
pub fn find(lessons: &'static [Lesson], options: &Options) -> Option<&'static Lesson> {
    let id = options.get("name")?;
    lessons.iter().find(|it| it.id.eq_ignore_ascii_case(id))
}

/// Judges the answers in `options` anew.
pub fn outcome(lessons: &'static [Lesson], options: &Options) -> Outcome {
    let setup = Setup::read(lessons, options).0;
    setup.map(|it| it.progress.outcome()).unwrap_or_default()
}
