//! Lessons as the build compiles them from Markdown.

use super::{Goal, Mistake};
use crate::lang::Lang;
use crate::options::Options;

/// One text in both languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub de: &'static str,
    pub en: &'static str,
}

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        if lang == Lang::DE { self.de } else { self.en }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Towers,
    Nimbers,
}

/// Its title is plain text. All other texts, here and in the steps, are HTML.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    pub topic: Topic,
    /// The least age that it suits.
    pub age: u8,
    pub minutes: u8,
    pub title: Text,
    pub teaser: Text,
    pub steps: &'static [Step],
    pub summary: Text,
    /// For teachers.
    pub notes: Text,
}

impl Lesson {
    /// The name of the page that follows the last step.
    pub const SUMMARY: &str = "summary";

    /// The names that the option `step` takes, in order.
    pub fn page_names(&self) -> impl Iterator<Item = &'static str> {
        let steps = self.steps.iter().map(|step| step.name);
        steps.chain([Self::SUMMARY])
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    /// Links and saved progress hold it.
    pub name: &'static str,
    pub title: Text,
    pub text: Text,
    /// The page of its widget, such as `hanoi`; empty if it has none.
    pub widget: &'static str,
    /// The widget's options.
    pub query: &'static str,
    pub task: Option<Task>,
}

impl Step {
    pub fn options(&self) -> Options {
        Options::from_query(self.query)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Task {
    pub goal: Goal,
    pub question: Text,
    /// The answers on offer, for [`Goal::Choose`].
    pub choices: &'static [Text],
    /// The first that fits a wrong answer is shown.
    pub hints: &'static [Hint],
    /// Revealed once the task is done. May be empty.
    pub rule: Text,
}

impl Task {
    /// The hint that fits any mistake.
    pub fn general_hint(&self) -> Option<Text> {
        let general = self.hints.iter().find(|hint| hint.mistake == Mistake::Any);
        general.map(|hint| hint.text)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Hint {
    pub mistake: Mistake,
    pub text: Text,
}
