//! Finds one Grundy value after the other.
//!
//! The splits with a rare part reach every common value that any split does. So the mex is the
//! first common value that they miss, unless a smaller rare one stays missing through all the other
//! splits. Mostly a few probes find each of those.

use std::ops::Range;

use super::HeapGame;
use super::heap_game::{NO_HEAP, ONE_HEAP, TWO_HEAPS};
use super::sparse::{Part, SparseSpace};
use crate::work::Pace;

/// So many heaps in a row share one pass over the rare parts, whose other parts then lie side by
/// side in memory.
const LANES: usize = 8;
/// The lanes share so many probes that about this many of them need more.
const UNSETTLED_LANES: usize = 3;
/// How many probes are tried between two looks at whether the mex is settled.
const PROBE_BATCH: usize = 16;
/// Likewise, the least number of other splits.
const SPLIT_BATCH: usize = 64;
/// Options that are marked in one unit of [`Pace`].
const OPTIONS_PER_UNIT: usize = 12;

pub(super) struct Solver {
    pub values: Vec<u32>,
    /// How many options have been marked.
    pub work: u64,
    /// The amounts that may be taken without splitting, with their octal digits.
    taking: Vec<(usize, u8)>,
    /// The amounts whose taking may split a heap.
    splitting: Vec<usize>,
    equal_parts: bool,
    /// For each value, whether the heap in each lane is known to reach it. Its length is a power of
    /// two above all values, and so above all their sums.
    reached: Vec<[bool; LANES]>,
    sparse: SparseSpace,
    /// How many probes all lanes share.
    shared_probes: usize,
    pace: Pace,
}

impl Solver {
    pub fn new(game: &HeapGame, count: usize, pace: Pace) -> Self {
        let (mut taking, mut splitting) = (Vec::new(), Vec::new());
        for amount in 0..=game.largest_take().unwrap_or(0).min(count as u32) {
            let digit = game.digit(amount);
            if digit & (NO_HEAP | ONE_HEAP) != 0 {
                taking.push((amount as usize, digit));
            }
            if digit & TWO_HEAPS != 0 {
                splitting.push(amount as usize);
            }
        }
        Self {
            values: Vec::with_capacity(count),
            work: 0,
            sparse: SparseSpace::new(&splitting),
            shared_probes: 0,
            taking,
            splitting,
            equal_parts: *game != HeapGame::Grundy,
            reached: vec![[false; LANES]],
            pace,
        }
    }

    /// Looks for a better sparse space.
    pub fn review(&mut self) {
        if !self.splitting.is_empty() {
            self.sparse.review(&self.values);
        }
    }

    /// Finds the next few values, and at most `most`.
    pub async fn advance(&mut self, most: usize) {
        self.shared_probes = self.shared_probes.min(self.sparse.probes.len());
        let mut unsettled = 0;
        self.reached.fill([false; LANES]);
        let mut marked = self.reached.len() + self.mark_shared_splits();
        for lane in 0..LANES.min(most) {
            let heap = self.values.len();
            marked += self.mark_takes(lane) + self.mark_splits(lane, 1..LANES);
            let mut mex = self.first_missing(lane, 0);
            let mut probed = self.shared_probes;
            unsettled += usize::from(!self.is_settled(mex));
            while !self.is_settled(mex) && probed < self.sparse.probes.len() {
                marked += self.mark_probes(lane, probed);
                (mex, probed) = (self.first_missing(lane, mex), probed + PROBE_BATCH);
            }
            let mut smallest = LANES;
            while !self.is_settled(mex) && smallest <= heap / 2 {
                let end = smallest + SPLIT_BATCH.max(smallest / 4);
                marked += self.mark_splits(lane, smallest..end);
                (mex, smallest) = (self.first_missing(lane, mex), end);
                self.spend(std::mem::take(&mut marked)).await;
            }
            self.values.push(mex as u32);
            self.sparse.record(heap, mex as u32);
            if mex == self.reached.len() {
                self.reached.resize(2 * mex, [false; LANES]);
            }
        }
        self.shared_probes = (self.shared_probes + unsettled).saturating_sub(UNSETTLED_LANES);
        self.spend(marked).await;
    }

    fn spend(&mut self, options: usize) -> impl Future<Output = ()> + use<> {
        self.work += options as u64;
        self.pace.spend((options / OPTIONS_PER_UNIT + LANES) as u64)
    }

