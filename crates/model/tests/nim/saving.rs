//! Saves, and several tabs.

use nimtower_model::nim::{
    Action, Edit, Field, FormAction, Game, LatestBoard, Panel, Saved, Unsent,
};
use nimtower_model::options::Options;
use nimtower_model::saving::{Notice, Record, Storage};
use nimtower_model::state::Model;
use nimtower_model::stored::{self, Unreadable};
use proptest::prelude::*;

use crate::support::mutations;
use crate::tab::Device;
use crate::{Tab, after, board, change, open, pick};

const V1: &str = include_str!("../fixtures/nim-v1.json");
const V2: &str = include_str!("../fixtures/nim-v2.json");
const NAME: &str = "game=nim&heaps=3,7@kayles&opponent=perfect&first=you&seed=0";

fn with_save(text: &str) -> Tab {
    let device = Device::default();
    device.storage.set(&format!("nim//{NAME}"), text).unwrap();
    device.open("heaps=3,7@kayles")
}

/// The board that the site offers to resume to one who comes from the menu.
fn offer(device: &Device) -> Option<String> {
    let link = device.open::<Game>("").widget.link_to_resume(&Options::default())?;
    Some(board(&device.open(&link.to_query())))
}

#[test]
fn every_stored_version_opens() {
    let snapshot = |tab: &Tab| miniserde::json::to_string(&tab.model().snapshot());
    let expected = r#"{"game":"nim","position":"1,2@kayles,4@kayles","moves":["2:2+4","1:1"],"turn":"you","winner":null,"nimSum":2,"selected":null,"assisted":true}"#;
    assert_eq!(snapshot(&with_save(V1)), expected);
    let mut second = with_save(V2);
    assert_eq!(board(&second), "3,7@kayles");
    second.act(Action::BringBack);
    assert_eq!(snapshot(&second), expected);
    let latest: LatestBoard =
        stored::decode(include_str!("../fixtures/nim-board-v1.json")).unwrap();
    assert_eq!(latest.summary("board").link.unwrap().get("heaps"), Some("4,2"));
}

#[test]
fn a_save_that_does_not_fit_its_board_is_left_alone() {
    let tab = with_save(&V1.replace("2:2+4", "9:1"));
    assert_eq!(tab.notice(), Some(Notice::Unreadable(Unreadable::Damaged)));
    assert_eq!(board(&tab), "3,7@kayles");
}

#[test]
fn a_custom_board_is_offered_from_its_set_up_until_its_game_is_over() {
    let mut tab = open("heaps=1&opponent=human");
    assert!(tab.device.storage.keys().is_empty());
    for size in ["2", "3", "4"] {
        change(&mut tab, FormAction::Edit(Edit::Size(0, size.into())));
    }
    assert_eq!(offer(&tab.device).as_deref(), Some("4"));
    tab.act(pick(0, 2));
    assert_eq!(offer(&tab.device).as_deref(), Some("2"));
    tab.act(pick(0, 0));
    assert_eq!(offer(&tab.device), None);
}

#[test]
fn a_link_with_moves_has_a_save_of_its_own() {
    let tab = after("opponent=human&moves=1:1", &[Action::Undo]).reload();
    assert_eq!(board(&tab), "3,4,5");
    let mut other: Tab = tab.device.open("opponent=human");
    other.act(pick(2, 0));
    assert_eq!(board(&tab.reload()), "3,4,5");
}

fn two_tabs() -> (Tab, Tab) {
    let first = after("opponent=human", &[pick(0, 2)]);
    let second = first.device.open("opponent=human");
    (first, second)
}

#[test]
fn an_idle_tab_takes_nothing_away() {
    let (mut busy, idle) = two_tabs();
    busy.act(pick(1, 1));
    idle.close();
    assert_eq!(board(&busy.reload()), "2,1,5");
}

#[test]
fn of_two_games_that_part_ways_the_longer_goes_on_and_the_other_can_be_brought_back() {
    let (mut busy, mut stale) = two_tabs();
    busy.act(pick(1, 1));
    busy.act(pick(2, 1));
    stale.act(pick(2, 0));
    assert_eq!(board(&stale), "2,1,1");
    stale.act(Action::BringBack);
    assert_eq!(board(&stale), "2,4,0");
    busy.sync();
    busy.act(Action::BringBack);
    assert_eq!(board(&busy), "2,1,1");
}

#[test]
fn a_stale_tab_undoes_neither_a_reset_nor_a_deletion() {
    let (mut fresh, mut stale) = two_tabs();
    fresh.act(Action::Reset);
    stale.act(pick(1, 1));
    assert_eq!(board(&fresh.reload()), "3,4,5");
    stale.device.delete_everything();
    stale.act(pick(2, 1));
    assert!(stale.device.storage.keys().is_empty());
}

#[test]
fn help_in_one_tab_counts_in_the_other() {
    let (mut helped, mut stale) = two_tabs();
    helped.act(Action::Hint);
    stale.act(pick(1, 1));
    assert!(stale.model().work().assisted);
}

proptest! {
    // Most faults break the JSON, so it takes many cases to get past it.
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_damaged_save_is_refused_or_goes_on(bytes in prop_oneof![mutations(V1), mutations(V2)]) {
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(saved) = stored::decode::<Saved>(&text) {
            prop_assert_eq!(stored::decode(&stored::encode(&saved)), Ok(saved.clone()));
            prop_assert!(saved.summary(NAME).link.is_some());
            let mut tab = with_save(&text);
            tab.act(Action::Undo);
            let work = tab.model().work();
            prop_assert_eq!(tab.reload().model().work(), work);
        }
    }
}

#[test]
fn a_half_typed_set_up_outlasts_a_reload_until_it_is_applied() {
    let mut tab = open("heaps=1,2");
    change(&mut tab, FormAction::Type(Field::Board, "7 1".into()));
    let mut tab = tab.reload();
    assert_eq!((&*tab.model().form().board, tab.model().panel()), ("7 1", Some(Panel::Setup)));

    change(&mut tab, FormAction::Apply);
    assert_eq!(board(&tab), "7,1");
    change(&mut tab, FormAction::TakeBack);
    assert_eq!(tab.model().form().board, "1,2");
    assert_eq!(tab.reload().model().panel(), None);
}

#[test]
fn a_cleared_graph_can_be_taken_back_after_a_reload() {
    let mut tab = open("game=graph&edges=a-b,a-c,b-c&tokens=a");
    let drawn = tab.model().setup().clone();
    change(&mut tab, FormAction::Edit(Edit::Clear));
    let mut tab = tab.reload().reload();
    assert_ne!(*tab.model().setup(), drawn);

    change(&mut tab, FormAction::TakeBack);
    assert_eq!(*tab.model().setup(), drawn);
    assert!(!tab.reload().model().can_take_back());
}

#[test]
fn a_strips_half_typed_value_outlasts_a_reload_until_it_is_entered() {
    let mut tab = after("game=kayles&fill=4", &[Action::TypeAnswer("0".into())]).reload();
    assert_eq!((tab.model().typed_answer(), tab.model().panel()), ("0", None));
    tab.act(Action::Answer("0".into()));
    assert_eq!(tab.reload().model().typed_answer(), "");
}

#[test]
fn version_1_of_what_is_half_typed_opens() {
    let kept = stored::decode(include_str!("../fixtures/nim-unsent-v1.json"));
    let (rule, board, answer) = ("kayles".into(), "7 1".into(), "2".into());
    assert_eq!(kept, Ok(Unsent { rule, board, answer, earlier: None }));
}
