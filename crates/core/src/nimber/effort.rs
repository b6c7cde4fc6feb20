//! Pacing for calculations that nest, such as the products inside a power.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use crate::work::Pace;

const WHOLE: u64 = 1 << 48;

/// A job's pace, and the stretch of its progress that the current calculation fills.
#[derive(Clone, Copy)]
pub(super) struct Effort<'a> {
    pace: &'a Pace,
    start: u64,
    width: u64,
}

impl<'a> Effort<'a> {
    pub fn new(pace: &'a Pace) -> Self {
        Self { pace, start: 0, width: WHOLE }
    }

    /// The stretch for the part at `index` among `count` equal ones.
    pub fn part(self, index: u64, count: u64) -> Self {
        self.parts(index, 1, count)
    }

    /// The stretch for `length` parts from `index` on, among `count` equal ones.
    pub fn parts(self, index: u64, length: u64, count: u64) -> Self {
        let each = self.width / count.max(1);
        Self { start: self.start + each * index, width: each * length, ..self }
    }

    /// Accounts for `units` of about ten nanoseconds.
    pub fn spend(self, units: usize) -> impl Future<Output = ()> + use<> {
        self.pace.report(self.start, WHOLE);
        self.pace.spend(units as u64)
    }
}

/// Runs a paced calculation to its end, for callers that don't mind waiting.
pub(super) fn at_once<T>(work: impl AsyncFnOnce(Effort) -> T) -> T {
    let pace = Pace::default();
    let mut future = pin!(work(Effort::new(&pace)));
    let mut context = Context::from_waker(Waker::noop());
    loop {
        if let Poll::Ready(result) = future.as_mut().poll(&mut context) {
            return result;
        }
    }
}
