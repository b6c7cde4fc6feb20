//! A sum or a product as the least value that earlier cells do not exclude.

use crate::nimber::mex;
use crate::nimber::table::{Cell, MAX_SIZE, Operation};

/// a ⊕ b as the mex of the cells to its left and above it.
///
/// ```
/// use nimtower_core::nimber::{explain::SumMex, table::Cell};
///
/// let sum = SumMex::new(Cell::new(1, 2));
/// assert_eq!((sum.left, sum.above), (vec![1, 0], vec![2]));
/// assert_eq!((sum.excluded, sum.value), (vec![0, 1, 2], 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumMex {
    /// The values to the left, indexed by column.
    pub left: Vec<u8>,
    /// The values above, indexed by row.
    pub above: Vec<u8>,
    /// Each of those values once, in rising order.
    pub excluded: Vec<u8>,
    /// The least value that is not excluded.
    pub value: u8,
}

impl SumMex {
    /// Explains the sum in `cell`.
    pub fn new(cell: Cell) -> Self {
        let earlier = |count: u8, other: u8| -> Vec<u8> {
            let sums = (0..count).map(|operand| Operation::Add.apply(operand, other));
            sums.collect()
        };
        let left = earlier(cell.column, cell.row);
        let above = earlier(cell.row, cell.column);
        let excluded: Vec<u8> = (0..=u8::MAX)
            .filter(|value| left.iter().chain(&above).any(|seen| seen == value))
            .collect();
        Self { value: least_missing(excluded.iter().copied()), left, above, excluded }
    }
}

/// A rectangle whose bottom right corner is the explained cell (a, b).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// The other corners: (a′, b), (a, b′) and (a′, b′).
    pub corners: [Cell; 3],
    /// The products in those corners. Their nim sum is the value that the rectangle excludes.
    pub values: [u8; 3],
}

/// A value that a product cannot have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excluded {
    /// The value.
    pub value: u8,
    /// Every rectangle that excludes it, by the row and then the column of its top left corner.
    pub rectangles: Vec<Rectangle>,
}

/// a ⊗ b as the mex of all (a′ ⊗ b) ⊕ (a ⊗ b′) ⊕ (a′ ⊗ b′) with a′ < a and b′ < b.
///
/// ```
/// use nimtower_core::nimber::{explain::ProductMex, table::Cell};
///
/// let product = ProductMex::new(Cell::new(2, 2));
/// let excluded: Vec<u8> = product.excluded.iter().map(|excluded| excluded.value).collect();
/// assert_eq!((excluded, product.value), (vec![0, 1, 2], 3));
/// assert_eq!(product.excluded[1].rectangles[0].values, [2, 2, 1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProductMex {
    /// The excluded values in rising order. Together they have a × b rectangles.
    pub excluded: Vec<Excluded>,
    /// The least value that is not excluded.
    pub value: u8,
}

impl ProductMex {
    /// Explains the product in `cell`.
    pub fn new(cell: Cell) -> Self {
        let mut excluded = Vec::with_capacity(MAX_SIZE);
        excluded.extend((0..=u8::MAX).map(|value| Excluded { value, rectangles: Vec::new() }));
        for row in 0..cell.row {
            for column in 0..cell.column {
                let corners = [Cell { row, ..cell }, Cell { column, ..cell }, Cell { row, column }];
                let values = corners.map(|corner| Operation::Mul.apply(corner.row, corner.column));
                let sum = usize::from(values[0] ^ values[1] ^ values[2]);
                excluded[sum].rectangles.push(Rectangle { corners, values });
            }
        }
        excluded.retain(|excluded| !excluded.rectangles.is_empty());
        let value = least_missing(excluded.iter().map(|excluded| excluded.value));
        Self { excluded, value }
    }
}

/// Bytes form a field, so a cell never excludes them all.
fn least_missing(values: impl Iterator<Item = u8>) -> u8 {
    mex(&values.map(u64::from).collect::<Vec<_>>()) as u8
}
