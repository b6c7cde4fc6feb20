//! One task of an assignment, and how work on it is judged.

use crate::options::{Keyword, Options};

/// The widgets that can be set as a task, each named as its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hanoi,
    Table,
    Nim,
    Calc,
    Lesson,
}

impl Keyword for Subject {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("hanoi", Self::Hanoi),
        ("table", Self::Table),
        ("nim", Self::Nim),
        ("calc", Self::Calc),
        ("lessons", Self::Lesson),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub subject: Subject,
    /// The widget's own options, with `hide` and the instruction in `task`.
    pub options: Options,
}

impl Task {
    pub fn new(subject: Subject, options: Options) -> Self {
        Self { subject, options }
    }
}
