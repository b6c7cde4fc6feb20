//! A stopwatch that reads timestamps, so that it is right after a tab has slept.

use std::fmt::{self, Display};

use miniserde::{Deserialize, Serialize};

use crate::state::Millis;

/// After a longer absence the clock stands where it was, unless there is a time limit.
const SHORT_BREAK: Millis = 10 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The time up to the last reading.
    banked: Millis,
    /// When that reading was taken, if the clock runs.
    since: Option<Millis>,
}

impl Clock {
    pub fn elapsed(self, now: Millis) -> Millis {
        let running = self.since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }

    /// The time at the last reading.
    pub fn banked(self) -> Millis {
        self.banked
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }

    pub(super) fn stopped_at(banked: Millis) -> Self {
        let since = None;
        Self { banked, since }
    }

    pub(super) fn start(&mut self, now: Millis) {
        self.since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self, now: Millis) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    /// Takes a reading. What is banked stays, however the device's clock is set afterwards.
    pub(super) fn bank(&mut self, now: Millis) {
        (self.banked, self.since) = (self.elapsed(now), self.since.and(Some(now)));
    }

    /// Goes on after an absence, and gives the time of it that doesn't count.
    pub(super) fn resume(&mut self, now: Millis, has_limit: bool) -> Millis {
        let away = self.since.map_or(0, |since| now.saturating_sub(since));
        if away > SHORT_BREAK && !has_limit {
            self.since = None;
            return away;
        }
        self.since = self.since.map(|since| since.min(now));
        0
    }

    /// Reads what [`Display`] writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (banked, since) = match text.split_once('@') {
            Some((banked, since)) => (banked, Some(since.parse().ok()?)),
            None => (text, None),
        };
        let banked = banked.parse().ok()?;
        Some(Self { banked, since })
    }
}

/// `5200`, or `5200@1800000000000` while it runs.
impl Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.banked)?;
        self.since.map_or(Ok(()), |since| write!(out, "@{since}"))
    }
}
