//! The Grundy values of all heaps of a game, in order.

use super::solver::Solver;
use super::{HeapGame, Period, TooManyValues};
use crate::work::{Job, Pace};

/// The longest sequence that is computed.
pub const MAX_VALUES: usize = 1_000_000;

/// The first length at which to look for a period and a sparse space.
const FIRST_REVIEW: usize = 64;
/// Looking for a period costs as much as marking a few options for each value so far. It waits
/// until this many have been marked, or until the sequence has grown by half.
const WORK_BETWEEN_LOOKS: u64 = 100;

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
    let (mut period, mut looked_at, mut work_then) = (None, 0, 0);
    while solver.values.len() < count && period.is_none() {
        let known = solver.values.len();
        let end = (known + FIRST_REVIEW.max(known / 16)).min(count);
        solver.review();
        while solver.values.len() < end {
            solver.advance(end - solver.values.len()).await;
            pace.report(solver.values.len() as u64, count as u64);
        }
        let is_paid_for = solver.work - work_then >= WORK_BETWEEN_LOOKS * end as u64;
        if is_paid_for || 2 * end >= 3 * looked_at || end == count {
            (period, looked_at, work_then) = (game.proven_period(&solver.values), end, solver.work);
            pace.spend(end as u64).await;
        }
    }
    let mut values = solver.values;
    if let Some(Period { length, .. }) = period {
        for heap in values.len()..count {
            values.push(values[heap - length]);
        }
    }
    GrundySequence { values, period }
}
