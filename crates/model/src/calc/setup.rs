//! What the calculator opens with, and what the user has done.

use nimtower_core::nimber::expression::{Evaluation, evaluate};
use nimtower_core::work::Job;

use crate::options::keywords;
use crate::outcome::Outcome;

/// The option that holds the expression.
pub const EXPRESSION: &str = "expr";

/// Slices of about half a millisecond that a replay may take. A short text can be minutes of work.
const REPLAY_SLICES: usize = 2000;
/// Those that judging may take where it can't pause.
const QUICK_SLICES: usize = 40;

keywords! {
    #[derive(Default)]
    pub enum Layout {
        #[default]
        Full = "full",
        /// The line and its value, for course notes. The rest folds away.
        Compact = "compact",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// It is shown calculated, but enters neither the work nor the history.
    pub expression: Option<String>,
    pub layout: Layout,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The user's last expression that had a value.
    pub expression: Option<String>,
}

/// The value of an expression, unless it has none or is long work.
pub fn quick_value(expression: &str) -> Option<Evaluation> {
    let mut job = evaluate(expression);
    (0..QUICK_SLICES).find_map(|_| job.step())?.ok()
}

/// The task is complete once an expression has a value.
pub(super) fn outcome(has_value: bool) -> Outcome {
    Outcome {
        complete: has_value,
        score: 100 * u8::from(has_value),
        moves: has_value.into(),
        assisted: false,
    }
}

pub(super) fn replay(expression: &str) -> Job<Outcome> {
    let mut job = evaluate(expression);
    Job::new(|pace| async move {
        for _ in 0..REPLAY_SLICES {
            if let Some(result) = job.step() {
                return outcome(result.is_ok());
            }
            pace.spend(u64::MAX).await;
        }
        outcome(false)
    })
}
