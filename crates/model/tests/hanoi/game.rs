use nimtower_core::hanoi::Position;
use nimtower_model::hanoi::{
    Action, Best, Ending, Feedback, Help, History, Refused, Remark, Seat, Sequel, Standing, View,
};
use nimtower_model::state::Model;
use proptest::prelude::*;

use crate::{THREE_DISKS, Tab, UNDO, history, solver};

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let mut tab = Tab::open("disks=2");
    tab.wait(5_000);
    assert_eq!(tab.elapsed(), 0);
    tab.play("AB");
    tab.wait(1_500);
    assert_eq!(tab.elapsed(), 1_500);
    tab.wait(2_500);
    tab.play("AC,BC");
    tab.wait(90_000);
    assert_eq!((tab.elapsed(), tab.model().ending()), (4_000, Some(Ending::Won)));
    assert_eq!(tab.model().best(), Some(Best { moves: 3, millis: 4_000 }));
}

#[test]
fn a_reset_can_be_undone_with_clock_and_help() {
    let mut tab = Tab::open("disks=3");
    tab.play("AC,AB");
    tab.act(Action::Hint);
    tab.wait(2_000);
    tab.repeat(2, Action::Reset);
    assert!(tab.position() == "AAA" && tab.game().counts_for_records());
    assert_eq!(tab.model().remark(), Some(Remark::ResetCanBeUndone));
    tab.act(UNDO);
    tab.wait(5_000);
    assert_eq!((&*tab.position(), tab.game().help(), tab.elapsed()), ("CBA", Help::Hints, 2_000));
    tab.act(UNDO);
    assert_eq!(tab.position(), "CAA");
}

#[test]
fn undoing_past_a_reset_can_be_redone() {
    for too_many in [1, 4, 30] {
        let mut tab = Tab::open("disks=3");
        tab.play(THREE_DISKS);
        tab.act(Action::Reset);
        (0..10).for_each(|_| tab.play("AB,BA"));
        tab.repeat(20 + too_many, UNDO);
        let mut tab = tab.reload();
        assert!(tab.game().can_redo(tab.now()));
        tab.repeat(50, Action::Redo);
        assert_eq!((tab.moves(), &*tab.position()), (20, "AAA"));
    }
}

#[test]
fn moves_from_the_link_set_no_record() {
    let mut tab = Tab::open("disks=2&moves=AB");
    tab.play("AC,BC");
    assert_eq!(
        (tab.model().best(), tab.model().standing()),
        (None, Some(Standing::MovesWereGiven))
    );
}

#[test]
fn a_win_offers_what_comes_next_also_on_returning() {
    let offers = |tab: &Tab| -> Vec<_> {
        let name = |sequel| match sequel {
            Sequel::Stop(_) => "level",
            Sequel::OneMoreDisk(_) => "taller",
            Sequel::Again => "again",
        };
        tab.model().sequels().into_iter().map(name).collect()
    };
    let mut tab = Tab::open("disks=3");
    tab.play(THREE_DISKS);
    assert!(tab.model().is_celebrating(Seat::First));
    let mut tab = tab.reload();
    assert!(!tab.model().is_celebrating(Seat::First));
    assert_eq!(offers(&tab), ["taller", "again", "level"]);

    tab.act(Action::GoOn(Sequel::Again));
    assert_eq!((tab.moves(), tab.model().best_to_show().map(|best| best.moves)), (0, Some(7)));
    tab.act(Action::Solve);
    tab.wait(9_000);
    assert!(!tab.model().is_celebrating(Seat::First));
    assert_eq!(offers(&tab), ["again", "taller", "level"]);

    tab.act(Action::GoOn(tab.model().sequels().remove(2)));
    tab.act(Action::Solve);
    tab.wait(60_000);
    assert_eq!((offers(&tab), tab.model().may_change_disks()), (vec!["level", "again"], false));
}

#[test]
fn a_clicker_steps_through_the_solution_and_back() {
    let mut tab = Tab::open("disks=2");
    for (is_forward, position) in
        [(true, "BA"), (true, "BC"), (false, "BA"), (true, "BC"), (true, "CC")]
    {
        tab.act(tab.model().step_action(is_forward).unwrap());
        assert_eq!(tab.position(), position);
    }
    assert!(tab.model().step_action(true).is_none());
    assert!(Tab::open("hide=solve").model().step_action(true).is_none());
}

#[test]
fn limits_end_the_game() {
    let mut short = Tab::open("disks=2&max-moves=2");
    short.play("AB,AC,BC");
    assert_eq!(short.model().feedback(), Feedback::Refused(Refused::Over(Ending::OutOfMoves)));

    let mut timed = Tab::open("disks=2&max-seconds=10");
    timed.play("AB,AC");
    timed.tap("B");
    timed.wait(9_999);
    assert_eq!(timed.model().ending(), None);
    timed.wait(40_000);
    assert_eq!((timed.elapsed(), timed.model().held(Default::default())), (10_000, None));
    timed.play("BC");
    assert_eq!(timed.model().feedback(), Feedback::Refused(Refused::Over(Ending::OutOfTime)));
}

