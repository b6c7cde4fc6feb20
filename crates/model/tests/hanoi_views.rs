//! The models of the linked views, the blind mode and the legend.

use nimtower_core::hanoi::{Graph, ListError, ListFormat, Position, Solver, Spot, TowerPath};
use nimtower_core::random::Random;
use nimtower_model::hanoi::blind::{self, Draft};
use nimtower_model::hanoi::views::{self, Stack, Trail};
use nimtower_model::hanoi::{Action, Game, History, Save, Setup, legend};
use nimtower_model::options::Options;
use nimtower_model::stored;
use proptest::prelude::*;

fn setup(query: &str) -> Setup {
    let (setup, problems) = Setup::read(&Options::from_query(query));
    assert_eq!(problems, []);
    setup
}

#[test]
fn a_page_ends_with_the_history() {
    let history = setup("disks=64&moves=auto18446744073709551615").history;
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
        assert_eq!(
            TowerPath::LEGEND.step(count),
            Some((call.disks(), call.trip()))
        );
    }
}

#[test]
fn the_trail_follows_moves_and_jumps() {
    let mut history = setup("rules=linear&disks=7&moves=auto2186").history;
    let (random, mut trail) = (&mut Random::new(5), Trail::default());
    for round in 0..60 {
        if round % 5 == 4 {
            history.seek(history.cursor().saturating_sub(random.below(90).into()));
        } else {
            let legal: Vec<_> = history
                .puzzle()
                .variant()
                .legal_moves(history.position())
                .collect();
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
        let near = views::nearest(
            graph,
            i32::from(across) * 100 + 40,
            i32::from(down) * 100 - 30,
        );
        assert_eq!(near, Some(from));
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let next = views::beyond(graph, from, Spot { across, down });
            reached.extend(next.filter(|next| !reached.contains(next)));
        }
    }
}

#[test]
fn a_list_runs_up_to_its_fault() {
    let run = |text: &str| blind::run(setup("disks=3").puzzle, text.into()).finish();
    let (history, report) = run("Title\nAC\nAB\nAB\nCB").unwrap();
    assert_eq!((history.to_string(), history.cursor()), ("AC,AB".into(), 0));
    assert_eq!(report.verdict.fault.unwrap().0.line, 4);
    assert_eq!(report.skipped.first, [1]);
    assert_eq!(run(" ").err(), Some(ListError::NoMoves));
}

#[test]
fn a_long_list_is_kept_as_a_count_while_it_agrees_with_the_solver() {
    let puzzle = setup("disks=13").puzzle;
    let moves = Solver::instant(&puzzle).unwrap().moves(puzzle.start());
    let text = ListFormat::Text.write(puzzle.start(), moves).finish() + "CA\nAC";
    let (history, report) = blind::run(puzzle, text.into()).finish().unwrap();
    assert_eq!(history.to_string(), "auto8191,CA,AC");
    assert!(report.verdict.is_solved);
}

#[test]
fn a_very_long_list_is_left_out_of_the_save() {
    let setup = setup("mode=blind&disks=3");
    for (extra, saved) in [("", 50_000), ("AB", 0)] {
        let text = "AB BA ".repeat(25_000) + extra;
        let (history, _) = blind::run(setup.puzzle, text.into()).finish().unwrap();
        let mut game = Game::new(&setup, 0);
        game.apply(Action::Load(history), 0).unwrap();
        let games = Save::of([&game].into_iter(), 0).restore(&setup, 0).unwrap();
        assert_eq!(games[0].history().len(), saved);
    }
}

#[test]
fn a_saved_draft_stays_readable() {
    let Draft { text } = stored::decode(include_str!("fixtures/hanoi-draft-v1.json")).unwrap();
    let spans = [1, 2].map(|line| blind::span_of_line(&text, line));
    assert_eq!(spans, [(0, 8), (9, 17)]);
}

#[test]
fn the_legend_jumps_along_the_solution_from_any_game() {
    for query in ["mode=legend", "mode=legend&moves=AC,AB"] {
        let mut game = Game::new(&setup(query), 0);
        for count in [1 << 63, 0, u64::MAX, 12345] {
            game.apply(legend::jump(game.history(), count), 0).unwrap();
            assert_eq!(game.position(), TowerPath::LEGEND.position(count));
        }
        let reopened = History::parse(*game.history().puzzle(), &game.history().made());
        assert_eq!(reopened.unwrap().position(), game.position());
    }
    for stop in [0, 1, 512, legend::STOPS] {
        assert_eq!(legend::stop_of(legend::count_at(stop)), stop);
    }
    // 87 years, of which 21 were leap years.
    assert_eq!(legend::since_lucas(0), (87 * 365 + 21) * 86_400);
}

#[test]
fn move_numbers_are_read_to_the_last() {
    let last = [
        "18446744073709551615",
        "18.446.744.073.709.551.615",
        " 2^64 − 1",
    ];
    assert_eq!(last.map(legend::read_count), [Some(u64::MAX); 3]);
    let thousand = ["1,000", "1 000", "10^3", "2^10-24", "999+1"];
    assert_eq!(thousand.map(legend::read_count), [Some(1000); 5]);
    for bad in [
        "",
        "-1",
        "1.5",
        "2^64",
        "18446744073709551616",
        "9^999",
        "1-2",
        "1-1+1",
        "x",
    ] {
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
