use nimtower_model::career::{
    Achievements, Aid, Career, Date, Level, PersonalBest, Stars, Stop, Win, daily_puzzle,
};
use nimtower_model::saving::{Persistent, Record};
use nimtower_model::state::Millis;
use nimtower_model::stored;
use proptest::prelude::*;

const DAY: Millis = 86_400_000;
/// Noon on Monday, 2027-01-04.
const MONDAY: Millis = 1_799_064_000_000;

fn level(number: u64) -> Stop {
    Stop::Level(Level::new(number).unwrap())
}

fn daily(days_after_monday: u64) -> Stop {
    Stop::Daily(Date::at(MONDAY + days_after_monday * DAY, 0))
}

fn win(stop: Stop, extra: u64, aid: Aid) -> Win {
    let (puzzle, minimum) = match stop {
        Stop::Level(level) => (level.puzzle(), level.minimum()),
        Stop::Daily(date) => daily_puzzle(date),
    };
    Win { puzzle, stop: Some(stop), moves: minimum + extra, minimum: minimum.into(), aid }
}

/// The career as a visit on another day finds it.
fn on_day(career: &Career, day: u64) -> Career {
    let mut later = Career::new(MONDAY + day * DAY, 0);
    assert!(later.restore(career.record(), 0));
    later
}

fn solve(career: &mut Career, puzzle_of: u64, day: u64) {
    *career = on_day(career, day);
    career.record_win(win(daily(puzzle_of), 0, Aid::None), MONDAY + day * DAY);
}

#[test]
fn extra_moves_and_aid_cost_stars() {
    let stars = |moves, aid| Stars::earned(moves, 7, aid).count();
    assert_eq!([7, 8, 11, 12, 500].map(|moves| stars(moves, Aid::None)), [3, 2, 2, 1, 1]);
    assert_eq!([stars(7, Aid::Hints), stars(12, Aid::Hints), stars(7, Aid::Moves)], [2, 1, 1]);
}

#[test]
fn a_level_keeps_its_best_stars_and_the_solver_earns_none() {
    let mut career = Career::new(MONDAY, 0);
    career.record_win(win(level(2), 0, Aid::Moves), MONDAY);
    assert_eq!(career.record(), Achievements::default());
    for (extra, expected) in [(9, Stars::One), (0, Stars::Three), (1, Stars::Three)] {
        career.record_win(Win { stop: None, ..win(level(2), extra, Aid::None) }, MONDAY);
        assert_eq!(career.stars(level(2)), Some(expected));
    }
    let efficiencies: Vec<_> = career.attempts().iter().map(|it| it.efficiency()).collect();
    assert_eq!((efficiencies, career.efficiency(2)), (vec![43, 100, 87], Some(93)));
}

