use std::collections::HashSet;

use nimtower_model::career::{Date, Weekday, daily_puzzle, daily_range};

use crate::{fewest_moves, spell};

fn days(first: &str, count: i32) -> impl Iterator<Item = Date> {
    let first = Date::parse(first).unwrap();
    (0..count).map(move |days| first.plus(days).unwrap())
}

fn line(date: Date) -> String {
    format!("{date} {}", spell(&daily_puzzle(date).0))
}

#[test]
fn a_date_keeps_its_puzzle_for_ever() {
    for pinned in include_str!("../fixtures/hanoi-daily.txt").lines() {
        assert_eq!(line(Date::parse(&pinned[..10]).unwrap()), pinned);
    }
    let decade: String = days("2026-01-01", 3652).map(line).collect();
    assert_eq!(crc32fast::hash(decade.as_bytes()), 1921245392);
}

#[test]
fn a_year_of_puzzles_is_solvable_in_range_and_varied() {
    let mut different = HashSet::new();
    for date in days("2027-01-01", 365) {
        let (puzzle, minimum) = daily_puzzle(date);
        assert_eq!(fewest_moves(&puzzle, None), Some(minimum), "{date}");
        assert!(daily_range(date.weekday()).contains(&minimum), "{date}");
        different.insert(puzzle);
    }
    assert!(different.len() > 300, "{}", different.len());
}

#[test]
fn each_day_of_the_week_is_harder_than_the_one_before() {
    let ranges = Weekday::ALL.map(daily_range);
    assert!(ranges.is_sorted_by(|one, next| one.end() < next.start()));
}

#[test]
fn dates_agree_with_the_calendar() {
    // From `date -u -d DATE +'%s %A'`.
    for (text, seconds, weekday) in [
        ("1970-01-01", 0, Weekday::Thursday),
        ("2000-02-29", 951_782_400, Weekday::Tuesday),
        ("2027-01-31", 1_801_353_600, Weekday::Sunday),
        ("2100-03-01", 4_107_542_400, Weekday::Monday),
        ("9999-12-31", 253_402_214_400, Weekday::Friday),
    ] {
        let date = Date::at(seconds * 1000, 0);
        assert_eq!((Date::parse(text), date.weekday()), (Some(date), weekday));
        assert_eq!(date.to_string(), text);
    }
    for date in days("2095-12-01", 3000) {
        assert_eq!(Date::parse(&date.to_string()), Some(date));
        assert_eq!(date.month().next().and_then(|next| next.previous()), Some(date.month()));
    }
    assert_eq!(Date::at(u64::MAX, 60).to_string(), "9999-12-31");
}

#[test]
fn today_is_the_players_own() {
    let late_in_london = (1_801_353_600 + 23 * 3600) * 1000;
    let dates = [-480, 0, 60].map(|zone| Date::at(late_in_london, zone).to_string());
    assert_eq!(dates, ["2027-01-31", "2027-01-31", "2027-02-01"]);
}

#[test]
fn what_is_no_date_is_refused() {
    for text in [
        "",
        "2027",
        "2027-01",
        "2027-01-00",
        "2027-13-01",
        "2100-02-29",
        "1969-12-31",
        "10000-01-01",
        "2027-01-01-01",
        "31.1.2027",
        "2027-01-4294967295",
    ] {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}
