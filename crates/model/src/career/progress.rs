//! One player's stars, streaks and figures.

use std::iter::successors;
use std::rc::Rc;

use nimtower_core::hanoi::Puzzle;

use super::achievements::{Achievements, Attempt};
use super::date::Date;
use super::levels::Level;
use super::stars::{Aid, Stars};
use super::stop::Stop;
use crate::saving::{Persistent, RecordKind, Saves};
use crate::state::Millis;

/// A game that one player has just won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub puzzle: Puzzle,
    pub stop: Option<Stop>,
    pub moves: u64,
    pub minimum: u128,
    pub aid: Aid,
}

/// The fewest moves and the shortest time for a puzzle, without aid. The game saves these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonalBest {
    pub puzzle: Puzzle,
    pub moves: u64,
    pub millis: Millis,
}

/// Cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    achievements: Rc<Achievements>,
    bests: Rc<[PersonalBest]>,
    zone_minutes: i32,
    opened_on: Date,
    today: Date,
}

impl Career {
    pub const RECORD: RecordKind = RecordKind::of::<Achievements>();

    pub fn new(now: Millis, zone_minutes: i32) -> Self {
        let today = Date::at(now, zone_minutes);
        Self {
            achievements: Rc::default(),
            bests: Rc::default(),
            zone_minutes,
            opened_on: today,
            today,
        }
    }

    /// Takes over all that was earned, for a game that replaces another where nothing is saved.
    pub fn inherit(&mut self, earlier: &Self) {
        (self.achievements, self.bests) = (earlier.achievements.clone(), earlier.bests.clone());
    }

    /// Also turns the calendar's page, if midnight has passed.
    pub fn sync(&mut self, saves: &mut Saves) {
        self.today = self.date_of(saves.now());
        saves.sync(Achievements::NAME, self);
    }

    /// A best counts for the level with its puzzle, which keeps the ticks of the first release.
    pub fn set_bests(&mut self, bests: impl IntoIterator<Item = PersonalBest>) {
        self.bests = bests.into_iter().collect();
    }

    /// Replaces the best for one puzzle.
    pub fn set_best(&mut self, best: PersonalBest) {
        let others = self.bests.iter().filter(|other| other.puzzle != best.puzzle);
        self.bests = others.copied().chain([best]).collect();
    }

    /// Only a player's own moves count. They count for a level whichever link led to its puzzle.
    pub fn record_win(&mut self, win: Win, now: Millis) {
        if win.aid == Aid::Moves || win.moves == 0 {
            return;
        }
        self.today = self.date_of(now);
        let stars = Stars::earned(win.moves, win.minimum, win.aid);
        let achievements = Rc::make_mut(&mut self.achievements);
        if let Some(level) = Level::of(&win.puzzle) {
            achievements.add_level(level, stars);
        }
        if let Some(Stop::Daily(date)) = win.stop {
            // Midnight may pass during a game, and a friend's link may come from tomorrow.
            let is_on_time =
                [Some(self.opened_on), Some(self.today), self.today.plus(1)].contains(&Some(date));
            achievements.add_day(date, stars, is_on_time);
        }
        if let (Aid::None, Ok(minimum)) = (win.aid, win.minimum.try_into()) {
            // The newest comes last, even if the clock has been set back.
            let latest = achievements.attempts().last();
            let at = latest.map_or(now, |latest| now.max(latest.at.saturating_add(1)));
            achievements.add_attempts(&[Attempt { at, moves: win.moves, minimum }]);
        }
    }

    pub fn today(&self) -> Date {
        self.today
    }

    pub fn date_of(&self, time: Millis) -> Date {
        Date::at(time, self.zone_minutes)
    }

    pub fn stars(&self, stop: Stop) -> Option<Stars> {
        match stop {
            Stop::Level(level) => {
                let puzzle = level.puzzle();
                let best = self.bests.iter().find(|best| best.puzzle == puzzle);
                let earlier =
                    best.map(|best| Stars::earned(best.moves, level.minimum().into(), Aid::None));
                self.achievements.level_stars(level).max(earlier)
            }
            Stop::Daily(date) => self.achievements.day_stars(date),
        }
    }

    pub fn star_count(&self, levels: impl Iterator<Item = Level>) -> u32 {
        let stars = levels.filter_map(|level| self.stars(Stop::Level(level)));
        stars.map(|stars| u32::from(stars.count())).sum()
    }

    pub fn levels_solved(&self) -> usize {
        Level::all().filter(|&level| self.stars(Stop::Level(level)).is_some()).count()
    }

    pub fn days_solved(&self) -> usize {
        self.achievements.days().count()
    }

    /// Whether a date's puzzle was solved on its day.
    pub fn is_on_time(&self, date: Date) -> bool {
        self.achievements.is_on_time(date)
    }

    /// The days in a row up to today. Today's puzzle breaks no streak before midnight.
    pub fn streak(&self) -> usize {
        let ends = [Some(self.today), self.today.plus(-1)].into_iter().flatten();
        ends.map(|end| self.run(end, -1)).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> usize {
        let is_first = |date: &Date| !date.plus(-1).is_some_and(|before| self.is_on_time(before));
        let firsts = self.achievements.days().filter(is_first);
        firsts.map(|first| self.run(first, 1)).max().unwrap_or(0)
    }

    /// The latest wins without aid, the oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        self.achievements.attempts()
    }

    /// The mean efficiency of the last `count` attempts.
    pub fn efficiency(&self, count: usize) -> Option<u32> {
        let latest = self.attempts().iter().rev().take(count);
        let count = latest.len() as u32;
        latest.map(|attempt| attempt.efficiency()).sum::<u32>().checked_div(count)
    }

    pub fn bests(&self) -> &[PersonalBest] {
        &self.bests
    }

    /// The first level without a star, or else the first that lacks one.
    pub fn next_level(&self) -> Option<Level> {
        let first_below =
            |wanted| Level::all().find(|&level| self.stars(Stop::Level(level)) < Some(wanted));
        first_below(Stars::One).or_else(|| first_below(Stars::Three))
    }

    /// What to offer to one who comes back: today's puzzle to those who play it, and else a level.
    pub fn suggestion(&self) -> Option<Stop> {
        let daily = Some(Stop::Daily(self.today)).filter(|&daily| self.stars(daily).is_none());
        let level = self.next_level().map(Stop::Level);
        if self.streak() > 0 { daily.or(level) } else { level.or(daily) }
    }

    /// What to offer after a win: the following level, or else the suggestion.
    pub fn next_after(&self, win: &Win) -> Option<Stop> {
        let level = Level::of(&win.puzzle).filter(|_| !matches!(win.stop, Some(Stop::Daily(_))));
        let following = level.and_then(|level| Level::new(u64::from(level.number()) + 1));
        let next = following.map(Stop::Level).or_else(|| self.suggestion());
        next.filter(|next| next.puzzle() != win.puzzle)
    }

    /// The number of days in a row that were on time, from `start` forwards or backwards.
    fn run(&self, start: Date, step: i32) -> usize {
        let days = successors(Some(start), |date| date.plus(step));
        days.take_while(|&date| self.is_on_time(date)).count()
    }
}

impl Persistent for Career {
    type Record = Achievements;

    fn record(&self) -> Achievements {
        Achievements::clone(&self.achievements)
    }

    fn restore(&mut self, record: Achievements, _: Millis) -> bool {
        let is_sound = record.is_sound();
        if is_sound {
            self.achievements = record.into();
        }
        is_sound
    }
}
