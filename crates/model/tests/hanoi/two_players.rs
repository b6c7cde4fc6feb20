use nimtower_core::hanoi::{Peg, Prospect};
use nimtower_model::hanoi::{Action, Change, DuelStatus, Gesture, Hint, Mode, Seat, Side};
use nimtower_model::state::Event;

use crate::{Tab, UNDO};

const DRAWN: &str = "mode=duel&disks=2&pegs=4&opponent=human";

fn draw(tab: &mut Tab) {
    tab.play("AB,AC,BA,CD,AB,DC,BA,CD,AB,DC");
    assert_eq!(tab.model().duel_status(), Some(DuelStatus::Drawn));
}

#[test]
fn a_race_ends_for_both_and_a_rematch_starts_afresh() {
    let mut tab = Tab::open("mode=race&disks=2");
    tab.play("2:AB,AB");
    tab.wait(3_000);
    tab.play("AC,BC,2:AC");
    tab.wait(60_000);
    let times = Seat::BOTH.map(|seat| tab.model().game_at(seat).elapsed(tab.now()));
    assert_eq!((tab.model().winner(), times, tab.moves()), (Some(Seat::First), [3_000; 2], 1));

    tab.act(Action::Reset);
    tab.events.clear();
    tab.act(UNDO);
    assert_eq!((tab.model().winner(), &*tab.position(), &tab.events), (None, "AA", &vec![]));
}

#[test]
fn a_race_that_is_reset_too_early_comes_back_on_both_boards() {
    let mut tab = Tab::open("mode=race&disks=2");
    tab.play("2:AC");
    tab.repeat(2, Action::Reset);
    tab.act(Action::Resume);
    let positions = Seat::BOTH.map(|seat| tab.model().game_at(seat).position().to_string());
    assert_eq!(positions, ["AA", "CA"]);
}

#[test]
fn the_computer_replies_after_a_pause_and_undo_takes_both_moves_back() {
    let mut tab = Tab::open("mode=duel&disks=3");
    tab.act(Action::Hint);
    assert_eq!(tab.model().hint(), Some((1, Hint::Prospect(Prospect::WinsIn(7)))));
    tab.play("AC");
    tab.wait(600);
    assert_eq!(tab.model().duel_status(), Some(DuelStatus::ToMove(Side::Computer)));
    tab.wait(100);
    assert_eq!((&*tab.position(), tab.model().frozen_disk()), ("CBA", Some(2)));
    tab.act(UNDO);
    assert_eq!(tab.position(), "AAA");
}

#[test]
fn a_hold_ends_when_the_computer_takes_that_disk() {
    let drop = Action::Gesture(Seat::First, Gesture::Drop { disk: 2, on: Peg::B });
    // The player lets go after the computer's move, or before it is due.
    for wait in [1_000, 0] {
        let mut tab = Tab::open("mode=duel&disks=4&pegs=3");
        tab.play("AB");
        tab.tap("A");
        tab.wait(wait);
        tab.act(drop.clone());
        assert_eq!((&*tab.position(), tab.model().held(Seat::First)), ("BCAA", None));
        assert_eq!(tab.model().refusal(), None);
    }
}

#[test]
fn a_drawn_duel_scores_50_live_and_replayed() {
    let mut tab = Tab::open(DRAWN);
    draw(&mut tab);
    assert_eq!((tab.events.last(), tab.replayed_score()), (Some(&Event::Complete(50)), 50));
}

#[test]
fn a_drawn_duel_starts_anew_when_it_is_chosen_again() {
    let mut tab = Tab::open(DRAWN);
    draw(&mut tab);
    for mode in [Mode::Solo, Mode::Duel] {
        tab.act(Action::Change(Change::Mode(mode)));
    }
    assert_eq!(
        (tab.moves(), tab.model().duel_status()),
        (0, Some(DuelStatus::ToMove(Side::First)))
    );
}
