//! The calculator's state, and the actions that change it.

use nimtower_core::nimber::expression::{Error, Evaluation};

use super::{EXPRESSION, History, Key, Line};
use crate::options::Options;

/// A value longer than this is not put into the line to go on from.
const LONGEST_REUSE: usize = 1000;

/// Who asked for a calculation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The option `expr`. That is set-up, so it enters neither the work nor the history.
    Option,
    #[default]
    User,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Idle,
    Busy,
    Cancelled,
    Solved(Evaluation),
    Refused(Error),
}

pub enum Action {
    /// The text or the selection in the field has changed.
    Edit(Line),
    Press(Key),
    /// Begins to calculate the line. The caller runs the job, and answers with `Finish`.
    Start(Origin),
    Finish(Result<Evaluation, Error>),
    Cancel,
    /// Puts the error's spelling with this index into the line.
    Respell(usize),
}

#[derive(Debug, Default)]
pub struct Calculator {
    pub history: History,
    line: Line,
    /// The text that `status` is about. The line may have changed since.
    expression: String,
    origin: Origin,
    status: Status,
    /// The line is untouched since it was calculated, so a key goes on from its value.
    is_fresh: bool,
    work: Options,
}

impl Calculator {
    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn expression(&self) -> &str {
        &self.expression
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The user's last expression that had a value.
    pub fn work(&self) -> &Options {
        &self.work
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(line) => {
                self.is_fresh &= line == self.line;
                self.line = line;
            }
            Action::Press(key) => self.press(key),
            Action::Start(origin) => {
                self.expression.clone_from(&self.line.text);
                (self.origin, self.status, self.is_fresh) = (origin, Status::Busy, true);
            }
            Action::Finish(result) if self.status == Status::Busy => self.finish(result),
            Action::Cancel if self.status == Status::Busy => self.status = Status::Cancelled,
            Action::Finish(_) | Action::Cancel => {}
            Action::Respell(index) => self.respell(index),
        }
    }

    /// As on a pocket calculator: after a result an operator goes on from it, and anything else
    /// that writes starts anew.
    fn press(&mut self, key: Key) {
        if let (true, Status::Solved(evaluation)) = (self.is_fresh, &self.status) {
            if key.is_operator() && evaluation.text.len() <= LONGEST_REUSE {
                self.line = Line::new(&evaluation.text);
            } else if key.begins_operand() {
                self.line = Line::default();
            }
        }
        if key == Key::Clear {
            self.expression.clear();
            self.status = Status::Idle;
        }
        self.is_fresh = false;
        self.line.press(key);
    }

    fn finish(&mut self, result: Result<Evaluation, Error>) {
        if let (Ok(evaluation), Origin::User) = (&result, self.origin) {
            self.history.record(&self.expression, &evaluation.text);
            self.work.set(EXPRESSION, &self.expression);
        }
        self.status = result.map_or_else(Status::Refused, Status::Solved);
    }

    fn respell(&mut self, index: usize) {
        if let Status::Refused(error) = &self.status
            && let Some(spelling) = error.spellings.get(index)
        {
            let mut text = self.expression.clone();
            text.replace_range(error.span.clone(), spelling);
            self.line = Line::new(&text);
        }
    }
}