#[test]
fn a_best_gives_stars_without_changing_the_record() {
    let mut career = Career::new(MONDAY, 0);
    let puzzle = level(4).puzzle();
    career.set_bests([PersonalBest { puzzle, moves: 15, millis: 9000 }]);
    assert_eq!((career.star_count(Level::all()), career.levels_solved()), (3, 1));
    assert_eq!(career.record(), Achievements::default());
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_catching_up_does_not_mend_it() {
    let mut career = Career::new(MONDAY, 0);
    (0..3).for_each(|day| solve(&mut career, day, day));
    assert_eq!([2, 3, 4].map(|day| on_day(&career, day).streak()), [3, 3, 0]);
    solve(&mut career, 3, 4);
    solve(&mut career, 4, 4);
    assert_eq!((career.streak(), career.longest_streak(), career.days_solved()), (1, 3, 5));
    solve(&mut career, 0, 4);
    assert_eq!(career.longest_streak(), 3);
}

#[test]
fn midnight_during_a_game_and_a_link_from_tomorrow_break_no_streak() {
    let mut career = Career::new(MONDAY, 0);
    career.record_win(win(daily(0), 0, Aid::None), MONDAY + DAY / 2 + 60_000);
    solve(&mut career, 2, 1);
    solve(&mut career, 1, 1);
    solve(&mut career, 3, 1);
    assert_eq!(on_day(&career, 3).streak(), 3);
}

#[test]
fn what_comes_next() {
    let mut career = Career::new(MONDAY, 0);
    assert_eq!(
        (career.suggestion(), career.next_after(&win(level(7), 0, Aid::None))),
        (Some(level(1)), Some(level(8)))
    );
    solve(&mut career, 0, 0);
    assert_eq!(career.next_after(&win(daily(0), 0, Aid::None)), Some(level(1)));
    assert_eq!(on_day(&career, 1).suggestion(), Some(daily(1)));
    for number in 1..=45 {
        career.record_win(win(level(number), u64::from(number == 9), Aid::None), MONDAY);
    }
    assert_eq!(career.next_after(&win(level(45), 0, Aid::None)), Some(level(9)));
    career.record_win(win(level(9), 0, Aid::None), MONDAY);
    assert_eq!(career.suggestion(), None);
}

#[test]
fn the_first_format_still_opens() {
    let text = include_str!("../fixtures/hanoi-career-v1.json").trim();
    let mut career = Career::new(MONDAY + DAY, 0);
    assert!(career.restore(stored::decode(text).unwrap(), 0));
    assert_eq!(
        [level(1), level(16), daily(0)].map(|stop| career.stars(stop)),
        [Stars::Three, Stars::Two, Stars::One].map(Some)
    );
    assert_eq!((career.streak(), career.efficiency(10)), (1, Some(91)));
    assert_eq!(stored::encode(&career.record()), text);
    let disordered = text.replace(r#""level":1,"#, r#""level":20,"#);
    assert!(!career.restore(stored::decode(&disordered).unwrap(), 0));
}

fn careers() -> impl Strategy<Value = Career> {
    let wins = prop::collection::vec((0..12u64, 0..9u64, 0..6u64, 0..300u64), 0..130);
    wins.prop_map(|wins| {
        let mut career = Career::new(MONDAY, 0);
        for (which, extra, day, time) in wins {
            let stop = if which < 6 { daily(which) } else { level(which) };
            career.record_win(win(stop, extra, Aid::None), MONDAY + day * DAY + time);
        }
        career
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn merging_loses_no_star_and_knows_no_order(one in careers(), two in careers(), three in careers()) {
        let merge = |one: &Achievements, other: &Achievements| one.merge(other).unwrap();
        let [a, b, c] = [&one, &two, &three].map(Career::record);
        prop_assert_eq!(merge(&a, &b), merge(&b, &a));
        prop_assert_eq!(merge(&merge(&a, &b), &c), merge(&a, &merge(&b, &c)));
        prop_assert_eq!(&merge(&a, &a), &a);
        let mut both = Career::new(MONDAY, 0);
        prop_assert!(both.restore(merge(&a, &b), 0));
        for stop in (0..6).map(daily).chain((6..12).map(level)) {
            prop_assert_eq!(both.stars(stop), one.stars(stop).max(two.stars(stop)));
        }
        prop_assert!(both.longest_streak() >= one.longest_streak().max(two.longest_streak()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_record_with_any_numbers_gives_sane_figures(
        numbers in prop::collection::vec(prop::sample::select(vec![0, 1, 3, 200, 20_822, 2_932_896, u32::MAX.into(), u64::MAX]), 7),
    ) {
        let [level, stars, day, at, moves, minimum, now] = numbers[..] else { unreachable!() };
        let (level, stars, day) = (level as u32, stars as u8, day as u32);
        let text = format!(
            r#"{{"version":1,"data":{{"levels":[{{"level":{level},"stars":{stars}}}],
            "days":[{{"day":{day},"stars":{stars},"on_time":true}}],
            "attempts":[{{"at":{at},"moves":{moves},"minimum":{minimum}}}]}}}}"#
        );
        let mut career = Career::new(now, -720);
        prop_assert!(career.restore(stored::decode(&text).unwrap(), now));
        career.record_win(win(self::level(2), 0, Aid::None), now);
        prop_assert!((3..=6).contains(&career.star_count(Level::all())));
        prop_assert!(career.streak() <= career.longest_streak() && career.longest_streak() <= 1);
        prop_assert!(career.efficiency(10) <= Some(100));
        prop_assert!(Date::parse(&career.date_of(at).to_string()).is_some());
    }
}
