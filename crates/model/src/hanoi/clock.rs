//! A stopwatch that reads timestamps, so that it is right after a tab has slept.

use miniserde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Milliseconds from earlier spells.
    banked: u64,
    /// When the running spell began.
    since: Option<u64>,
}

impl Clock {
    pub fn elapsed(self, now: u64) -> u64 {
        let running = self.since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }

    pub fn start(&mut self, now: u64) {
        self.since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: u64) {
        (self.banked, self.since) = (self.elapsed(now), None);
    }
}
