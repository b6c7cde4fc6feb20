//! Levels and dates in words.

use nimtower_core::hanoi::{Puzzle, Variant};
use nimtower_model::career::{BadDate, Date, Level, Month, Stop};
use nimtower_model::options::Keyword;

use crate::i18n::{Lang, hanoi_career as text, hanoi_levels as levels};

pub fn stop_title(lang: Lang, stop: Stop) -> String {
    match stop {
        Stop::Level(level) => {
            let (number, title) = (level.number(), level_title(lang, level));
            text::LevelTitle { number, title }.text(lang)
        }
        Stop::Daily(day) => text::DailyTitle { date: date(lang, day) }.text(lang),
    }
}

/// One line on what is to be learned or expected there.
pub fn stop_idea(lang: Lang, stop: Stop) -> String {
    match stop {
        Stop::Level(level) => levels::Idea { name: level.name() }.text(lang),
        Stop::Daily(date) => text::DailyIdea { weekday: date.weekday().keyword() }.text(lang),
    }
}

/// For a button that leads there.
pub fn next_label(lang: Lang, stop: Stop) -> String {
    match stop {
        Stop::Level(level) => text::OnToLevel { number: level.number() }.text(lang),
        Stop::Daily(_) => text::todays_puzzle(lang).into(),
    }
}

pub fn explain_bad_date(lang: Lang, why: BadDate) -> String {
    match why {
        BadDate::NotADate => text::why_not_a_date(lang).into(),
        BadDate::NotFixed => text::why_not_fixed(lang).into(),
        BadDate::BesideLevel => text::why_beside_level(lang).into(),
    }
}

pub fn level_title(lang: Lang, level: Level) -> String {
    levels::Title { name: level.name() }.text(lang)
}

/// A level's title, or else what sort of puzzle it is.
pub fn puzzle_title(lang: Lang, puzzle: &Puzzle) -> String {
    if let Some(level) = Level::of(puzzle) {
        return stop_title(lang, Stop::Level(level));
    }
    let (count, variant) = (puzzle.disks(), puzzle.variant());
    let disks = text::Disks { count }.text(lang);
    if variant == Variant::CLASSIC {
        return disks;
    }
    let (pegs, rules) = (variant.peg_count(), variant.rules().name());
    text::Variant { disks, pegs, rules }.text(lang)
}

pub fn date(lang: Lang, date: Date) -> String {
    let (day, month, year) = (date.day(), month_name(lang, date.month()), date.month().year());
    text::Date { day, month, year }.text(lang)
}

pub fn month(lang: Lang, month: Month) -> String {
    let (year, month) = (month.year(), month_name(lang, month));
    text::Month { month, year }.text(lang)
}

fn month_name(lang: Lang, month: Month) -> String {
    const KEYS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    text::MonthName { month: KEYS[month.number() as usize - 1] }.text(lang)
}
