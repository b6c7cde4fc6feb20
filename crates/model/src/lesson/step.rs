//! One page of a lesson.

use miniserde::Serialize;

use super::{Goal, Mistake};
use crate::exercise::Exercise;
use crate::prose::Prose;

#[derive(Clone, Debug, Default, PartialEq, Serialize, miniserde::Deserialize)]
pub struct Step {
    /// Links and saved progress hold it.
    pub name: String,
    pub title: Prose,
    pub text: Prose,
    pub exercise: Option<Exercise>,
    /// A step without one is only read.
    pub question: Option<Question>,
    pub paper: Paper,
}

impl Step {
    pub fn goal(&self) -> Option<&Goal> {
        self.question.as_ref().map(|question| &question.goal)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, miniserde::Deserialize)]
pub struct Question {
    pub goal: Goal,
    pub text: Prose,
    /// The answers on offer, for [`Goal::Choose`].
    pub choices: Vec<Prose>,
    /// The first that fits a wrong answer is shown.
    pub hints: Vec<Hint>,
    /// Revealed once the question is done. May be empty.
    pub rule: Prose,
    pub key: Key,
}

impl Question {
    /// The index of the hint that fits any mistake.
    pub fn general_hint(&self) -> Option<usize> {
        self.hints.iter().position(|hint| hint.mistake == Mistake::Any)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, miniserde::Deserialize)]
pub struct Hint {
    pub mistake: Mistake,
    pub text: Prose,
}

/// The right answers, as the core has found them. Free text has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Key {
    /// The first meets the goal. So do the others, but in a game of Nim they are only its opening.
    pub answers: Vec<String>,
    /// Whether there are right answers beyond these.
    pub has_more: bool,
}

/// What a worksheet prints in place of the step's own parts, since paper can't be played on, and
/// shows all steps at once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, miniserde::Deserialize)]
pub struct Paper {
    pub text: Option<Prose>,
    pub question: Option<Prose>,
    /// The set-up that is pictured.
    pub picture: Option<Exercise>,
    /// The step gives an earlier answer away, so it begins a sheet that is handed out later.
    pub starts_sheet: bool,
}
