//! What the linked views show.

use std::collections::HashSet;

use nimtower_core::hanoi::{Peg::*, *};

use crate::oracle::*;

type Call = (u8, Move);

/// The textbook's recursion, which notes its stack at each move.
fn recurse(disks: u8, [from, to, spare]: [Peg; 3], stack: &[Call], stacks: &mut Vec<Vec<Call>>) {
    if disks > 0 {
        let stack = [stack, &[(disks, Move { from, to })]].concat();
        recurse(disks - 1, [from, spare, to], &stack, stacks);
        stacks.push(stack.clone());
        recurse(disks - 1, [spare, to, from], &stack, stacks);
    }
}

fn path(puzzle: &Puzzle) -> TowerPath {
    TowerPath::all(puzzle).next().unwrap()
}

#[test]
fn the_call_stack_is_that_of_the_recursion() {
    let (path, mut stacks) = (path(&puzzle(Rules::Classic, 3, "CCCCCC", "BBBBBB")), vec![]);
    recurse(6, [C, B, A], &[], &mut stacks);
    assert_eq!(path.length(), stacks.len() as u64);
    for (number, stack) in (1..).zip(stacks) {
        let calls = path.call_stack(number).map(|call| (call.disks(), call.trip()));
        assert_eq!(calls.collect::<Vec<_>>(), stack);
        assert_eq!(path.step(number).as_ref(), stack.last());
        let disk = disk_of_move(number);
        assert_eq!(disk, stack.last().unwrap().0);
        assert_eq!(gray_code(number) ^ gray_code(number - 1), 1 << (disk - 1));
    }
    assert_eq!(path.call_stack(0).collect::<Vec<_>>(), [path]);
    assert_eq!((path.step(0), path.step(64)), (None, None));
}

#[test]
fn alternating_with_the_smallest_disk_gives_the_same_moves() {
    for disks in 1..=6 {
        let path = path(&tower(Rules::Classic, 3, disks));
        let round = path.round_of_smallest();
        for count in 0..path.length() {
            let (position, turn) = (path.position(count), count as usize / 2);
            let legal = Variant::CLASSIC.legal_moves(position);
            let expected: Vec<_> = match count % 2 {
                0 => vec![Move::new(round[turn % 3], round[(turn + 1) % 3])],
                _ => legal.filter(|step| step.from != position.peg_of(1)).collect(),
            };
            assert_eq!(expected, [path.step(count + 1).unwrap().1]);
        }
    }
}

#[test]
fn only_positions_on_a_shortest_path_have_a_count() {
    let start = at("AAAA");
    for (goal, count) in [(Goal::Position(at("CCCC")), 16), (Goal::any(start), 31)] {
        let puzzle = Puzzle::new(Variant::CLASSIC, start, goal).unwrap();
        let (solver, positions) = (solve(&puzzle), all_positions(Variant::CLASSIC, 4));
        let found = |position| Some((position, TowerPath::through(&puzzle, position)?.1));
        let on_path: Vec<_> = positions.into_iter().filter_map(found).collect();
        assert_eq!(on_path.len(), count);
        for (position, made) in on_path {
            assert_eq!(solver.distance(position).moves, u128::from(15 - made));
        }
    }
    for other in [
        tower(Rules::Cyclic, 3, 3),
        tower(Rules::Classic, 4, 3),
        puzzle(Rules::Classic, 3, "BA", "CC"),
        puzzle(Rules::Classic, 3, "AA", "BC"),
        puzzle(Rules::Classic, 3, "AA", "AA"),
    ] {
        assert_eq!(TowerPath::all(&other).count(), 0);
    }
}

#[test]
fn the_legend_agrees_with_the_solver() {
    let puzzle = tower(Rules::Classic, 3, 64);
    let solver = solve(&puzzle);
    for count in [0, 1, (1 << 53) + 1, 1 << 63, 0xdead_beef_0bad_cafe, u64::MAX] {
        let position = solver.position_after(puzzle.start(), count.into());
        assert_eq!(TowerPath::LEGEND.position(count), position);
        assert_eq!(TowerPath::LEGEND.count_at(position), Some(count));
    }
    assert_eq!(TimeSpan::new(u64::MAX).years, 584_542_046_090);
    let span = TimeSpan::new(2 * TimeSpan::YEAR + 3 * 86_400 + 4 * 3600 + 5 * 60 + 6);
    let parts = [span.years, span.days, span.hours, span.minutes, span.seconds];
    assert_eq!(parts, [2, 3, 4, 5, 6]);
}

#[test]
fn every_move_joins_neighbours_in_the_triangle() {
    for disks in 1..=MAX_GRAPH_DISKS {
        let graph = Graph::new(Variant::CLASSIC, disks).unwrap();
        let spots: HashSet<_> = graph.positions().map(|at| graph.spot(at)).collect();
        assert_eq!(spots.len(), 3usize.pow(disks.into()));
        assert_eq!(graph.edges().count(), (3 * spots.len() - 3) / 2);
        for [from, to] in graph.edges().map(|edge| edge.map(|at| graph.spot(at))) {
            let gap = (from.across.abs_diff(to.across), from.down.abs_diff(to.down));
            assert!(matches!(gap, (2, 0) | (1, 1)));
        }
        let path = path(&tower(Rules::Classic, 3, disks));
        for down in 0..=graph.side() {
            let spot = graph.spot(path.position(down as u64));
            assert_eq!(spot, Spot { across: down, down });
        }
    }
}

#[test]
fn the_graph_follows_the_rules_and_has_limits() {
    let edges = |rules| Graph::new(variant(rules, 3), 3).unwrap().edges().count();
    assert_eq!(Rules::ALL.map(edges), [39, 39, 26, 39]);
    assert_eq!(Graph::new(Variant::CLASSIC, MAX_GRAPH_DISKS + 1), None);
    assert_eq!(Graph::new(variant(Rules::Classic, 4), 2), None);
}
