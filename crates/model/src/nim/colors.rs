//! The colours of Wythoff's board.

use nimtower_core::impartial::Wythoff;

use super::spot::{Spot, grid};

/// For the value 0, which stands apart because those are the squares to move to.
const ZERO: [u8; 3] = [255, 196, 46];
/// From small values to large ones, ever darker, and all light enough for black digits.
const RAMP: [[u8; 3]; 8] = [
    [247, 252, 240],
    [224, 243, 219],
    [200, 233, 200],
    [168, 221, 190],
    [136, 206, 200],
    [112, 188, 212],
    [104, 166, 214],
    [118, 143, 210],
];

/// A square of the board that lies between a queen and the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub spot: Spot,
    pub value: u64,
    /// Red, green and blue.
    pub color: [u8; 3],
}

impl Square {
    /// Whether the squares are large enough to show their values as numbers.
    pub fn have_digits(queen: Wythoff) -> bool {
        queen.heaps().iter().all(|&heap| heap < 32)
    }

    /// All of them, row by row.
    pub fn up_to(queen: Wythoff) -> Vec<Self> {
        let [row, column] = queen.heaps();
        let value = |at: Spot| Wythoff::new([at.row, at.column]).map_or(0, |it| it.value().0);
        let largest = grid(row + 1, column + 1).map(value).fold(1, u64::max);
        let square = |spot| Self {
            spot,
            value: value(spot),
            color: match value(spot) {
                0 => ZERO,
                value => RAMP[((value - 1) * RAMP.len() as u64 / largest) as usize],
            },
        };
        grid(row + 1, column + 1).map(square).collect()
    }
}
