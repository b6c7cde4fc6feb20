//! Wythoff's game.

use std::sync::LazyLock;

use super::{MAX_HEAP_SIZE, SetupError};
use crate::nimber::Nimber;

const SIDE: usize = MAX_HEAP_SIZE as usize + 1;

/// Two heaps. A move takes any number of tokens from one, or equally many from both. On a chess
/// board, that is a queen who moves towards the corner.
///
/// ```
/// use nimtower_core::impartial::Wythoff;
///
/// assert_eq!(Wythoff::new([3, 5])?.value().0, 0);
/// assert_eq!(Wythoff::new([1, 1])?.options().count(), 3);
/// # Ok::<(), nimtower_core::impartial::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wythoff([u32; 2]);

impl Wythoff {
    /// The position with heaps of these sizes.
    pub fn new(heaps: [u32; 2]) -> Result<Self, SetupError> {
        match heaps.iter().all(|&size| size <= MAX_HEAP_SIZE) {
            true => Ok(Self(heaps)),
            false => Err(SetupError::HeapTooLarge),
        }
    }

    /// The sizes of the heaps.
    pub fn heaps(self) -> [u32; 2] {
        self.0
    }

    /// The positions that one move leads to.
    pub fn options(self) -> impl Iterator<Item = Self> {
        let [first, second] = self.0;
        let from_first = (1..=first).map(move |taken| [first - taken, second]);
        let from_second = (1..=second).map(move |taken| [first, second - taken]);
        let from_both = (1..=first.min(second)).map(move |taken| [first - taken, second - taken]);
        from_first.chain(from_second).chain(from_both).map(Self)
    }

    /// The Grundy value. The first call works out those of all positions.
    pub fn value(self) -> Nimber {
        static VALUES: LazyLock<Vec<u8>> = LazyLock::new(all_values);
        let [first, second] = self.0;
        Nimber(VALUES[first as usize * SIDE + second as usize].into())
    }
}

/// Each line of the board keeps the values on it as bits. No value exceeds the sum of the heaps.
fn all_values() -> Vec<u8> {
    type Seen = [u128; 2];
    let mut columns = vec![Seen::default(); SIDE];
    let mut diagonals = vec![Seen::default(); 2 * SIDE];
    let mut values = Vec::with_capacity(SIDE * SIDE);
    for first in 0..SIDE {
        let mut row = Seen::default();
        for (column, diagonal) in columns.iter_mut().zip(&mut diagonals[SIDE - first..]) {
            let run = |half: usize| (row[half] | column[half] | diagonal[half]).trailing_ones();
            let value = match run(0) {
                u128::BITS => u128::BITS + run(1),
                low => low,
            };
            for line in [&mut row, column, diagonal] {
                line[(value / u128::BITS) as usize] |= 1 << (value % u128::BITS);
            }
            values.push(value as u8);
        }
    }
    values
}
