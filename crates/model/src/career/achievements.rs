//! The saved part of a career. It only ever grows, so any two can be merged in any order.

use miniserde::Serialize;

use super::date::Date;
use super::levels::Level;
use super::stars::Stars;
use crate::saving::{Record, Sort, Summary};
use crate::state::Millis;
use crate::stored::Stored;
use crate::widget_id::WidgetId;

/// Older attempts are forgotten.
const MOST_ATTEMPTS: usize = 200;

/// Each list is in the order of its keys, and holds a key once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Achievements {
    levels: Vec<LevelEntry>,
    days: Vec<DayEntry>,
    attempts: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
struct LevelEntry {
    level: u32,
    stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
struct DayEntry {
    day: u32,
    stars: u8,
    /// It was not caught up on later, and so counts for a streak.
    on_time: bool,
}

/// A game that was won without aid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, miniserde::Deserialize)]
pub struct Attempt {
    pub at: Millis,
    pub moves: u64,
    pub minimum: u64,
}

impl Attempt {
    /// The minimum as a percentage of the moves. Only a perfect game has 100.
    pub fn efficiency(self) -> u32 {
        (u128::from(self.minimum) * 100 / u128::from(self.moves.max(1))).min(100) as u32
    }
}

trait Entry: Copy {
    fn key(self) -> u64;

    /// The best of two entries with one key.
    fn join(self, other: Self) -> Self;
}

impl Entry for LevelEntry {
    fn key(self) -> u64 {
        self.level.into()
    }

    fn join(self, other: Self) -> Self {
        Self { stars: self.stars.max(other.stars), ..self }
    }
}

impl Entry for DayEntry {
    fn key(self) -> u64 {
        self.day.into()
    }

    fn join(self, other: Self) -> Self {
        Self { stars: self.stars.max(other.stars), on_time: self.on_time || other.on_time, ..self }
    }
}

impl Entry for Attempt {
    fn key(self) -> u64 {
        self.at
    }

    fn join(self, other: Self) -> Self {
        self.min(other)
    }
}

fn find<E: Entry>(list: &[E], key: u32) -> Option<E> {
    let index = list.binary_search_by_key(&key.into(), |entry| entry.key());
    index.ok().map(|index| list[index])
}

fn add<E: Entry>(list: &mut Vec<E>, entries: &[E]) {
    for &entry in entries {
        match list.binary_search_by_key(&entry.key(), |entry| entry.key()) {
            Ok(index) => list[index] = list[index].join(entry),
            Err(index) => list.insert(index, entry),
        }
    }
}

fn is_in_order<E: Entry>(list: &[E]) -> bool {
    list.is_sorted_by(|one, next| one.key() < next.key())
}

impl Achievements {
    pub(super) const NAME: &str = "career";

    pub(super) fn level_stars(&self, level: Level) -> Option<Stars> {
        Stars::from_count(find(&self.levels, level.number())?.stars)
    }

    pub(super) fn day_stars(&self, date: Date) -> Option<Stars> {
        Stars::from_count(find(&self.days, date.number())?.stars)
    }

    pub(super) fn is_on_time(&self, date: Date) -> bool {
        find(&self.days, date.number()).is_some_and(|entry| entry.on_time)
    }

    /// The dates whose puzzles are solved, the earliest first.
    pub(super) fn days(&self) -> impl Iterator<Item = Date> {
        self.days.iter().filter_map(|entry| Date::from_number(entry.day))
    }

    pub(super) fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub(super) fn add_level(&mut self, level: Level, stars: Stars) {
        let (level, stars) = (level.number(), stars.count());
        add(&mut self.levels, &[LevelEntry { level, stars }]);
    }

    pub(super) fn add_day(&mut self, date: Date, stars: Stars, on_time: bool) {
        let (day, stars) = (date.number(), stars.count());
        add(&mut self.days, &[DayEntry { day, stars, on_time }]);
    }

    pub(super) fn add_attempts(&mut self, attempts: &[Attempt]) {
        add(&mut self.attempts, attempts);
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_ATTEMPTS));
    }

    pub(super) fn is_sound(&self) -> bool {
        is_in_order(&self.levels) && is_in_order(&self.days) && is_in_order(&self.attempts)
    }
}

impl Stored for Achievements {
    const VERSION: u32 = 1;
}

impl Record for Achievements {
    const WIDGET: WidgetId = WidgetId::Hanoi;

    fn is_named(name: &str) -> bool {
        name == Self::NAME
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        let mut merged = (self.is_sound() && other.is_sound()).then(|| self.clone())?;
        add(&mut merged.levels, &other.levels);
        add(&mut merged.days, &other.days);
        merged.add_attempts(&other.attempts);
        Some(merged)
    }

    fn summary(&self, _: &str) -> Summary {
        Sort::Achievement.into()
    }
}
