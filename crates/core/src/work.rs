//! Long computations that run in slices, so that a caller can stay responsive and cancel them.
//!
//! An algorithm is written as an ordinary `async` loop that tells its [`Pace`] how much it has
//! done. A [`Job`] runs it one slice at a time; dropping the job cancels it.
//!
//! ```
//! use nimtower_core::work::Job;
//!
//! let mut job = Job::new(|pace| async move {
//!     let mut sum = 0u64;
//!     for n in 0..1_000_000 {
//!         sum += n;
//!         pace.report(n, 1_000_000);
//!         pace.spend(1).await;
//!     }
//!     sum
//! });
//! assert_eq!(job.step(), None);
//! assert!(job.progress() > 0.0);
//! assert_eq!(job.finish(), 499_999_500_000);
//! ```

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Units of work in one slice. A unit is about ten nanoseconds, so a slice is about half a
/// millisecond.
const SLICE: u64 = 50_000;

/// A computation that advances only when asked to.
pub struct Job<T> {
    future: Pin<Box<dyn Future<Output = T>>>,
    pace: Pace,
}

impl<T> Job<T> {
    /// Wraps a computation, which gets the [`Pace`] to report to.
    pub fn new<F: Future<Output = T> + 'static>(work: impl FnOnce(Pace) -> F) -> Self {
        let pace = Pace::default();
        let future = Box::pin(work(pace.clone()));
        Self { future, pace }
    }

    /// Runs one slice, and returns the result if that was the last.
    ///
    /// # Panics
    ///
    /// If the job has already returned its result.
    pub fn step(&mut self) -> Option<T> {
        let mut context = Context::from_waker(Waker::noop());
        match self.future.as_mut().poll(&mut context) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Runs all remaining slices.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }

    /// The share of the work that is done, from 0 to 1, as far as the computation can tell.
    pub fn progress(&self) -> f32 {
        self.pace.0.progress.get()
    }
}

/// A running computation's line to its [`Job`].
#[derive(Clone, Default)]
pub struct Pace(Rc<Meter>);

#[derive(Default)]
struct Meter {
    spent: Cell<u64>,
    progress: Cell<f32>,
}

impl Pace {
    /// Accounts for `units` of work, each about ten nanoseconds, and pauses if the slice is used up.
    pub fn spend(&self, units: u64) -> impl Future<Output = ()> + use<> {
        let spent = self.0.spent.get().saturating_add(units);
        let mut pause = spent >= SLICE;
        self.0.spent.set(if pause { 0 } else { spent });
        poll_fn(move |_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) })
    }

    /// `vec![value; length]` in slices, since touching fresh megabytes takes a frame or more.
    pub(crate) async fn filled<T: Clone>(&self, value: T, length: usize) -> Vec<T> {
        const PAGE_BYTES: usize = 1 << 16;
        const PAGE_COST: u64 = 5_000;
        let mut items = Vec::with_capacity(length);
        while items.len() < length {
            let page = PAGE_BYTES.div_ceil(size_of::<T>());
            items.resize(length.min(items.len() + page), value.clone());
            self.spend(PAGE_COST).await;
        }
        items
    }

    /// Runs another job as a part of this one, and takes on its progress.
    pub async fn run<T>(&self, mut part: Job<T>) -> T {
        loop {
            if let Some(result) = part.step() {
                return result;
            }
            self.0.progress.set(part.progress());
            self.spend(SLICE).await;
        }
    }

    /// Says that `done` of `total` parts are finished.
    pub fn report(&self, done: u64, total: u64) {
        self.0.progress.set(done as f32 / total.max(1) as f32);
    }
}
