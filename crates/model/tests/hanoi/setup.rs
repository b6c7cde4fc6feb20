use nimtower_core::hanoi::Rules;
use nimtower_model::hanoi::{
    Action, BadEntry, BadMoves, Change, EditorAction, End, Field, Gesture, MOST_MOVES, Match, Mode,
    OPTIONS, Opponent, Setup, Why, puzzle_options,
};
use nimtower_model::options::{Accepts, Keyword, Options};
use nimtower_model::outcome::Outcome;
use nimtower_model::state::{Model, Scored};
use proptest::prelude::*;

use crate::{Tab, history, read, setup};

fn described(query: &str) -> (String, Vec<&'static str>) {
    let (setup, problems) = Setup::read(&Options::from_query(query));
    let values: Vec<_> = (puzzle_options(&setup.puzzle).iter()).map(|it| it.1.to_owned()).collect();
    (values.join(" "), problems.iter().map(|it| it.option).collect())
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
        ("rules=cyclic&pegs=8&start=AAAAAAAB", "cyclic 8 A 4 H", &["start"]),
        ("mode=legend", "classic 3 A 64 C", &[]),
        ("mode=legend&pegs=4&disks=3&goal=B", "classic 3 A 64 C", &["pegs", "disks", "goal"]),
        ("mode=duel&rules=cyclic", "classic 3 A 4 C", &["rules"]),
        ("mode=duel&goal=A", "classic 3 A 4 C", &["goal"]),
        ("mode=duel&moves=AB,BC", "classic 3 A 4 C", &["moves"]),
        ("mode=duel&disks=9&opponent=perfect", "classic 3 A 9 C", &["opponent"]),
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
    let pinned = setup("start=random&disks=8&seed=42").pinned();
    assert_eq!(pinned.write().to_query(), "start=CBBACBCC");
}

#[test]
fn a_random_start_is_never_the_goal() {
    for seed in 0..30 {
        assert!(!history(&format!("start=random&disks=1&seed={seed}")).is_solved());
    }
}

#[test]
fn moves_are_listed_up_to_the_limit() {
    let read = |count| {
        let moves: Vec<_> = ["AB", "BA"].into_iter().cycle().take(count).collect();
        Match::read(&Options::default().with("moves", moves.join(",")))
    };
    assert_eq!(read(MOST_MOVES).work.history.cursor(), 1_048_575);
    let refusal = read(MOST_MOVES + 1).problems.remove(0).accepts;
    assert_eq!(refusal, Accepts::Other(Why::Moves(BadMoves::TooMany { most: MOST_MOVES })));
}

#[test]
fn a_change_names_what_no_longer_fits_or_is_refused() {
    use Field::*;
    let enter = |field, text: &str| Action::Enter(field, text.into());
    let cases: [(_, _, _, &[_]); 7] = [
        (
            "start=BBA&goal=AAB&moves=BC&lang=de",
            enter(Disks, "5"),
            "disks=5&lang=de",
            &[Start, Goal],
        ),
        (
            "pegs=4&start=D",
            Action::Change(Change::Rules(self::Rules::Triangle)),
            "disks=4&rules=triangle",
            &[Pegs, Start],
        ),
        (
            "pegs=4&disks=20",
            Action::Change(Change::Rules(self::Rules::Cyclic)),
            "disks=12&pegs=4&rules=cyclic",
            &[Disks],
        ),
        ("start=random&seed=3", enter(Disks, "6"), "disks=6&start=random&seed=3", &[]),
        ("goal=any", enter(Start, " bba"), "start=BBA&goal=any", &[]),
        (
            "rules=linear&disks=9",
            Action::Change(Change::Mode(Mode::Duel)),
            "mode=duel&disks=9&opponent=human",
            &[Rules, Opponent],
        ),
        ("mode=legend", Action::Change(Change::Mode(Mode::Solo)), "disks=4", &[]),
    ];
    for (query, action, link, yielded) in cases {
        let mut tab = Tab::open(query);
        tab.act(action);
        assert_eq!((&*tab.widget.link().to_query(), &*tab.model().form().yielded), (link, yielded));
    }

    let mut tab = Tab::open("disks=3");
    for (field, text, why) in [
        (Disks, "65", BadEntry::NotIn(1..=64)),
        (Goal, "AB", BadEntry::Other(Why::OtherDiskCount { disks: 3 })),
    ] {
        tab.act(enter(field, text));
        assert_eq!(
            (tab.model().setup(), &tab.model().form().refused),
            (&setup("disks=3"), &Some((field, why)))
        );
    }
}

#[test]
fn looking_through_the_rules_loses_nothing() {
    let query = "pegs=4&start=DABC&goal=ADDD";
    let mut tab = Tab::open(query);
    for rules in Rules::all().chain([Rules::Linear, Rules::Classic]) {
        tab.act(Action::Change(Change::Rules(rules)));
    }
    assert_eq!(tab.model().setup(), &setup(query));
}

#[test]
fn the_editor_moves_any_disk_anywhere() {
    let mut tab = Tab::open("disks=3&goal=any");
    let gestures = [Gesture::Lift(3), Gesture::Drop { disk: 3, on: "B".parse().unwrap() }];
    let gestures = gestures.map(|gesture| EditorAction::Gesture(End::Start, gesture));
    for action in [EditorAction::Open].into_iter().chain(gestures).chain([EditorAction::Apply]) {
        tab.act(Action::Editor(action));
    }
    assert_eq!((tab.model().setup(), tab.model().editor()), (&setup("start=AAB&goal=any"), None));
}

#[test]
fn outcomes_are_replayed() {
    let cases = [
        ("disks=2&moves=AB,AC", false, 0, 2, false),
        ("disks=2&moves=AB,AC,BC", true, 100, 3, false),
        ("disks=2&moves=AC,CB,AC,BC&help=hints", true, 75, 4, true),
        ("disks=2&moves=AC,CB,AC,BC&max-moves=3", false, 0, 4, false),
        ("disks=2&moves=auto3&help=solver", true, 0, 3, true),
        ("disks=2&rules=linear&pegs=4&goal=AB&moves=AB,BC,AB,CB,BA", true, 100, 5, false),
        ("disks=2&mode=duel&moves=AB,AC,BC", true, 100, 3, false),
        ("disks=2&mode=duel&first=opponent&moves=AB,AC,BC", false, 0, 3, false),
    ];
    for (query, complete, score, moves, assisted) in cases {
        let expected = Outcome { complete, score, moves, assisted };
        let (setup, work) = read(query);
        assert_eq!(Match::outcome(&setup, &work).finish(), expected, "{query}");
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
        let read = Match::read(&options);
        let position = read.work.history.position();
        prop_assert!(read.setup.puzzle.fits(position));
        prop_assert!(read.problems.iter().all(|it| options.get(it.option).is_some()));
        prop_assert_eq!(Match::read(&read.setup.clone().pinned().write()).setup.puzzle, read.setup.puzzle);

        let again = Match::read(&read.setup.write().merged(&read.work.write()));
        prop_assert_eq!((again.setup, again.work, again.problems), (read.setup, read.work, vec![]));
    }
}