#[test]
fn a_move_limit_that_is_out_of_reach_is_named_at_once() {
    let mut tab = Tab::open("disks=5&max-moves=31");
    tab.play("AC");
    assert_eq!(tab.model().remark(), None);
    tab.play("CB");
    assert_eq!(tab.model().remark(), Some(Remark::LimitOutOfReach));
    assert_eq!(Tab::open("disks=5&max-moves=30").model().remark(), Some(Remark::LimitTooLow));
}

#[test]
fn a_time_limit_goes_with_the_work() {
    // The time runs out with the game on show, or while another task is.
    for on_show in [11_000, 3_000] {
        let mut tab = Tab::open("disks=2&max-seconds=10");
        tab.play("AB,AC");
        tab.wait(on_show);
        tab.device.clock.update(|now| now + 11_000 - on_show);
        let mut again = tab.reopen_from_work();
        again.play("BC");
        assert_eq!((again.model().ending(), again.score()), (Some(Ending::OutOfTime), None));
        assert_eq!(again.replayed_score(), 0);
    }
}

#[test]
fn work_stands_still_while_the_player_does() {
    let mut tab = Tab::open("max-seconds=60");
    tab.play("AB");
    let (work, writes) = (tab.model().work(), tab.device.storage.writes.get());
    tab.wait(30_000);
    assert_eq!((tab.model().work(), tab.device.storage.writes.get()), (work, writes));
}

#[test]
fn the_solver_runs_at_its_speed_and_stops_at_the_move_limit() {
    let mut tab = Tab::open("disks=3&max-moves=4");
    tab.act(Action::Solve);
    tab.wait(1_100);
    assert_eq!(tab.moves(), 3);
    tab.wait(9_000);
    assert_eq!((tab.moves(), tab.model().autoplay().is_running()), (4, false));

    let mut tab = Tab::open("disks=12");
    tab.act(Action::SetSpeed(usize::MAX));
    tab.act(Action::Solve);
    tab.wait(10_000);
    assert!((2_350..2_450).contains(&tab.moves()), "{}", tab.moves());
    tab.tap("A");
    assert!(!tab.model().autoplay().is_running());
}

#[test]
fn a_run_of_the_solver_is_stored_as_a_count() {
    let mut tab = Tab::open("disks=64");
    tab.repeat(3, Action::Step);
    assert_eq!(tab.game().history().to_string(), format!("auto{}", u64::MAX));
    tab.act(Action::Seek(1 << 63));
    assert_eq!(tab.position(), "B".repeat(63) + "C");
    tab.play("BC");
    assert_eq!(
        tab.model().work().write().to_query(),
        "moves=auto9223372036854775808,BC&help=solver"
    );
}

#[test]
fn the_graphs_shortest_path_is_a_hint() {
    for (query, help) in [("", Help::Hints), ("hide=hint", Help::None), ("disks=8", Help::None)] {
        let mut tab = Tab::open(query);
        tab.act(Action::ToggleView(View::Graph));
        tab.play("AB");
        assert_eq!(tab.game().help(), help, "{query}");
    }
}

#[test]
fn a_walk_in_the_graph_leaves_a_win_as_it_is() {
    let mut tab = Tab::open("disks=2");
    tab.play("AB,AC,BC");
    tab.act(Action::ToggleView(View::Graph));
    tab.act(Action::Travel("BA".parse().unwrap()));
    assert_eq!((&*tab.position(), tab.game().help()), ("BA", Help::Solver));
    tab.repeat(2, UNDO);
    assert_eq!((&*tab.position(), tab.game().help()), ("CC", Help::None));
}

proptest! {
    /// The plain way to keep a history is a list of all its positions.
    #[test]
    fn a_history_equals_the_list_of_its_positions(
        query in prop::sample::select(&["disks=6", "rules=triangle&disks=4", "pegs=4&disks=4"][..]),
        inputs in prop::collection::vec((0..40, any::<u8>()), 0..250),
    ) {
        let mut history = history(query);
        let solver = solver(&history);
        let (variant, mut cursor) = (history.puzzle().variant(), 0);
        let mut line: Vec<Position> = vec![history.position()];
        for (kind, choice) in inputs {
            let (here, choice) = (line[cursor], usize::from(choice));
            if kind == 0 {
                cursor = choice % line.len();
                history.seek(cursor as u128);
                continue;
            }
            line.truncate(cursor + 1);
            if kind == 1 {
                line.extend(solver.path(here).map(|(_, position)| position));
                history.plan(&solver);
            } else {
                let options: Vec<_> = variant.successors(here).collect();
                let (step, next) = options[choice % options.len()];
                history.push(step).unwrap();
                line.push(next);
                cursor += 1;
            }
            prop_assert_eq!(history.position(), line[cursor]);
        }
        let read = History::parse(*history.puzzle(), &history.to_string()).unwrap();
        let positions: Vec<_> = (0..=read.len()).map(|count| read.position_at(count)).collect();
        prop_assert_eq!(&positions, &line);
        let steps = line.windows(2).map(|pair| pair[0].move_to(pair[1]).unwrap().1);
        prop_assert!(history.moves().eq(steps));
    }
}
