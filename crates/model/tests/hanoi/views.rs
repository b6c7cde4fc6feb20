//! The linked views and the legend.

use nimtower_core::hanoi::{Graph, Position, Spot, TowerPath};
use nimtower_core::random::Random;
use nimtower_model::hanoi::views::{self, Approach, Place, Stack, Trail};
use nimtower_model::hanoi::{Action, legend};
use proptest::prelude::*;

use crate::{Tab, history, setup};

#[test]
fn a_detour_is_not_taken_for_the_solution() {
    let place = |moves| {
        let place = Place::of(&history(&format!("disks=3&moves={moves}"))).unwrap();
        (place.count, place.approach)
    };
    assert_eq!(place("AC,AB,CB"), (3, Approach::Along));
    assert_eq!(place("AB,BC,AB,CA,AB"), (3, Approach::FromAside));
    let way_back = ["CA", "BC"].map(|it| it.parse().unwrap()).into();
    assert_eq!(place("AC,CB,AC"), (1, Approach::Astray { left_after: 1, way_back }));
    assert_eq!(Place::of(&history("pegs=4")), None);
}

#[test]
fn a_page_ends_with_the_history() {
    let history = history("disks=64&moves=auto18446744073709551615");
    let last: Vec<_> = views::page(&history, views::page_of(history.len())).collect();
    assert_eq!(last.len(), 15);
    for (number, disk, step) in last {
        assert_eq!(TowerPath::LEGEND.step(number as u64), Some((disk, step)));
    }
    assert_eq!([0, 1, 16, 17].map(views::page_of), [0, 0, 0, 1]);
}

#[test]
fn the_shown_calls_lead_down_to_the_move() {
    for (count, hidden) in [(1, 54), (0b1011 << 20, 34), (1 << 63, 0), (u64::MAX, 54)] {
        let stack = Stack::of(TowerPath::LEGEND, count);
        assert_eq!(stack.hidden, hidden);
        for [(caller, _), (call, is_second)] in stack.calls.array_windows() {
            assert_eq!(caller.calls().unwrap()[usize::from(*is_second)], *call);
        }
        let (call, _) = stack.calls.last().unwrap();
        assert_eq!(TowerPath::LEGEND.step(count), Some((call.disks(), call.trip())));
    }
}

#[test]
fn the_trail_follows_moves_and_jumps() {
    let mut history = history("rules=linear&disks=7&moves=auto2186");
    let (random, mut trail) = (&mut Random::new(5), Trail::default());
    for round in 0..60 {
        if round % 5 == 4 {
            history.seek(history.cursor().saturating_sub(random.below(90).into()));
        } else {
            let legal: Vec<_> =
                history.puzzle().variant().legal_moves(history.position()).collect();
            history.push(*random.pick(&legal).unwrap()).unwrap();
        }
        let counts = history.cursor().saturating_sub(2186)..=history.cursor();
        let expected: Vec<_> = counts.map(|count| history.position_at(count)).collect();
        assert_eq!(trail.follow(&history), expected);
    }
}

#[test]
fn pointer_and_arrow_keys_reach_every_node() {
    let puzzle = setup("disks=4").puzzle;
    let graph = Graph::new(puzzle.variant(), 4).unwrap();
    let mut reached: Vec<Position> = vec![puzzle.start()];
    for done in 0..81 {
        let from = reached[done];
        let Spot { across, down } = graph.spot(from);
        let near = views::nearest(graph, i32::from(across) * 100 + 40, i32::from(down) * 100 - 30);
        assert_eq!(near, Some(from));
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let next = views::beyond(graph, from, Spot { across, down });
            reached.extend(next.filter(|next| !reached.contains(next)));
        }
    }
}

#[test]
fn the_legend_jumps_along_the_solution_from_any_game() {
    for query in ["mode=legend", "mode=legend&moves=AC,AB"] {
        let mut tab = Tab::open(query);
        for count in [1 << 63, 0, u64::MAX, 12345] {
            tab.act(Action::Jump(count));
            assert_eq!(tab.model().position(), TowerPath::LEGEND.position(count));
        }
        tab.act(Action::Watch);
        tab.wait(3_000);
        assert_eq!(tab.reopen_from_work().model().position(), TowerPath::LEGEND.position(12348));
    }
    for stop in [0, 1, 512, legend::STOPS] {
        assert_eq!(legend::stop_of(legend::count_at(stop)), stop);
    }
    // 87 years, of which 21 were leap years.
    assert_eq!(legend::since_lucas(0), (87 * 365 + 21) * 86_400);
}

#[test]
fn move_numbers_are_read_to_the_last() {
    let last = ["18446744073709551615", "18.446.744.073.709.551.615", " 2^64 − 1"];
    assert_eq!(last.map(legend::read_count), [Some(u64::MAX); 3]);
    let thousand = ["1,000", "1 000", "10^3", "2^10-24", "999+1"];
    assert_eq!(thousand.map(legend::read_count), [Some(1000); 5]);
    for bad in ["", "-1", "1.5", "2^64", "18446744073709551616", "9^999", "1-2", "1-1+1", "x"] {
        assert_eq!(legend::read_count(bad), None, "{bad}");
    }
}

proptest! {
    #[test]
    fn any_text_is_a_move_number_or_none(text in "[0-9^+−,. x-]{0,30}") {
        if let Some(count) = legend::read_count(&text) {
            prop_assert_eq!(legend::read_count(&count.to_string()), Some(count));
        }
    }
}
