//! A table's options.

use nimtower_core::nimber::table::{Cell, FIELD_SIZES, MAX_SIZE, Operation, Table};

use super::{Base, GRID_SPAN, Notation, quiz};
use crate::options::{Keyword, Options, Problem, Reader, keywords};

pub const OPTIONS: &[&str] = &[
    "op", "size", "base", "cell", "mode", "seed", "blanks", "answers", "side", "explain", "corner",
    "overlay", "element", "color", "zoom",
];

/// The seed belongs to the work, since the widget draws one if the set-up has none.
pub const WORK: &[&str] = &["cell", "side", "seed", "answers"];

pub const MOST_BLANKS: usize = 100;
const DEFAULT_BLANKS: usize = 10;
const DEFAULT_SIZE: usize = 16;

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
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Explore = "explore",
        Quiz = "quiz",
    }
}

keywords! {
    /// How the selected cell is explained.
    #[derive(Default)]
    pub enum Method {
        /// A sum in binary columns, a product by multiplying out.
        #[default]
        Steps = "steps",
        Mex = "mex",
    }
}

keywords! {
    /// A pattern that is lit in the table.
    #[derive(Default)]
    pub enum Overlay {
        #[default]
        None = "none",
        Equal = "equal",
        Subfields = "subfields",
        Inverses = "inverses",
        Squares = "squares",
        Powers = "powers",
    }
}

/// What a bad option should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    PowerOfTwo {
        least: usize,
        most: usize,
    },
    Cell {
        last: u8,
    },
    Answers {
        blanks: usize,
    },
    /// A cell above and to the left of the selected one.
    Corner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub op: Op,
    /// The table that holds the selection. It also gives the size.
    pub table: Table,
    pub base: Base,
    pub cell: Option<Cell>,
    pub mode: Mode,
    pub seed: Option<u64>,
    pub blanks: usize,
    /// By blank; may be shorter than the quiz.
    pub answers: Vec<Option<u8>>,
    pub method: Method,
    /// The top left corner of the rectangle that a product's mex shows, if there is a rectangle.
    pub corner: Option<Cell>,
    pub overlay: Overlay,
    /// Whose powers the overlay shows.
    pub element: u8,
    pub color: bool,
    pub zoom: usize,
}

impl Setup {
    pub fn read(options: &Options) -> (Self, Vec<Problem<Why>>) {
        let mut reader = Reader::new(options);
        let op: Op = reader.keyword("op").unwrap_or_default();
        let size = power_of_two(&mut reader, "size", 2, MAX_SIZE).unwrap_or(DEFAULT_SIZE);
        let last = (size - 1) as u8;
        let base = reader.keyword("base").unwrap_or_default();
        let cell = reader.parse("cell", |text| {
            let inside = |cell: &Cell| cell.row.max(cell.column) <= last;
            read_cell(text).filter(inside).ok_or(Why::Cell { last })
        });
        let mode = reader.keyword("mode").unwrap_or_default();
        let seed = reader.number("seed", 0..=u64::MAX);
        let most_blanks = quiz::questions(op, size).min(MOST_BLANKS);
        let blanks = reader.number("blanks", 1..=most_blanks as u64);
        let blanks = blanks.map_or(DEFAULT_BLANKS.min(most_blanks), |count| count as usize);
        let answers = reader.parse("answers", |text| {
            quiz::read_answers(text, blanks).ok_or(Why::Answers { blanks })
        });
        let side = reader.keyword("side").filter(|_| op == Op::Both);
        let method = reader.keyword("explain").unwrap_or_default();
        let Cell { row, column } = cell.unwrap_or_default();
        let is_corner = |corner: &Cell| corner.row < row && corner.column < column;
        let corner = reader.parse("corner", |text| {
            read_cell(text).filter(is_corner).ok_or(Why::Corner)
        });
        let overlay = reader.keyword("overlay").unwrap_or_default();
        let element = reader.number("element", 0..=last.into());
        let color = reader.keyword("color").unwrap_or(true);
        let zoom = power_of_two(&mut reader, "zoom", 1, size.div_ceil(GRID_SPAN));

        let operation = side.unwrap_or(op.operations()[0]);
        let Ok(table) = Table::new(operation, size) else {
            unreachable!("the size has been checked")
        };
        let setup = Self {
            op,
            table,
            base,
            cell,
            mode,
            seed,
            blanks,
            answers: answers.unwrap_or_default(),
            method,
            corner: corner.or(Some(Cell::new(row / 2, column / 2)).filter(is_corner)),
            overlay,
            element: element.map_or(last.min(2), |element| element as u8),
            color,
            zoom: zoom.unwrap_or(1),
        };
        (setup, reader.finish())
    }

    /// The value in the selected cell.
    pub fn value(&self) -> Option<u8> {
        self.cell.map(|cell| self.table.value(cell))
    }

    /// The number of rows, and of columns, that are in view.
    pub fn span(&self) -> usize {
        self.table.size() / self.zoom
    }

    /// The top left cell of the aligned block of `span` rows that holds the selection.
    pub fn origin(&self, span: usize) -> Cell {
        let (cell, block) = (self.cell.unwrap_or_default(), !(span - 1) as u8);
        Cell::new(cell.row & block, cell.column & block)
    }

    /// The most blanks that a quiz on these tables can have.
    pub fn most_blanks(&self) -> usize {
        quiz::questions(self.op, self.table.size()).min(MOST_BLANKS)
    }

    /// Products may leave the table, but not the smallest field around it.
    pub fn notation(&self) -> Notation {
        let size = self.table.size();
        let field = FIELD_SIZES.into_iter().find(|&field| field >= size);
        let values = field.filter(|_| self.op != Op::Add).unwrap_or(size);
        Notation {
            base: self.base,
            bits: values.ilog2(),
        }
    }
}

fn power_of_two(
    reader: &mut Reader<Why>,
    option: &'static str,
    least: usize,
    most: usize,
) -> Option<usize> {
    let fits =
        |number: &u64| number.is_power_of_two() && (least as u64..=most as u64).contains(number);
    reader.parse(option, |text| {
        let number = text.parse().ok().filter(fits);
        Ok(number.ok_or(Why::PowerOfTwo { least, most })? as usize)
    })
}

/// Reads a row and a column, such as `5,7`.
pub fn read_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(',')?;
    Some(Cell::new(read_byte(row)?, read_byte(column)?))
}

pub(super) fn read_byte(text: &str) -> Option<u8> {
    text.trim().parse::<u64>().ok()?.try_into().ok()
}

/// The text that [`read_cell`] reads back.
pub fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.row, cell.column)
}
