//! The options `level` and `daily`.

use nimtower_core::hanoi::Puzzle;

use super::daily::daily_puzzle;
use super::date::Date;
use super::levels::Level;
use crate::options::{Options, Reader};

const TODAY: &str = "today";

/// A puzzle that has a place on the map or in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Level(Level),
    Daily(Date),
}

/// Why the option `daily` is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDate {
    NotADate,
    /// It says `today` where the puzzle must be the same for all, as in an assignment.
    NotFixed,
    /// A level is already chosen.
    BesideLevel,
}

impl Stop {
    /// The option that writes out the date, for a link that says `daily=today`.
    pub fn pin_today(link: &Options, today: Date) -> Options {
        match link.get("daily") {
            Some(text) if text.eq_ignore_ascii_case(TODAY) => Self::Daily(today).write(),
            _ => Options::default(),
        }
    }

    pub fn read<Why>(reader: &mut Reader<Why>, why: fn(BadDate) -> Why) -> Option<Self> {
        let level = reader.number("level", 1..=Level::COUNT as u64).and_then(Level::new);
        let daily = reader.parse("daily", |text| match Date::parse(text) {
            _ if level.is_some() => Err(why(BadDate::BesideLevel)),
            Some(date) => Ok(Self::Daily(date)),
            None if text.eq_ignore_ascii_case(TODAY) => Err(why(BadDate::NotFixed)),
            None => Err(why(BadDate::NotADate)),
        });
        level.map(Self::Level).or(daily)
    }

    pub fn write(self) -> Options {
        match self {
            Self::Level(level) => Options::default().with("level", level.number()),
            Self::Daily(date) => Options::default().with("daily", date),
        }
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Level(level) => level.puzzle(),
            Self::Daily(date) => daily_puzzle(date).0,
        }
    }
}
