//! The options `level` and `daily`.

use nimtower_core::hanoi::Puzzle;

use super::daily::daily_puzzle;
use super::date::Date;
use super::levels::Level;
use crate::options::{Options, Reader};

/// A puzzle that has a place on the map or in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Level(Level),
    Daily(Date),
    /// The daily puzzle of a date that only the player's device knows.
    Today,
}

/// Why the option `daily` is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDate {
    NotADate,
    /// A level is already chosen.
    BesideLevel,
}

impl Stop {
    pub fn read<Why>(reader: &mut Reader<Why>, why: fn(BadDate) -> Why) -> Option<Self> {
        let level = reader
            .number("level", 1..=Level::COUNT as u64)
            .and_then(Level::new);
        let daily = reader.parse("daily", |text| match Date::parse(text) {
            _ if level.is_some() => Err(why(BadDate::BesideLevel)),
            Some(date) => Ok(Self::Daily(date)),
            None if text.eq_ignore_ascii_case("today") => Ok(Self::Today),
            None => Err(why(BadDate::NotADate)),
        });
        level.map(Self::Level).or(daily)
    }

    pub fn write(self) -> Options {
        match self {
            Self::Level(level) => Options::default().with("level", level.number()),
            Self::Daily(date) => Options::default().with("daily", date),
            Self::Today => Options::default().with("daily", "today"),
        }
    }

    /// The same stop, with its date written out.
    #[must_use]
    pub fn on(self, today: Date) -> Self {
        if self == Self::Today {
            Self::Daily(today)
        } else {
            self
        }
    }

    /// None until the date is known.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Level(level) => Some(level.puzzle()),
            Self::Daily(date) => Some(daily_puzzle(date).0),
            Self::Today => None,
        }
    }
}
