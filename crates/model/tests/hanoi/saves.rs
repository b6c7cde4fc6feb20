use nimtower_model::hanoi::{Action, Best, Change, Ending, Feedback, Help, Match, Save, Sound};
use nimtower_model::options::Options;
use nimtower_model::saving::{Item, Notice, Sort, Storage};
use nimtower_model::state::Model;
use nimtower_model::stored::{decode, encode};
use proptest::prelude::*;

use crate::tab::Device;
use crate::{THREE_DISKS, Tab, UNDO, history, setup};

const FIRST: &str = include_str!("../fixtures/hanoi-save-v1.json");
const SECOND: &str = include_str!("../fixtures/hanoi-save-v2.json");
const QUERY: &str = "disks=3";
const HOUR: u64 = 60 * 60 * 1000;

fn key(query: &str) -> String {
    format!("hanoi//{}", Save::name(&setup(query), &Options::from_query(query)))
}

fn restored(text: &str, query: &str, now: u64) -> Tab {
    let device = Device::default();
    device.clock.set(now);
    device.storage.set(&key(query), text).unwrap();
    device.open(query)
}

fn item(device: &Device, query: &str) -> Option<Item> {
    Some(Item::new(&key(query), &device.storage.get(&key(query))?, Match::RECORDS))
}

#[test]
fn a_save_of_each_version_opens_whole() {
    for text in [FIRST, SECOND] {
        let mut tab = restored(text, QUERY, 9_000);
        assert_eq!(
            (&*tab.position(), tab.game().help(), tab.notice()),
            ("BBA", Help::Solver, None)
        );
        assert_eq!((tab.game().history().len(), tab.elapsed()), (7, 4_000));
        assert_eq!(tab.model().log_csv().lines().count(), 6);
        tab.act(Action::Seek(0));
        tab.act(UNDO);
        assert_eq!(tab.game().history().to_string(), "AB,AC");
    }
}

#[test]
fn a_game_is_saved_as_the_fixture_shows() {
    let device = Device::default();
    device.clock.set(0);
    let mut tab: Tab = device.open(QUERY);
    tab.wait(1_000);
    tab.play("AB,AC");
    tab.wait(1_000);
    tab.act(Action::Reset);
    tab.wait(3_000);
    tab.play("AC");
    tab.act(Action::Solve);
    tab.wait(500);
    tab.close();
    let saved: Save = decode(&device.storage.get(&key(QUERY)).unwrap()).unwrap();
    assert_eq!(encode(&saved), SECOND.trim());
}

#[test]
fn bests_and_sound_of_version_1_open() {
    let best = decode(include_str!("../fixtures/hanoi-best-v1.json"));
    assert_eq!(best, Ok(Best { moves: 17, millis: 21_500 }));
    assert!(decode::<Sound>(include_str!("../fixtures/hanoi-sound-v1.json")).unwrap().on);
}

#[test]
fn saves_are_found_under_the_same_names_in_every_release() {
    let name = |query| Save::name(&setup(query), &Options::from_query(query));
    let puzzle = "rules=classic&pegs=3&start=A&disks=3&goal=C";
    assert_eq!(name("start=aaa&lang=de"), format!("solo/{puzzle}/359f604bc5f8ec35"));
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
    let reached = cases.map(|(query, _)| history(query).position().to_string());
    assert_eq!(reached, cases.map(|(_, position)| position));
}

#[test]
fn a_long_absence_is_not_on_the_clock() {
    assert_eq!(restored(FIRST, QUERY, 24 * HOUR).elapsed(), 3_000);
    assert_eq!(restored(FIRST, "disks=3&max-seconds=60", 24 * HOUR).elapsed(), 60_000);
}

#[test]
fn a_clock_that_is_set_back_between_visits_takes_no_time_away() {
    let device = Device::default();
    let leave_for_an_earlier_hour = |query| {
        let mut tab: Tab = device.open(query);
        tab.play("AB");
        tab.wait(20_000);
        tab.close();
        device.clock.update(|now| now - HOUR);
        device.open::<Match>(query)
    };
    let mut tab = leave_for_an_earlier_hour("disks=2");
    tab.wait(5_000);
    tab.play("AC,BC");
    assert_eq!(tab.model().best(), Some(Best { moves: 3, millis: 25_000 }));

    let mut timed = leave_for_an_earlier_hour("disks=2&max-seconds=30");
    timed.wait(10_000);
    assert_eq!(timed.model().ending(), Some(Ending::OutOfTime));

    let spoiled = Best { moves: 3, millis: 0 };
    assert_eq!(spoiled.merge(Best { moves: 4, millis: 900 }), Best { moves: 3, millis: 900 });
}

#[test]
fn a_link_that_promises_a_position_gets_it_with_an_offer_to_resume() {
    let device = Device::default();
    let open = |query| device.open::<Match>(query);
    open("").play("AB,AC");
    assert_eq!(open("views=moves&lang=de").position(), "BCAA");

    let mut classic = open("disks=4").reload();
    assert!(classic.position() == "AAAA" && classic.model().offers_resume());
    assert_eq!(open("").position(), "BCAA");
    classic.act(Action::Resume);
    assert_eq!(classic.reload().position(), "BCAA");

    open("start=AAAA").play("AC");
    let mut again = open("start=AAAA");
    assert!(again.position() == "CAAA" && !again.model().offers_resume());
    again.repeat(2, UNDO);
    assert_eq!(again.position(), "BCAA");
}

