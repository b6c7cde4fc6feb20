//! The addition and multiplication tables, and the patterns in them.
//!
//! ```
//! use nimtower_core::nimber::table::{Cell, Operation, Table};
//!
//! let table = Table::new(Operation::Mul, 4)?;
//! assert_eq!(table.row(2).collect::<Vec<_>>(), [0, 2, 3, 1]);
//! assert_eq!(table.value(Cell::new(3, 3)), 2);
//! assert!(table.is_closed());
//! assert!(!Table::new(Operation::Mul, 8)?.is_closed());
//! # Ok::<(), nimtower_core::nimber::table::SizeError>(())
//! ```

use std::fmt;

use super::Nimber;

/// The size of the largest table.
pub const MAX_SIZE: usize = 256;

/// The sizes of the fields that fit in the largest table: the first Fermat 2-powers.
pub const FIELD_SIZES: [usize; 4] = [2, 4, 16, 256];

/// What a table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// The nim sum, ⊕.
    Add,
    /// The nim product, ⊗.
    Mul,
}

impl Operation {
    /// The sum or the product. Bytes form a field, so it is a byte again.
    pub fn apply(self, a: u8, b: u8) -> u8 {
        match self {
            Self::Add => a ^ b,
            Self::Mul => (Nimber(a.into()) * Nimber(b.into())).0 as u8,
        }
    }

    /// `⊕` or `⊗`.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "⊕",
            Self::Mul => "⊗",
        }
    }
}

/// A place in a table, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The left operand.
    pub row: u8,
    /// The right operand.
    pub column: u8,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

/// A size that is not a power of two from 2 to [`MAX_SIZE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError;

impl fmt::Display for SizeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a table's size is a power of two from 2 to {MAX_SIZE}")
    }
}

impl std::error::Error for SizeError {}

/// One operation on the nimbers below a power of two. Values are computed on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    operation: Operation,
    last: u8,
}

impl Table {
    /// The table with `size` rows and columns.
    pub fn new(operation: Operation, size: usize) -> Result<Self, SizeError> {
        if !size.is_power_of_two() || !(2..=MAX_SIZE).contains(&size) {
            return Err(SizeError);
        }
        let last = (size - 1) as u8;
        Ok(Self { operation, last })
    }

    /// The table of the same size for another operation.
    pub fn with_operation(self, operation: Operation) -> Self {
        Self { operation, ..self }
    }

    /// What the table shows.
    pub fn operation(self) -> Operation {
        self.operation
    }

    /// The number of rows, and of columns.
    pub fn size(self) -> usize {
        usize::from(self.last) + 1
    }

    /// The headers of the rows, and of the columns.
    pub fn operands(self) -> std::ops::RangeInclusive<u8> {
        0..=self.last
    }

    /// Whether `cell` lies inside the table.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row.max(cell.column) <= self.last
    }

    /// The value in `cell`.
    pub fn value(self, cell: Cell) -> u8 {
        self.operation.apply(cell.row, cell.column)
    }

    /// The values in one row, from left to right.
    pub fn row(self, row: u8) -> impl Iterator<Item = u8> {
        self.operands().map(move |column| self.operation.apply(row, column))
    }

    /// All cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.operands().flat_map(move |row| self.operands().map(move |column| Cell { row, column }))
    }

    /// The cells that hold `value`.
    pub fn cells_with(self, value: u8) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.value(cell) == value)
    }

    /// Whether the value in `cell` is too large to have a row of its own.
    pub fn leaves_set(self, cell: Cell) -> bool {
        self.value(cell) > self.last
    }

    /// Whether no value leaves the set: true of all sums, and of the products in a field.
    pub fn is_closed(self) -> bool {
        self.operation == Operation::Add || FIELD_SIZES.contains(&self.size())
    }

    /// The sizes of the top left squares that are fields, smallest first.
    pub fn subfields(self) -> impl Iterator<Item = usize> {
        FIELD_SIZES.into_iter().filter(move |&size| size <= self.size())
    }

    /// The cells whose row and column are each other's inverse: those that hold 0 in a table of
    /// sums, and 1 in a table of products.
    pub fn inverses(self) -> impl Iterator<Item = Cell> {
        self.cells_with(u8::from(self.operation == Operation::Mul))
    }

    /// The diagonal, which in a table of products holds the squares.
    pub fn squares(self) -> impl Iterator<Item = Cell> {
        self.operands().map(|operand| Cell::new(operand, operand))
    }
}

/// The size of the smallest field that holds both operands of `cell`.
pub fn subfield_of(cell: Cell) -> usize {
    1 << Nimber((cell.row | cell.column).into()).field_bits()
}

/// The different powers a¹, a², … of `element`. They end with 1 and number its order, except
/// that 0 has only itself.
///
/// ```
/// assert_eq!(nimtower_core::nimber::table::powers(2), [2, 3, 1]);
/// ```
pub fn powers(element: u8) -> Vec<u8> {
    let next = |&power: &u8| (power > 1).then(|| Operation::Mul.apply(power, element));
    std::iter::successors(Some(element), next).collect()
}
