use nimtower_core::impartial::{GrundySequence, HeapGame, MAX_VALUES, Period, TooManyValues};
use proptest::prelude::*;

fn sequence(game: &str, count: usize) -> GrundySequence {
    let game: HeapGame = game.parse().unwrap();
    game.sequence(count).unwrap().finish()
}

/// The definition: each value is the mex of the values of the heap's options.
fn by_mex(game: &str, count: u32) -> Vec<u32> {
    let game: HeapGame = game.parse().unwrap();
    let mut values: Vec<u32> = Vec::new();
    for size in 0..count {
        let mut reached = vec![false; 4096];
        for (left, right) in game.options(size) {
            reached[(values[left as usize] ^ values[right as usize]) as usize] = true;
        }
        values.push(reached.iter().position(|reached| !reached).unwrap() as u32);
    }
    values
}

#[test]
fn every_reference_row_is_reproduced() {
    let table = include_str!("../fixtures/grundy-values.tsv");
    let rows: Vec<_> = table.lines().skip(2).collect();
    assert_eq!(rows.len(), 8);
    for row in rows {
        let (game, values) = row.split_once('\t').unwrap();
        let values: Vec<u32> = values.split(',').map(|v| v.parse().unwrap()).collect();
        assert_eq!(sequence(game, values.len()).values, values, "{game}");
    }
}

#[test]
fn known_periods_are_found_and_least() {
    for (game, length, start) in [
        ("kayles", 12, 71),
        ("dawson", 34, 52),
        ("0.07", 34, 53),
        ("0.127", 4, 46_578),
        ("subtract:1,2", 3, 0),
        ("subtract:1,3", 2, 0),
        ("subtract:1,3,4", 7, 0),
        ("0.0", 1, 0),
        ("0.1", 1, 2),
    ] {
        let period = sequence(game, 100_000).period;
        assert_eq!(period, Some(Period { length, start }), "{game}");
    }
}

#[test]
fn a_period_is_claimed_only_once_it_is_proved() {
    let needed = 2 * 46_578 + 2 * 4 + 3;
    assert_eq!(sequence("0.127", needed - 1).period, None);
    assert!(sequence("0.127", needed).period.is_some());
    // These values are all 0 so far, and will not stay so.
    assert_eq!(sequence("subtract:500", 500).period, None);
    for game in ["nim", "grundy", "0.007"] {
        assert_eq!(sequence(game, 2000).period, None, "{game}");
    }
}

#[test]
fn sparse_spaces_change_no_value() {
    for game in [
        "grundy",
        "nim",
        "0.127",
        "0.16",
        "0.56",
        "0.106",
        "0.104",
        "0.6",
        "0.376",
        "4.045",
        "0.04",
        "0.0000000061",
    ] {
        assert_eq!(sequence(game, 3000).values, by_mex(game, 3000), "{game}");
    }
}

#[test]
fn long_sequences_have_their_known_periods() {
    for (game, length, start) in [("0.16", 149_459, 105_351), ("0.56", 144, 326_640)] {
        assert_eq!(sequence(game, MAX_VALUES).period, Some(Period { length, start }), "{game}");
    }
}

#[test]
fn the_count_has_a_limit() {
    let kayles = HeapGame::kayles();
    assert_eq!(kayles.sequence(MAX_VALUES + 1).err(), Some(TooManyValues));
    let values = sequence("kayles", MAX_VALUES).values;
    assert_eq!(values.len(), MAX_VALUES);
    assert_eq!(values[MAX_VALUES - 1], values[72 + (MAX_VALUES - 1) % 12]);
    assert_eq!(sequence("kayles", 0).values, []);
}

#[test]
fn long_work_comes_in_slices_with_progress() {
    let mut job = HeapGame::Grundy.sequence(MAX_VALUES).unwrap();
    let mut progress = 0.0;
    for _ in 0..20 {
        assert_eq!(job.step(), None);
        assert!(job.progress() > progress);
        progress = job.progress();
    }
    assert!(progress < 0.1);
}

proptest! {
    #[test]
    fn values_and_periods_match_the_definition(
        game in "[04]\\.[0-7]{1,4}|subtract:[1-9](,[12]?[1-9]){0,3}",
        count in 0..300usize,
    ) {
        let truth = by_mex(&game, 700);
        prop_assert_eq!(&sequence(&game, 700).values, &truth);
        if let Some(Period { length, start }) = sequence(&game, count).period {
            let repeats = |start, p| (start..700 - p).all(|n: usize| truth[n] == truth[n + p]);
            prop_assert!(repeats(start, length));
            prop_assert!(start == 0 || !repeats(start - 1, length));
            prop_assert!((1..length).all(|shorter| !repeats(start, shorter)));
        }
    }
}
