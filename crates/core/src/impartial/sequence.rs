//! The Grundy values of all heaps of a game, in order.

use std::ops::Range;

use super::heap_game::{NO_HEAP, ONE_HEAP, TWO_HEAPS};
use super::sparse::SparseSpace;
use super::{HeapGame, Period, TooManyValues};
use crate::work::{Job, Pace};

/// The longest sequence that is computed.
pub const MAX_VALUES: usize = 1_000_000;

/// The first length at which to look for a period and a sparse space.
const FIRST_REVIEW: usize = 64;
/// How many splits are tried between two looks at whether the mex is settled.
const BATCH: usize = 64;
/// Options that are marked in one unit of [`Pace`].
const OPTIONS_PER_UNIT: usize = 8;

/// The start of a game's Grundy sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrundySequence {
    /// The values of heaps 0, 1, 2, ….
    pub values: Vec<u32>,
    /// The period, if these values [prove](HeapGame::proven_period) one.
    pub period: Option<Period>,
}

impl HeapGame {
    /// The job of computing the values of heaps 0 to `count` − 1.
    ///
    /// A game that splits heaps takes quadratic time at worst, and close to linear time if its
    /// values have a sparse space. Once a period is proved, the remaining values are copied.
    pub fn sequence(&self, count: usize) -> Result<Job<GrundySequence>, TooManyValues> {
        if count > MAX_VALUES {
            return Err(TooManyValues);
        }
        Ok(self.unlimited_sequence(count))
    }

    pub(super) fn unlimited_sequence(&self, count: usize) -> Job<GrundySequence> {
        let game = self.clone();
        Job::new(move |pace| compute(game, count, pace))
    }
}

async fn compute(game: HeapGame, count: usize, pace: Pace) -> GrundySequence {
    if game == HeapGame::Nim {
        let (values, period) = ((0..count as u32).collect(), None);
        return GrundySequence { values, period };
    }
    let mut solver = Solver::new(&game, count, pace.clone());
    let mut period = None;
    while solver.values.len() < count && period.is_none() {
        let known = solver.values.len();
        solver.sparse = SparseSpace::find(&solver.values, solver.bound, &solver.splitting);
        for heap in known..(known + known / 16).max(known + FIRST_REVIEW).min(count) {
            solver.push_next().await;
            pace.report(heap as u64 + 1, count as u64);
        }
        period = game.proven_period(&solver.values);
        pace.spend(known as u64).await;
    }
    let mut values = solver.values;
    if let Some(Period { length, .. }) = period {
        for heap in values.len()..count {
            values.push(values[heap - length]);
        }
    }
    GrundySequence { values, period }
}

/// Finds one value after the other.
struct Solver {
    /// The amounts that may be taken without splitting, with their octal digits.
    taking: Vec<(usize, u8)>,
    /// The amounts whose taking may split a heap.
    splitting: Vec<usize>,
    equal_parts: bool,
    values: Vec<u32>,
    /// A power of two above all values, and so above all their sums.
    bound: usize,
    /// Which values the current heap is known to reach.
    reached: Vec<bool>,
    sparse: Option<SparseSpace>,
    pace: Pace,
}

impl Solver {
    fn new(game: &HeapGame, count: usize, pace: Pace) -> Self {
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
            taking,
            splitting,
            equal_parts: *game != HeapGame::Grundy,
            values: Vec::with_capacity(count),
            bound: 1,
            reached: Vec::new(),
            sparse: None,
            pace,
        }
    }

    async fn push_next(&mut self) {
        let heap = self.values.len();
        self.reached.clear();
        self.reached.resize(self.bound, false);
        let marked = self.mark_takes() + self.mark_rare_splits();
        self.spend(marked + self.bound / 8).await;

        // All common options are marked by now, so the mex is the first common value that is
        // missing, unless a smaller rare one stays missing through all remaining splits.
        let ceiling = self.first_missing_common();
        let (mut mex, mut smallest) = (self.first_missing(0), 1);
        while mex < ceiling && smallest <= heap / 2 && !self.splitting.is_empty() {
            let batch = BATCH.max(smallest / 4);
            let marked = self.mark_splits(smallest..smallest + batch);
            smallest += batch;
            mex = self.first_missing(mex);
            self.spend(marked).await;
        }

        self.values.push(mex as u32);
        self.bound = self.bound.max((mex + 1).next_power_of_two());
        if let Some(sparse) = &mut self.sparse {
            sparse.record(heap, mex as u32);
        }
    }

    fn spend(&self, options: usize) -> impl Future<Output = ()> + use<> {
        self.pace.spend((options / OPTIONS_PER_UNIT + 2) as u64)
    }

    fn first_missing(&self, from: usize) -> usize {
        let known = self.reached[from..].iter();
        from + known.take_while(|&&reached| reached).count()
    }

    fn first_missing_common(&self) -> usize {
        let heap = self.values.len();
        let found = self.sparse.as_ref().and_then(|sparse| {
            (0..self.reached.len())
                .find(|&value| !self.reached[value] && sparse.is_common(heap, value as u32))
        });
        found.unwrap_or(self.bound)
    }

    /// Marks the moves that leave at most one heap. Like its kin, it returns the work done.
    fn mark_takes(&mut self) -> usize {
        let heap = self.values.len();
        for &(amount, digit) in &self.taking {
            match heap.checked_sub(amount) {
                Some(0) if digit & NO_HEAP != 0 => self.reached[0] = true,
                Some(rest @ 1..) if digit & ONE_HEAP != 0 => {
                    self.reached[self.values[rest] as usize] = true;
                }
                _ => {}
            }
        }
        self.taking.len()
    }

    /// Marks the splits of which one part is rare.
    fn mark_rare_splits(&mut self) -> usize {
        let Some(sparse) = &self.sparse else { return 0 };
        let (values, reached) = (&self.values[..], &mut self.reached[..]);
        for &amount in &self.splitting {
            let rest = values.len().saturating_sub(amount);
            let half = if self.equal_parts { 0 } else { rest };
            let fitting = sparse.rare.partition_point(|&(part, _)| part < rest);
            for &(part, value) in &sparse.rare[..fitting] {
                if 2 * part != half {
                    reached[(value ^ values[rest - part]) as usize] = true;
                }
            }
        }
        sparse.rare.len() * self.splitting.len()
    }

    /// Marks the splits whose smaller part has one of these sizes.
    fn mark_splits(&mut self, sizes: Range<usize>) -> usize {
        let (values, reached) = (&self.values[..], &mut self.reached[..]);
        for &amount in &self.splitting {
            let rest = values.len().saturating_sub(amount);
            let largest = rest.saturating_sub(usize::from(!self.equal_parts)) / 2;
            let end = sizes.end.min(largest + 1);
            if sizes.start < end {
                let larger = values[rest + 1 - end..=rest - sizes.start].iter().rev();
                for (small, large) in values[sizes.start..end].iter().zip(larger) {
                    reached[(small ^ large) as usize] = true;
                }
            }
        }
        sizes.len() * self.splitting.len()
    }
}
