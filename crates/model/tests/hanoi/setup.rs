use nimtower_model::hanoi::{
    self, BadMoves, MOST_MOVES, OPTIONS, Opponent, Setup, Why, changed, pinned, puzzle_options,
};
use nimtower_model::options::{Accepts, Options};
use nimtower_model::outcome::Outcome;
use proptest::prelude::*;

use crate::setup;

fn described(query: &str) -> (String, Vec<&'static str>) {
    let (setup, problems) = Setup::read(&Options::from_query(query));
    let values: Vec<_> = (puzzle_options(&setup.puzzle).iter())
        .map(|it| it.1.to_owned())
        .collect();
    (
        values.join(" "),
        problems.iter().map(|it| it.option).collect(),
    )
}

#[test]
fn the_later_of_two_conflicting_options_is_the_bad_one() {
    let cases: &[(&str, &str, &[&str])] = &[
        ("", "classic 3 A 4 C", &[]),
        ("RULES=%20Cyclic&pegs=5&start=b", "cyclic 5 B 4 E", &[]),
        ("start=BBA&goal=AAB", "classic 3 BBA 3 AAB", &[]),
        ("goal=ABCAB", "classic 3 A 5 ABCAB", &[]),
        ("goal=ANY&disks=64", "classic 3 A 64 any", &[]),
        ("disks=0", "classic 3 A 4 C", &["disks"]),
        ("disks=65", "classic 3 A 4 C", &["disks"]),
        ("disks=abc", "classic 3 A 4 C", &["disks"]),
        ("start=XYZ", "classic 3 A 4 C", &["start"]),
        ("start=AD", "classic 3 A 4 C", &["start"]),
        ("moves=AC,AC", "classic 3 A 4 C", &["moves"]),
        ("disks=5&start=BBA", "classic 3 BBA 3 C", &["disks"]),
        ("goal=AB&disks=5", "classic 3 A 5 C", &["goal"]),
        ("pegs=4&rules=triangle", "triangle 3 A 4 C", &["pegs"]),
        ("rules=linear&pegs=4&disks=12", "linear 4 A 12 D", &[]),
        ("rules=linear&pegs=4&disks=13", "linear 4 A 4 D", &["disks"]),
        (
            "rules=cyclic&pegs=8&start=AAAAAAAB",
            "cyclic 8 A 4 H",
            &["start"],
        ),
        ("mode=legend", "classic 3 A 64 C", &[]),
        (
            "mode=legend&pegs=4&disks=3&goal=B",
            "classic 3 A 64 C",
            &["pegs", "disks", "goal"],
        ),
        ("mode=duel&rules=cyclic", "classic 3 A 4 C", &["rules"]),
        ("mode=duel&goal=A", "classic 3 A 4 C", &["goal"]),
        ("mode=duel&moves=AB,BC", "classic 3 A 4 C", &["moves"]),
        (
            "mode=duel&disks=9&opponent=perfect",
            "classic 3 A 9 C",
            &["opponent"],
        ),
    ];
    for &(query, puzzle, bad) in cases {
        assert_eq!(described(query), (puzzle.into(), bad.into()), "{query}");
    }
}

#[test]
fn the_computer_duels_up_to_eight_disks() {
    assert_eq!(setup("mode=duel&disks=8").opponent, Opponent::Perfect);
    assert_eq!(setup("mode=duel&disks=9").opponent, Opponent::Human);
}

#[test]
fn a_seed_gives_the_same_start_in_every_release() {
    let options = pinned(&Options::from_query("start=random&disks=8&seed=42"));
    assert_eq!(options.to_query(), "start=CBBACBCC&disks=8");
}

#[test]
fn a_random_start_is_never_the_goal() {
    for seed in 0..30 {
        assert!(
            !setup(&format!("start=random&disks=1&seed={seed}"))
                .history
                .is_solved()
        );
    }
}

#[test]
fn moves_are_listed_up_to_the_limit() {
    let read = |count| {
        let moves: Vec<_> = ["AB", "BA"].into_iter().cycle().take(count).collect();
        Setup::read(&Options::default().with("moves", moves.join(",")))
    };
    assert_eq!(read(MOST_MOVES).0.history.cursor(), 1_048_575);
    let refusal = read(MOST_MOVES + 1).1.remove(0).accepts;
    assert_eq!(refusal, Accepts::Other(Why::Moves(BadMoves::TooMany)));
}

#[test]
fn a_change_drops_what_no_longer_fits_or_is_refused() {
    let change = |query, name, value| {
        let changed = changed(&Options::from_query(query), name, value);
        changed.map(|it| it.to_query()).map_err(|it| it.option)
    };
    let kept = "disks=5&lang=de";
    assert_eq!(
        change("start=BBA&goal=AAB&disks=3&moves=BC&lang=de", "disks", "5"),
        Ok(kept.into())
    );
    assert_eq!(
        change("pegs=4&goal=D", "rules", "triangle"),
        Ok("rules=triangle".into())
    );
    assert_eq!(
        change("start=random", "disks", "6"),
        Ok("start=random&disks=6".into())
    );
    assert_eq!(change("", "disks", "65"), Err("disks"));
    assert_eq!(change("disks=3", "goal", "AB"), Err("goal"));
}

#[test]
fn outcomes_are_replayed() {
    let cases = [
        ("disks=2&moves=AB,AC", false, 0, 2, false),
        ("disks=2&moves=AB,AC,BC", true, 100, 3, false),
        ("disks=2&moves=AC,CB,AC,BC&help=hints", true, 75, 4, true),
        ("disks=2&moves=AC,CB,AC,BC&max-moves=3", false, 0, 4, false),
        ("disks=2&moves=auto3&help=solver", true, 0, 3, true),
        (
            "disks=2&rules=linear&pegs=4&goal=AB&moves=AB,BC,AB,CB,BA",
            true,
            100,
            5,
            false,
        ),
        ("disks=2&mode=duel&moves=AB,AC,BC", true, 100, 3, false),
        (
            "disks=2&mode=duel&first=opponent&moves=AB,AC,BC",
            false,
            0,
            3,
            false,
        ),
    ];
    for (query, complete, score, moves, assisted) in cases {
        let expected = Outcome {
            complete,
            score,
            moves,
            assisted,
        };
        assert_eq!(
            hanoi::outcome(&Options::from_query(query)),
            expected,
            "{query}"
        );
    }
}

proptest! {
    #[test]
    fn any_options_give_a_playable_setup(values in prop::collection::vec(
        (
            prop::sample::select(OPTIONS),
            "[0-9]{1,2}|[0-9]{18,40}|[A-Da-d]{1,14}|[A-I]{60,66}|([A-D]{2},|auto[0-9]{1,21},){1,5}|\
            random|any|duel|legend|race|cyclic|linear|triangle|perfect|\\PC{0,6}",
        ),
        0..8,
    )) {
        let options = values.iter().fold(Options::default(), |it, (name, value)| it.with(name, value));
        let (setup, problems) = Setup::read(&options);
        prop_assert!(setup.puzzle.fits(setup.history.position()));
        prop_assert!(problems.iter().all(|it| options.get(it.option).is_some()));
        prop_assert_eq!(hanoi::replay(&pinned(&options)).position, setup.history.position());
    }
}
