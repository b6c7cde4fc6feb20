//! Blanks, each of which takes one answer.

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_core::random::Random;

use super::setup::questions;
use super::{Blanks, Feedback, Place, Setup, Work};

/// Rows 0 and 1 are too easy to ask about, unless the table has too few others.
const EASY_ROWS: usize = 2;

/// A question. It hides a cell and its mirror image, which would give the answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blank {
    pub place: Place,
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
    pub fn is_right(&self) -> bool {
        self.answer == Some(self.place.value())
    }

    /// None while the blank is open, and for a right answer.
    pub fn mistake(&self) -> Option<Mistake> {
        let answer = self.answer.filter(|_| !self.is_right())?;
        let (operation, Cell { row, column }) = (self.place.operation, self.place.cell);
        let (ordinary, other) = match operation {
            Operation::Add => (row.checked_add(column), Operation::Mul),
            Operation::Mul => (row.checked_mul(column), Operation::Add),
        };
        let partial =
            |pair: u8| Operation::Mul.apply(row & 1 << (pair / 8), column & 1 << (pair % 8));
        let carried: u32 = (0..64).map(|pair| u32::from(partial(pair))).sum();
        Some(if ordinary == self.answer {
            Mistake::Ordinary
        } else if operation == Operation::Mul && carried == answer.into() {
            Mistake::Carried
        } else if other.apply(row, column) == answer {
            Mistake::OtherOperation
        } else {
            Mistake::Digit(1 << (answer ^ self.place.value()).ilog2())
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// In the order in which they are asked.
    pub blanks: Vec<Blank>,
    pub feedback: Feedback,
    /// How often it was finished and begun again.
    pub retries: u32,
}

impl Quiz {
    /// None for tables that are there to be explored.
    pub fn new(setup: &Setup, work: &Work) -> Option<Self> {
        let quiz = setup.quiz.as_ref()?;
        let places = match &quiz.blanks {
            Blanks::Drawn(count) => draw(setup, *count, quiz.seed.or(work.seed).unwrap_or(0)),
            Blanks::Picked(places) => places.clone(),
        };
        let blank =
            |(index, place)| Blank { place, answer: work.answers.get(index).copied().flatten() };
        Some(Self {
            blanks: places.into_iter().enumerate().map(blank).collect(),
            feedback: quiz.feedback,
            retries: work.retries,
        })
    }

    /// The index of the blank that hides `place`.
    pub fn position(&self, place: Place) -> Option<usize> {
        self.blanks.iter().position(|it| it.place.mirrors(place))
    }

    pub fn answers(&self) -> Vec<Option<u8>> {
        self.blanks.iter().map(|blank| blank.answer).collect()
    }

    pub fn answered(&self) -> usize {
        self.blanks.iter().filter_map(|it| it.answer).count()
    }

    pub fn right(&self) -> usize {
        self.blanks.iter().filter(|blank| blank.is_right()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.answered() == self.blanks.len()
    }

    /// Whether the user may know which of their answers are right.
    pub fn is_marked(&self) -> bool {
        self.feedback == Feedback::AfterEach || self.is_complete()
    }

    /// Whether a blank's value is still a secret. Until then it takes an answer.
    pub fn is_open(&self, blank: &Blank) -> bool {
        blank.answer.is_none() || !self.is_marked()
    }

    /// The percentage of all blanks that have the right answer, rounded down.
    pub fn score(&self) -> u8 {
        (100 * self.right() / self.blanks.len().max(1)) as u8
    }

    /// The first blank without an answer after the one at `place`, going round.
    pub(super) fn next_after(&self, place: Option<Place>) -> Option<Place> {
        let next = place.and_then(|place| self.position(place));
        let (earlier, later) = self.blanks.split_at(next.map_or(0, |index| index + 1));
        let mut blanks = later.iter().chain(earlier);
        Some(blanks.find(|blank| blank.answer.is_none())?.place)
    }
}

/// Links hold seeds, so the way of drawing blanks never changes.
fn draw(setup: &Setup, count: usize, seed: u64) -> Vec<Place> {
    let (size, operations) = (setup.table.size(), setup.op.operations());
    let has_enough = questions(setup.op, size - EASY_ROWS) >= count;
    let first = if has_enough { EASY_ROWS } else { 0 };
    let (mut random, mut places) = (Random::new(seed), Vec::<Place>::new());
    while places.len() < count.min(setup.most_blanks()) {
        let operation = operations[places.len() % operations.len()];
        let mut operand = || first as u8 + random.below((size - first) as u32) as u8;
        let cell = Cell::new(operand(), operand());
        let place = Place { operation, cell };
        if !places.iter().any(|known| known.mirrors(place)) {
            places.push(place);
        }
    }
    places
}
