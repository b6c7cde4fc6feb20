//! The options of `#/assignment`.

use std::rc::Rc;

use crate::assignment::{Assignment, Attempt, BadCode, suspend};
use crate::lesson::Course;
use crate::options::{Keyword, Options};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// It has no tasks if the link names none.
    pub assignment: Result<Rc<Assignment>, BadCode>,
    /// It runs in a SCORM package, and looks for a learning platform.
    pub is_package: bool,
}

/// An attempt as the option `progress` carries it.
#[derive(Clone, Debug, PartialEq)]
pub struct Resumed {
    pub assignment: Rc<Assignment>,
    pub attempt: Option<Attempt<String>>,
}

impl Setup {
    pub(super) fn read(options: &Options, course: &Course) -> Self {
        Self {
            assignment: Assignment::from_option(options.get("tasks"), course),
            is_package: options.get("scorm").and_then(bool::from_keyword) == Some(true),
        }
    }

    pub(super) fn write(&self) -> Options {
        let code = self.assignment.as_ref().map(|it| it.code().to_string());
        let options = Options::default().with("tasks", code.unwrap_or_default());
        options.with("scorm", if self.is_package { "1" } else { "" })
    }
}

impl Resumed {
    pub(super) fn read(options: &Options, setup: &Setup) -> Self {
        let assignment = setup.assignment.clone().unwrap_or_default();
        let text = options.get("progress");
        Self { attempt: text.and_then(|text| suspend::decode(text, assignment.code())), assignment }
    }

    pub(super) fn write(&self) -> Options {
        let text = self.attempt.as_ref().map(|it| suspend::encode(self.assignment.code(), it));
        Options::default().with("progress", text.unwrap_or_default())
    }
}
