//! A limit on the work that compiling may take, since a text can come from any link.

use std::cell::Cell;

use nimtower_core::work::Job;

use super::{Cause, Flaw};

/// Counts in sixteenths of a job's slice, each about 30 microseconds.
pub struct Budget(Cell<u32>);

const SLICE: u32 = 16;

impl Budget {
    /// About a third of a second, which is many times what a lesson of the course needs.
    pub fn brief() -> Self {
        Self(Cell::new(600 * SLICE))
    }

    pub fn unlimited() -> Self {
        Self(Cell::new(u32::MAX))
    }

    /// Accounts for something that is quick, but can be asked for very often.
    pub fn spend(&self) -> Result<(), Flaw> {
        self.take(1)
    }

    /// Accounts for replaying a game that is written in so many letters.
    pub fn spend_on(&self, letters: usize) -> Result<(), Flaw> {
        self.take(2 + letters as u32 / 64)
    }

    pub fn finish<T>(&self, mut job: Job<T>) -> Result<T, Flaw> {
        self.spend()?;
        loop {
            match job.step() {
                Some(result) => return Ok(result),
                None => self.take(SLICE)?,
            }
        }
    }

    fn take(&self, amount: u32) -> Result<(), Flaw> {
        let left = self.0.get().checked_sub(amount);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or(Cause::TooMuchWork.into())
    }
}
