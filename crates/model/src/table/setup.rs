//! What is shown and asked.

use nimtower_core::nimber::field::Field;
use nimtower_core::nimber::table::{Cell, FIELD_SIZES, Operation, Table as OperationTable};

use super::{Display, Method, Notation};
use crate::options::{Keyword, keywords};

/// Up to this many rows are shown as numbers; more are a picture.
pub const GRID_SPAN: usize = 16;
pub const MOST_BLANKS: usize = 100;
const DEFAULT_BLANKS: usize = 10;

keywords! {
    /// Which tables are shown.
    #[derive(Default)]
    pub enum Op {
        #[default]
        Add = "add",
        Mul = "mul",
        Both = "both",
    }
}

impl Op {
    pub fn operations(self) -> &'static [Operation] {
        match self {
            Self::Add => &[Operation::Add],
            Self::Mul => &[Operation::Mul],
            Self::Both => &[Operation::Add, Operation::Mul],
        }
    }
}

impl Keyword for Operation {
    const NAMES: &'static [(&'static str, Self)] = &[("add", Self::Add), ("mul", Self::Mul)];
}

keywords! {
    /// When a quiz says which answers are right.
    #[derive(Default)]
    pub enum Feedback {
        #[default]
        AfterEach = "each",
        AtEnd = "end",
    }
}

/// A cell of the table of sums, or of that of products.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub operation: Operation,
    pub cell: Cell,
}

impl Place {
    pub fn value(self) -> u8 {
        self.operation.apply(self.cell.row, self.cell.column)
    }

    /// The cell and its mirror image, which holds the same value.
    pub fn cells(self) -> [Cell; 2] {
        [self.cell, Cell::new(self.cell.column, self.cell.row)]
    }

    /// Whether both are the same question.
    pub fn mirrors(self, other: Self) -> bool {
        self.operation == other.operation && self.cells().contains(&other.cell)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blanks {
    /// So many, drawn by the seed.
    Drawn(usize),
    /// At least one, and none twice.
    Picked(Vec<Place>),
}

impl Blanks {
    pub fn count(&self) -> usize {
        match self {
            Self::Drawn(count) => *count,
            Self::Picked(places) => places.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizSetup {
    /// Without one, the widget draws its own and keeps it in the [`Work`](super::Work).
    pub seed: Option<u64>,
    pub blanks: Blanks,
    pub feedback: Feedback,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub op: Op,
    /// The table that holds the selection. It also gives the size.
    pub table: OperationTable,
    pub cell: Option<Cell>,
    pub display: Display,
    /// None while the tables are there to be explored.
    pub quiz: Option<QuizSetup>,
}

impl Setup {
    pub fn selection(&self) -> Option<Place> {
        let operation = self.table.operation();
        self.cell.map(|cell| Place { operation, cell })
    }

    pub(super) fn select(&mut self, place: Place) {
        if self.selection() != Some(place) {
            self.display.corner = None;
            self.display.element =
                self.display.element.filter(|_| self.display.method != Method::Field);
        }
        self.table = self.table.with_operation(place.operation);
        self.cell = Some(place.cell);
    }

    /// The value in the selected cell.
    pub fn value(&self) -> Option<u8> {
        self.selection().map(Place::value)
    }

    pub fn contains(&self, place: Place) -> bool {
        self.op.operations().contains(&place.operation) && self.table.contains(place.cell)
    }

    /// The number of rows, and of columns, that are in view.
    pub fn span(&self) -> usize {
        self.table.size() / self.display.zoom
    }

    /// Whether a print shows the picture in view as blocks of numbers, which takes a few pages.
    pub fn prints_in_blocks(&self) -> bool {
        (GRID_SPAN + 1..=4 * GRID_SPAN).contains(&self.span())
    }

    /// The top left corner of the rectangle that a product's mex shows, if there is a rectangle.
    pub fn corner(&self) -> Option<Cell> {
        let Cell { row, column } = self.cell?;
        let halfway = (row.min(column) > 0).then(|| Cell::new(row / 2, column / 2));
        self.display.corner.or(halfway)
    }

    /// The element whose powers are shown, and whose card. A card follows the selected value.
    pub fn element(&self) -> u8 {
        let value = self.value().filter(|_| self.display.method == Method::Field);
        self.display.element.or(value).unwrap_or(self.last().min(2))
    }

    pub fn last_element(&self) -> u8 {
        (self.field_size() - 1) as u8
    }

    /// The smallest field around the table, with the generator that was picked or else its least.
    pub fn field(&self) -> Field {
        let size = self.field_size();
        let picked = self.display.generator.and_then(|it| Field::new(size, it));
        match picked.or_else(|| Field::all(size).next()) {
            Some(field) => field,
            None => unreachable!("every finite field has a generator"),
        }
    }

    /// The header of the last row.
    pub fn last(&self) -> u8 {
        *self.table.operands().end()
    }

    /// The most blanks that a quiz on these tables can have.
    pub fn most_blanks(&self) -> usize {
        questions(self.op, self.table.size()).min(MOST_BLANKS)
    }

    pub(super) fn default_blanks(&self) -> Blanks {
        Blanks::Drawn(DEFAULT_BLANKS.min(self.most_blanks()))
    }

    /// The size of the smallest field around the table.
    pub fn field_size(&self) -> usize {
        let size = self.table.size();
        let field = FIELD_SIZES.into_iter().find(|&field| field >= size);
        field.unwrap_or(size)
    }

    /// Products may leave the table, but not the smallest field around it.
    pub fn notation(&self) -> Notation {
        let values = match self.op {
            Op::Add => self.table.size(),
            Op::Mul | Op::Both => self.field_size(),
        };
        Notation { base: self.display.base, bits: values.ilog2() }
    }

    /// The same with other tables, and without what no longer fits them.
    pub(super) fn with_tables(mut self, op: Op, size: usize) -> Option<Self> {
        self.op = op;
        self.table = OperationTable::new(op.operations()[0], size).ok()?;
        self.cell = self.cell.filter(|&cell| self.table.contains(cell));
        self.display.corner = self.display.corner.filter(|_| self.cell.is_some());
        self.display.element = self.display.element.filter(|&it| it <= self.last_element());
        let generates = |it: &u8| Field::new(self.field_size(), *it).is_some();
        self.display.generator = self.display.generator.filter(generates);
        if self.display.zoom > size.div_ceil(GRID_SPAN) {
            self.display.zoom = 1;
        }
        if let Some(mut quiz) = self.quiz.take() {
            if let Blanks::Picked(places) = &mut quiz.blanks {
                places.retain(|&place| self.contains(place));
            }
            if !(1..=self.most_blanks()).contains(&quiz.blanks.count()) {
                quiz.blanks = self.default_blanks();
            }
            self.quiz = Some(quiz);
        }
        Some(self)
    }
}

/// The number of different questions in tables of `size`.
pub(super) fn questions(op: Op, size: usize) -> usize {
    op.operations().len() * size * (size + 1) / 2
}
