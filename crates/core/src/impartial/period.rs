//! Periods of Grundy sequences, as far as the periodicity theorem proves them.

use super::HeapGame;
use super::heap_game::TWO_HEAPS;

/// From heap `start` on, the Grundy values repeat for ever with period `length`. Both are least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The period.
    pub length: usize,
    /// The preperiod.
    pub start: usize,
}

impl HeapGame {
    /// The period that `values`, this game's Grundy values from heap 0 on, suffice to prove.
    ///
    /// Let no move take more than t tokens. By the theorem of Guy and Smith, if G(n + p) = G(n)
    /// for s ≤ n < 2s + p + t, with s ≥ 1, then it holds for all n ≥ s. Where no move splits a
    /// heap, s ≤ n < s + t is enough. The theorem covers neither Nim nor Grundy's game.
    ///
    /// ```
    /// use nimtower_core::impartial::HeapGame;
    ///
    /// let kayles = HeapGame::kayles();
    /// let values = kayles.sequence(168)?.finish().values;
    /// assert_eq!(kayles.proven_period(&values).map(|period| period.length), Some(12));
    /// assert_eq!(kayles.proven_period(&values[..167]), None);
    /// # Ok::<(), nimtower_core::impartial::TooManyValues>(())
    /// ```
    pub fn proven_period(&self, values: &[u32]) -> Option<Period> {
        let reach = self.largest_take()? as usize;
        let splits = match self {
            Self::Grundy => return None,
            Self::Octal(code) => code.digits().iter().any(|digit| digit & TWO_HEAPS != 0),
            _ => false,
        };
        let rounds = if splits { 2 } else { 1 };
        // The least period divides every other and starts with it, so it is proved first.
        let mut candidates = repeated_tails(values).into_iter().enumerate().skip(1);
        candidates.find_map(|(length, repeated)| {
            let start = values.len() - length - repeated;
            let needed = rounds * (start.max(1) + length) + reach;
            (needed <= values.len()).then_some(Period { length, start })
        })
    }
}

/// For each shift above 0, how many of the last values equal the value that far before them.
/// This is the Z-algorithm, run from the end, and takes linear time.
fn repeated_tails(values: &[u32]) -> Vec<usize> {
    let count = values.len();
    let from_end = |index: usize| values[count - 1 - index];
    let mut lengths = vec![0; count];
    let mut known = 0..0;
    for shift in 1..count {
        let mut length = 0;
        if shift < known.end {
            length = lengths[shift - known.start].min(known.end - shift);
        }
        while shift + length < count && from_end(length) == from_end(shift + length) {
            length += 1;
        }
        lengths[shift] = length;
        if shift + length > known.end {
            known = shift..shift + length;
        }
    }
    lengths
}
