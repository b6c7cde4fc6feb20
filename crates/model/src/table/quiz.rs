//! Seeded blanks, each of which takes one answer.

use miniserde::{Deserialize, Serialize};
use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_core::random::Random;

use super::setup::read_byte;
use super::{Op, Setup};
use crate::stored::Stored;

/// Rows 0 and 1 are too easy to ask about, unless the table has too few others.
const EASY_ROWS: usize = 2;

/// A question. It hides a cell and its mirror image, which would give the answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blank {
    pub operation: Operation,
    pub cell: Cell,
    pub answer: Option<u8>,
}

/// What probably led to a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The ordinary sum or product.
    Ordinary,
    /// The nim product for the nim sum, or the other way round.
    OtherOperation,
    /// The right partial products, added with carries.
    Carried,
    /// None of those. This is the weight of the highest wrong binary digit.
    Digit(u8),
}

impl Blank {
    pub fn cells(&self) -> [Cell; 2] {
        [self.cell, Cell::new(self.cell.column, self.cell.row)]
    }

    pub fn value(&self) -> u8 {
        self.operation.apply(self.cell.row, self.cell.column)
    }

    pub fn is_right(&self) -> bool {
        self.answer == Some(self.value())
    }

    /// None while the blank is open, and for a right answer.
    pub fn mistake(&self) -> Option<Mistake> {
        let answer = self.answer.filter(|_| !self.is_right())?;
        let Cell { row, column } = self.cell;
        let (ordinary, other) = match self.operation {
            Operation::Add => (row.checked_add(column), Operation::Mul),
            Operation::Mul => (row.checked_mul(column), Operation::Add),
        };
        let partial =
            |pair: u8| Operation::Mul.apply(row & 1 << (pair / 8), column & 1 << (pair % 8));
        let carried: u32 = (0..64).map(|pair| u32::from(partial(pair))).sum();
        Some(if ordinary == self.answer {
            Mistake::Ordinary
        } else if self.operation == Operation::Mul && carried == answer.into() {
            Mistake::Carried
        } else if other.apply(row, column) == answer {
            Mistake::OtherOperation
        } else {
            Mistake::Digit(1 << (answer ^ self.value()).ilog2())
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// In the order in which they are asked.
    pub blanks: Vec<Blank>,
}

impl Quiz {
    /// Links hold seeds, so the way of drawing blanks never changes.
    pub fn new(setup: &Setup) -> Self {
        let (size, operations) = (setup.table.size(), setup.op.operations());
        let has_enough = questions(setup.op, size - EASY_ROWS) >= setup.blanks;
        let first = if has_enough { EASY_ROWS } else { 0 };
        let mut random = Random::new(setup.seed.unwrap_or(0));
        let mut quiz = Self { blanks: Vec::new() };
        while quiz.blanks.len() < setup.blanks {
            let operation = operations[quiz.blanks.len() % operations.len()];
            let mut operand = || first as u8 + random.below((size - first) as u32) as u8;
            let cell = Cell::new(operand(), operand());
            if quiz.position(operation, cell).is_none() {
                let answer = setup.answers.get(quiz.blanks.len()).copied().flatten();
                quiz.blanks.push(Blank {
                    operation,
                    cell,
                    answer,
                });
            }
        }
        quiz
    }

    /// The index of the blank that hides `cell`.
    pub fn position(&self, operation: Operation, cell: Cell) -> Option<usize> {
        let hides = |blank: &Blank| blank.operation == operation && blank.cells().contains(&cell);
        self.blanks.iter().position(hides)
    }

    pub fn answered(&self) -> usize {
        let answers = self.blanks.iter().filter_map(|blank| blank.answer);
        answers.count()
    }

    pub fn right(&self) -> usize {
        self.blanks.iter().filter(|blank| blank.is_right()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.answered() == self.blanks.len()
    }

    /// The percentage of all blanks that have the right answer, rounded down.
    pub fn score(&self) -> u8 {
        (100 * self.right() / self.blanks.len()) as u8
    }

    /// The value of the option `answers`. An open blank is `-`, so that the text is never empty
    /// and always replaces the answers in a link.
    pub fn answers(&self) -> String {
        let spell = |blank: &Blank| blank.answer.map_or("-".into(), |answer| answer.to_string());
        self.blanks.iter().map(spell).collect::<Vec<_>>().join(",")
    }

    /// The same blanks with other answers, unless those can't be read.
    pub fn with_answers(mut self, answers: &str) -> Option<Self> {
        let mut answers = read_answers(answers, self.blanks.len())?.into_iter();
        for blank in &mut self.blanks {
            blank.answer = answers.next().flatten();
        }
        Some(self)
    }
}

/// The number of different questions in tables of `size`.
pub(super) fn questions(op: Op, size: usize) -> usize {
    op.operations().len() * size * (size + 1) / 2
}

pub(super) fn read_answers(text: &str, blanks: usize) -> Option<Vec<Option<u8>>> {
    let mut answers = Vec::new();
    for entry in text.split(',') {
        if answers.len() == blanks {
            return None;
        }
        answers.push(match entry.trim() {
            "" | "-" => None,
            number => Some(read_byte(number)?),
        });
    }
    Some(answers)
}

/// A quiz in progress, as the values of the options of the same names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedQuiz {
    pub seed: String,
    pub answers: String,
}

impl Stored for SavedQuiz {
    const VERSION: u32 = 1;
}
