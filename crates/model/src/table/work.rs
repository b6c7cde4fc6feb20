//! What the user has done, and how it is judged.

use super::{Op, Place, Quiz, Setup};
use crate::outcome::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub selection: Option<Place>,
    /// The selection is in the only table, so a link need not name its side.
    pub is_side_implied: bool,
    pub seed: Option<u64>,
    /// By blank; may be shorter than the quiz.
    pub answers: Vec<Option<u8>>,
    /// How often the quiz was finished, with its answers shown, and begun again.
    pub retries: u32,
}

impl Work {
    /// A quiz is complete when every blank has an answer, and scores the share of right ones. A
    /// retry counts as assisted, since the answers have been shown. Exploring is complete once a
    /// cell is selected.
    pub fn outcome(&self, setup: &Setup) -> Outcome {
        let has_cell = self.selection.is_some();
        let (complete, score, moves) = match Quiz::new(setup, self) {
            Some(quiz) => (quiz.is_complete(), quiz.score(), quiz.answered()),
            None => (has_cell, 100 * u8::from(has_cell), has_cell.into()),
        };
        Outcome { complete, score, moves: moves as u128, assisted: self.retries > 0 }
    }

    pub(super) fn selecting(setup: &Setup) -> Self {
        Self {
            selection: setup.selection(),
            is_side_implied: setup.cell.is_some() && setup.op != Op::Both,
            ..Self::default()
        }
    }

    /// Joins the work of two tabs on one task. A later attempt replaces an earlier one, and within
    /// one attempt `self` gets the answers that it lacks.
    #[must_use]
    pub fn merge(&self, other: &Self) -> Self {
        let (mut merged, other) = match other.retries > self.retries || *self == Self::default() {
            true => (other.clone(), self),
            false => (self.clone(), other),
        };
        if (merged.retries, merged.seed) == (other.retries, other.seed) {
            merged.answers = join_answers(&merged.answers, &other.answers);
        }
        merged
    }
}

/// The `first` answers, with the `second` in their gaps.
pub(super) fn join_answers(first: &[Option<u8>], second: &[Option<u8>]) -> Vec<Option<u8>> {
    let at = |answers: &[Option<u8>], index| answers.get(index).copied().flatten();
    let blanks = 0..first.len().max(second.len());
    blanks.map(|index| at(first, index).or(at(second, index))).collect()
}
