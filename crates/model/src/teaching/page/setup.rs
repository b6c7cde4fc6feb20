//! The options of `#/teach`.

use std::convert::Infallible;
use std::rc::Rc;

use crate::assignment::{Assignment, BadCode, RESULT};
use crate::lesson::Course;
use crate::options::{Keyword, Options, Problem, Reader, keywords};

keywords! {
    pub enum Section {
        Make = "make",
        Results = "results",
        Discussion = "discussion",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub assignment: Result<Rc<Assignment>, BadCode>,
    pub section: Option<Section>,
    pub has_summary: bool,
    /// A result that a pupil has sent as a link.
    pub result: Option<String>,
}

impl Setup {
    pub(super) fn read(options: &Options, course: &Course) -> (Self, Vec<Problem<Infallible>>) {
        let mut reader = Reader::new(options);
        let setup = Self {
            section: reader.keyword("view"),
            has_summary: reader.keyword("summary").unwrap_or(true),
            assignment: Assignment::from_option(reader.text("tasks"), course),
            result: reader.text(RESULT).map(String::from),
        };
        (setup, reader.finish())
    }

    pub(super) fn write(&self) -> Options {
        let assignment = self.assignment.as_ref().ok().filter(|it| !it.tasks().is_empty());
        let section = self.section.filter(|it| *it != Section::Make);
        Options::default()
            .with("view", section.map_or("", Section::keyword))
            .with("summary", if self.has_summary { "" } else { "0" })
            .with("tasks", assignment.map(|it| it.code().to_string()).unwrap_or_default())
            .with(RESULT, self.result.as_deref().unwrap_or_default())
    }
}