    fn first_missing(&self, lane: usize, from: usize) -> usize {
        let known = self.reached[from..].iter();
        from + known.take_while(|lanes| lanes[lane]).count()
    }

    /// Whether no further split of the next heap can reach `value`.
    fn is_settled(&self, value: usize) -> bool {
        value == self.reached.len()
            || self.sparse.is_common(self.values.len(), value as u32)
            || self.splitting.is_empty()
    }

    /// Marks the moves that leave at most one heap. Like its kin, it returns the work done.
    fn mark_takes(&mut self, lane: usize) -> usize {
        let heap = self.values.len();
        for &(amount, digit) in &self.taking {
            match heap.checked_sub(amount) {
                Some(0) if digit & NO_HEAP != 0 => self.reached[0][lane] = true,
                Some(rest @ 1..) if digit & ONE_HEAP != 0 => {
                    self.reached[self.values[rest] as usize][lane] = true;
                }
                _ => {}
            }
        }
        self.taking.len()
    }

    /// Marks, in all lanes, the splits with a rare part or one of the first probes, as far as the
    /// other part is known already. Where it isn't, one part is smaller than [`LANES`].
    fn mark_shared_splits(&mut self) -> usize {
        let probes = &self.sparse.probes[..self.shared_probes];
        for parts in [&self.sparse.rare[..], probes] {
            for &amount in &self.splitting {
                let rest = self.values.len().saturating_sub(amount);
                mark_lanes(&mut self.reached, &self.values, parts, rest, self.equal_parts);
            }
        }
        LANES * (self.sparse.rare.len() + probes.len()) * self.splitting.len()
    }

    /// Marks the splits that have one of the probes from this index on as a part.
    fn mark_probes(&mut self, lane: usize, first: usize) -> usize {
        let (probes, reached) = (&self.sparse.probes[first..], &mut self.reached[..]);
        for &amount in &self.splitting {
            let rest = self.values.len().saturating_sub(amount);
            // From heap 1 on, and without the half if that is forbidden.
            let (others, half) =
                (&self.values[1..rest.max(1)], if self.equal_parts { 0 } else { rest });
            for &Part { size, value } in probes.iter().take(PROBE_BATCH) {
                let other = others.get(others.len().wrapping_sub(size as usize));
                if let Some(other) = other.filter(|_| 2 * size as usize != half) {
                    reached[(value ^ other) as usize][lane] = true;
                }
            }
        }
        PROBE_BATCH * self.splitting.len()
    }

    /// Marks the splits whose smaller part has one of these sizes.
    fn mark_splits(&mut self, lane: usize, sizes: Range<usize>) -> usize {
        let (values, reached) = (&self.values[..], &mut self.reached[..]);
        for &amount in &self.splitting {
            let rest = values.len().saturating_sub(amount);
            let largest = rest.saturating_sub(usize::from(!self.equal_parts)) / 2;
            let end = sizes.end.min(largest + 1);
            if sizes.start < end {
                let larger = values[rest + 1 - end..=rest - sizes.start].iter().rev();
                for (small, large) in values[sizes.start..end].iter().zip(larger) {
                    reached[(small ^ large) as usize][lane] = true;
                }
            }
        }
        sizes.len() * self.splitting.len()
    }
}

/// Splits each of `parts` off `rest` tokens in the first lane, off one more in the next, and so on.
fn mark_lanes(
    reached: &mut [[bool; LANES]],
    values: &[u32],
    parts: &[Part],
    rest: usize,
    equal_parts: bool,
) {
    // The mask changes no index, but spares the check of its bounds.
    let (Some(mask), Some(values)) = (reached.len().checked_sub(1), values.get(1..)) else {
        return;
    };
    for &Part { size, value } in parts {
        let other = rest.wrapping_sub(size as usize + 1);
        let Some(&others) = values.get(other..).and_then(<[_]>::first_chunk::<LANES>) else {
            continue;
        };
        let halving = (2 * size as usize).wrapping_sub(rest);
        if equal_parts || halving >= LANES {
            for (lane, other) in others.into_iter().enumerate() {
                reached[(value ^ other) as usize & mask][lane] = true;
            }
        } else {
            for lane in (0..LANES).filter(|&lane| lane != halving) {
                reached[(value ^ others[lane]) as usize][lane] = true;
            }
        }
    }
}