#[test]
fn a_puzzle_that_is_chosen_again_goes_on_unless_it_is_over() {
    let mut tab = Tab::open("");
    tab.play("AB");
    tab.act(Action::Change(Change::Disks(3)));
    tab.play(THREE_DISKS);
    tab.act(Action::Change(Change::Disks(4)));
    let mut tab = tab.reload();
    assert_eq!(tab.position(), "BAAA");
    tab.act(Action::Change(Change::Disks(3)));
    let mut tab = tab.reload();
    assert_eq!(tab.position(), "AAA");
    tab.act(UNDO);
    assert_eq!(tab.position(), "CCC");
}

#[test]
fn a_stale_tab_takes_nothing_away() {
    let mut stale = Tab::open(QUERY);
    stale.play("AC");
    let device = stale.device.clone();
    let mut other: Tab = device.open(QUERY);
    other.play("AB,CB,AC");
    stale.device.clock.update(|now| now + 5_000);
    stale.close();
    assert_eq!(device.open::<Match>(QUERY).position(), "BBC");

    let mut watcher: Tab = device.open(QUERY);
    other.play("BA,BC,AC");
    watcher.sync();
    assert_eq!((&*watcher.position(), watcher.model().feedback()), ("CCC", Feedback::CaughtUp));
    assert_eq!((watcher.score(), watcher.model().best()), (None, other.model().best()));
}

#[test]
fn a_game_of_50_001_moves_is_resumed() {
    let query = format!("disks=3&moves={}", ["AB,BA"; 25_000].join(","));
    let mut tab = Tab::open(&query);
    tab.play("AC");
    let tab = tab.reload();
    assert_eq!((tab.moves(), &*tab.position()), (50_001, "CAA"));
}

#[test]
fn a_save_says_whether_it_is_finished_and_which_link_opens_it() {
    let summary = |tab: &Tab, query| item(&tab.device, query).unwrap().summary.unwrap();
    let first = summary(&restored(FIRST, QUERY, 0), QUERY);
    assert_eq!(first.sort, Sort::Unfinished);
    assert_eq!(setup(&first.link.unwrap().to_query()), setup(QUERY));
    let won = FIRST.replace(r#""cursor":"3""#, r#""cursor":"7""#);
    assert_eq!(summary(&restored(&won, QUERY, 0), QUERY).sort, Sort::Finished);

    let query = "disks=3&max-moves=2&task=Try";
    let mut tab = Tab::open(query);
    tab.play("AB");
    assert_eq!(summary(&tab, query).link, Some(Options::from_query(query)));
    tab.play("AC");
    assert_eq!(summary(&tab, query).sort, Sort::Finished);
}

#[test]
fn logs_and_then_finished_games_give_way_to_new_work() {
    let entry = r#""2 4000 1 CAA solve","#;
    let device = restored(&FIRST.replace(entry, &entry.repeat(20)), QUERY, 9_000).device;
    device.open::<Match>("disks=2").play("AB,AC,BC");
    let mut sample = Tab::open("disks=5");
    sample.play("AB");
    let too_little = sample.device.storage.bytes() - 150;
    let save_in_full_storage = |query| {
        device.storage.capacity.set(Some(device.storage.bytes() + too_little));
        let mut tab: Tab = device.open(query);
        tab.play("AB");
        assert_eq!((tab.notice(), tab.reload().moves()), (Some(Notice::MadeRoom), 1));
    };
    save_in_full_storage("disks=5");
    assert!(item(&device, "disks=2").is_some());
    assert!(!device.open::<Match>(QUERY).model().has_log());
    save_in_full_storage("disks=6");
    assert!(item(&device, "disks=2").is_none());
    assert_eq!(device.open::<Match>(QUERY).position(), "BBA");
    assert!(device.open::<Match>("disks=2").model().best().is_some());
}

proptest! {
    #[test]
    fn a_damaged_save_is_refused_or_playable(
        save in prop::sample::select(&[FIRST, SECOND][..]),
        edits in prop::collection::vec((0..SECOND.len(), 0..3usize, "[0-9]{0,40}|[A-H,]{0,3}|\\PC?"), 1..3),
    ) {
        let mut text: Vec<_> = save.chars().collect();
        for (at, length, insert) in edits {
            text.splice(at.min(text.len())..text.len().min(at + length), insert.chars());
        }
        let mut tab = restored(&String::from_iter(text), QUERY, 9_000);
        for action in [Action::Redo, UNDO, Action::Hint, Action::Reset, UNDO] {
            tab.act(action);
            prop_assert!(tab.model().setup().puzzle.fits(tab.model().position()));
        }
        prop_assert!(tab.model().log_csv().starts_with("attempt,") && item(&tab.device, QUERY).is_some());
    }
}
