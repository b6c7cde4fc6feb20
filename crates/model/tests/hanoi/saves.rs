use nimtower_model::hanoi::{Action, Best, Game, Help, Save, Sound};
use nimtower_model::options::Options;
use nimtower_model::stored::{decode, encode};
use proptest::prelude::*;

use crate::{game, play, setup, solver};

const SAVE: &str = include_str!("../fixtures/hanoi-save-v1.json");
const QUERY: &str = "disks=3";

fn restored(text: &str, query: &str, now: u64) -> Option<Game> {
    decode::<Save>(text)
        .ok()?
        .restore(&setup(query), now)?
        .pop()
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let mut game = restored(SAVE, QUERY, 9_000).unwrap();
    assert_eq!(encode(&Save::of([&game].into_iter(), 8_000)), SAVE.trim());
    assert_eq!(
        (game.position().to_string(), game.help()),
        ("BBA".into(), Help::Solver)
    );
    assert_eq!((game.history().len(), game.elapsed(9_000)), (7, 4_000));
    for action in [Action::Seek(0), Action::Undo] {
        game.apply(action, 9_000).unwrap();
    }
    assert_eq!(game.history().to_string(), "AB,AC");
}

#[test]
fn a_game_is_saved_as_the_fixture_shows() {
    let mut game = game(QUERY);
    play(&mut game, "AB,AC", 1_000);
    game.apply(Action::Reset, 2_000).unwrap();
    play(&mut game, "AC", 5_000);
    game.apply(Action::Solve(solver(&game)), 6_000).unwrap();
    game.apply(Action::Seek(3), 7_000).unwrap();
    assert_eq!(encode(&Save::of([&game].into_iter(), 8_000)), SAVE.trim());
}

#[test]
fn bests_and_sound_of_version_1_open() {
    let best = decode(include_str!("../fixtures/hanoi-best-v1.json"));
    assert_eq!(
        best,
        Ok(Best {
            moves: 17,
            millis: 21_500
        })
    );
    assert!(
        decode::<Sound>(include_str!("../fixtures/hanoi-sound-v1.json"))
            .unwrap()
            .on
    );
}

#[test]
fn saves_are_found_under_the_same_names_in_every_release() {
    let name = |query| Save::name(&setup(query), &Options::from_query(query));
    let puzzle = "rules=classic&pegs=3&start=A&disks=3&goal=C";
    assert_eq!(
        name("start=aaa&lang=de"),
        format!("solo/{puzzle}/359f604bc5f8ec35")
    );
    assert_ne!(name("disks=3&moves=AC"), name("disks=3"));
    assert_eq!(Best::name(&setup(QUERY).puzzle), format!("best/{puzzle}"));
}

/// A run is stored as a count, so the solver's choice among equally short ways is part of the format.
#[test]
fn runs_lead_to_the_same_positions_in_every_release() {
    let cases = [
        ("start=CABAB&goal=BCCAC&moves=auto9", "CAAAC"),
        ("start=BBA&goal=any&rules=triangle&moves=auto3", "CAC"),
        ("pegs=4&disks=13&moves=auto50", "BBBBBBBBBDCCD"),
        ("pegs=6&start=ABCDEFABCDEF&moves=auto15", "AAAAAFDBCDEF"),
    ];
    let reached = cases.map(|(query, _)| setup(query).history.position().to_string());
    assert_eq!(reached, cases.map(|(_, position)| position));
}

#[test]
fn a_long_absence_is_not_on_the_clock() {
    let tomorrow = 24 * 60 * 60 * 1000;
    assert_eq!(
        restored(SAVE, QUERY, tomorrow).unwrap().elapsed(tomorrow),
        3_000
    );
    let limited = restored(SAVE, "disks=3&max-seconds=60", tomorrow).unwrap();
    assert_eq!(limited.elapsed(tomorrow), 60_000);
}

proptest! {
    #[test]
    fn a_damaged_save_is_refused_or_playable(
        edits in prop::collection::vec((0..SAVE.len(), 0..3usize, "[0-9]{0,40}|[A-H,]{0,3}|\\PC?"), 1..3),
    ) {
        let mut text: Vec<_> = SAVE.chars().collect();
        for (at, length, insert) in edits {
            text.splice(at.min(text.len())..text.len().min(at + length), insert.chars());
        }
        if let Some(mut game) = restored(&String::from_iter(text), QUERY, 9_000) {
            for action in [Action::Redo, Action::Undo, Action::Hint, Action::Reset, Action::Undo] {
                _ = game.apply(action, 9_000);
                prop_assert!(game.history().puzzle().fits(game.position()));
            }
            prop_assert!(game.log_csv(Some(&solver(&game))).starts_with("attempt,"));
        }
    }
}
