//! Days of the Gregorian calendar, from 1970 to 9999.

use std::fmt;

use crate::options::keywords;
use crate::state::Millis;

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;
const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

keywords! {
    pub enum Weekday {
        Monday = "monday",
        Tuesday = "tuesday",
        Wednesday = "wednesday",
        Thursday = "thursday",
        Friday = "friday",
        Saturday = "saturday",
        Sunday = "sunday",
    }
}

impl Weekday {
    pub const ALL: [Self; 7] = {
        use Weekday::*;
        [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    };
}

/// A day, as the number of days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    const LAST: Self = Self(2_932_896);

    /// The date on a clock that is `zone_minutes` ahead of UTC.
    pub fn at(now: Millis, zone_minutes: i32) -> Self {
        let local = now.saturating_add_signed(i64::from(zone_minutes) * 60_000);
        Self((local / MILLIS_A_DAY).min(Self::LAST.0.into()) as u32)
    }

    /// Reads a date such as `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u32>().ok());
        let [year, month, day] = [parts.next()??, parts.next()??, parts.next()??];
        let month = Month::new(year, month).filter(|_| parts.next().is_none())?;
        month.days().nth(day.checked_sub(1)? as usize)
    }

    pub(super) fn from_number(number: u32) -> Option<Self> {
        Some(Self(number)).filter(|&date| date <= Self::LAST)
    }

    pub(super) fn number(self) -> u32 {
        self.0
    }

    pub fn plus(self, days: i32) -> Option<Self> {
        Self::from_number(self.0.checked_add_signed(days)?)
    }

    pub fn weekday(self) -> Weekday {
        // 1970 began on a Thursday.
        Weekday::ALL[(self.0 as usize + 3) % 7]
    }

    pub fn month(self) -> Month {
        // No year is longer, so this is never too late.
        let mut month = Month { year: FIRST_YEAR + self.0 / 366, number: 1 };
        while let Some(next) = month.next().filter(|next| next.first_day() <= self) {
            month = next;
        }
        month
    }

    /// The day of its month, from 1.
    pub fn day(self) -> u32 {
        self.0 - self.month().first_day().0 + 1
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Month { year, number } = self.month();
        write!(out, "{year}-{number:02}-{:02}", self.day())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    year: u32,
    number: u32,
}

impl Month {
    fn new(year: u32, number: u32) -> Option<Self> {
        let exists = (FIRST_YEAR..=LAST_YEAR).contains(&year) && (1..=12).contains(&number);
        exists.then_some(Self { year, number })
    }

    pub fn year(self) -> u32 {
        self.year
    }

    /// From 1, for January.
    pub fn number(self) -> u32 {
        self.number
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.year + self.number / 12, self.number % 12 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.first_day().plus(-1).map(Date::month)
    }

    pub fn first_day(self) -> Date {
        let leap_days_before = |year: u32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
        let leap_days = leap_days_before(self.year) - leap_days_before(FIRST_YEAR);
        let months: u32 = (1..self.number).map(|number| Self { number, ..self }.length()).sum();
        Date((self.year - FIRST_YEAR) * 365 + leap_days + months)
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        let first = self.first_day().0;
        (first..first + self.length()).map(Date)
    }

    fn length(self) -> u32 {
        let is_every = |years| self.year.is_multiple_of(years);
        match self.number {
            2 => 28 + u32::from(is_every(4) && (!is_every(100) || is_every(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}
