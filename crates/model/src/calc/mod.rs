//! The calculator: its line of input, what came of it, and the history.

mod excerpt;
mod history;
mod keypad;
mod snapshot;
mod state;
pub mod typeset;

pub use excerpt::{Excerpt, position};
pub use history::{Entry, History};
pub use keypad::{Key, Line};
use nimtower_core::nimber::expression::{Evaluation, evaluate};
pub use snapshot::Snapshot;
pub use state::{Action, Calculator, Origin, Status};

use crate::options::Options;
use crate::outcome::Outcome;

/// The option that holds the expression.
pub const EXPRESSION: &str = "expr";
pub const OPTIONS: &[&str] = &[EXPRESSION];
pub const WORK: &[&str] = OPTIONS;

/// Slices of about half a millisecond that judging may take, since it can't pause.
const JUDGING_SLICES: usize = 40;

/// The value of an expression, unless it has none or is long work.
pub(crate) fn quick_value(expression: &str) -> Option<Evaluation> {
    let mut job = evaluate(expression);
    (0..JUDGING_SLICES).find_map(|_| job.step())?.ok()
}

/// The value of `expr`, unless it has none or is long work.
pub fn evaluated(options: &Options) -> Option<Evaluation> {
    quick_value(options.get(EXPRESSION)?)
}

/// The task is complete once an expression has a value.
pub fn outcome(options: &Options) -> Outcome {
    let complete = evaluated(options).is_some();
    Outcome {
        complete,
        score: if complete { 100 } else { 0 },
        moves: complete.into(),
        assisted: false,
    }
}
