//! A Grundy sequence of any length, boiled down to a picture of bounded size.

use std::ops::Range;

use nimtower_core::impartial::{GrundySequence, Period};
use nimtower_core::work::{Job, Pace};

const MOST_COLUMNS: u64 = 400;
const MOST_ROWS: u64 = 100;
const LISTED_VALUES: usize = 50;
/// Values between two looks at the pace.
const CHUNK: usize = 10_000;

/// A grid with heaps from left to right and values from the bottom up. Where a cell stands for
/// several heaps or values, it has a dot if any of them has, so that no rare value goes missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    pub count: usize,
    pub largest: u32,
    pub period: Option<Period>,
    pub first_values: Vec<u32>,
    pub columns: usize,
    pub rows: usize,
    /// Each dot's column and row, with row 0 at the top.
    pub dots: Vec<(usize, usize)>,
}

impl Plot {
    pub fn job(sequence: GrundySequence) -> Job<Self> {
        Job::new(|pace| Self::draw(sequence, pace))
    }

    pub(super) async fn draw(
        GrundySequence { values, period }: GrundySequence,
        pace: Pace,
    ) -> Self {
        let mut largest = 0;
        for chunk in values.chunks(CHUNK) {
            largest = chunk.iter().copied().fold(largest, u32::max);
            pace.spend(CHUNK as u64).await;
        }
        let levels = u64::from(largest) + 1;
        let mut plot = Self {
            count: values.len(),
            largest,
            period,
            first_values: values.iter().copied().take(LISTED_VALUES).collect(),
            columns: (values.len() as u64).clamp(1, MOST_COLUMNS) as usize,
            rows: levels.min(MOST_ROWS) as usize,
            dots: Vec::new(),
        };
        let mut cells = vec![false; plot.rows * plot.columns];
        for (heap, &value) in values.iter().enumerate() {
            let level = (u64::from(value) * plot.rows as u64 / levels) as usize;
            cells[(plot.rows - 1 - level) * plot.columns + plot.column_of(heap)] = true;
            if heap % CHUNK == 0 {
                pace.spend(CHUNK as u64).await;
            }
        }
        for (index, _) in cells.iter().enumerate().filter(|(_, dot)| **dot) {
            plot.dots.push((index % plot.columns, index / plot.columns));
        }
        plot
    }

    /// The columns of the first period.
    pub fn period_columns(&self) -> Option<Range<usize>> {
        let Period { length, start } = self.period?;
        Some(self.column_of(start)..self.column_of(start + length - 1) + 1)
    }

    fn column_of(&self, heap: usize) -> usize {
        (heap as u64 * self.columns as u64 / self.count.max(1) as u64) as usize
    }
}
