//! The fields of a form that together spell what a goal needs, such as `row=4 value=1`.

use super::OwnQuestion;
use crate::lesson::GoalKind;

const USING: &str = " using ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPart {
    Whole,
    Row,
    Column,
    CellValue,
    /// Of an expression.
    Value,
    /// Those that an expression must use.
    Words,
}

impl AnswerPart {
    pub fn of(goal: GoalKind) -> &'static [Self] {
        match goal {
            GoalKind::Cell => &[Self::Row, Self::Column, Self::CellValue],
            GoalKind::Evaluate => &[Self::Value, Self::Words],
            _ if goal.example().is_empty() => &[],
            _ => &[Self::Whole],
        }
    }

    /// What a cell's condition begins with.
    fn prefix(self) -> &'static str {
        match self {
            Self::Row => "row=",
            Self::Column => "column=",
            Self::CellValue => "value=",
            Self::Whole | Self::Value | Self::Words => "",
        }
    }
}

impl OwnQuestion {
    pub fn answer_part(&self, part: AnswerPart) -> &str {
        let unfinished = || (self.answer.trim_end_matches(USING.trim_end()), "");
        let (value, words) = self.answer.split_once(USING).unwrap_or_else(unfinished);
        match part {
            AnswerPart::Whole => &self.answer,
            AnswerPart::Value => value,
            AnswerPart::Words => words,
            AnswerPart::Row | AnswerPart::Column | AnswerPart::CellValue => {
                let mut conditions = self.answer.split(' ');
                conditions.find_map(|it| it.strip_prefix(part.prefix())).unwrap_or_default()
            }
        }
    }

    pub fn set_answer_part(&mut self, part: AnswerPart, typed: &str) {
        let text = |it: AnswerPart| {
            if it == part { typed } else { self.answer_part(it) }
        };
        self.answer = match part {
            AnswerPart::Whole => typed.into(),
            AnswerPart::Value | AnswerPart::Words => {
                [AnswerPart::Value, AnswerPart::Words].map(text).join(USING)
            }
            AnswerPart::Row | AnswerPart::Column | AnswerPart::CellValue => {
                let given = AnswerPart::of(GoalKind::Cell)
                    .iter()
                    .filter(|it| !text(**it).trim().is_empty());
                Vec::from_iter(given.map(|it| it.prefix().to_owned() + &text(*it).replace(' ', "")))
                    .join(" ")
            }
        };
    }

    /// A cell needs one of its parts, and any other goal all of them.
    pub(super) fn lacks_answer(&self) -> bool {
        let mut parts = AnswerPart::of(self.goal).iter();
        self.answer.trim().is_empty()
            || self.goal != GoalKind::Cell
                && parts.any(|it| self.answer_part(*it).trim().is_empty())
    }
}
