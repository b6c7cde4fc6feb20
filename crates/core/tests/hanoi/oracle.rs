//! Slow and obvious definitions to check against, and shorthands for set-ups.

use std::collections::{HashMap, VecDeque};

use nimtower_core::hanoi::{
    Goal, ListError, Move, MoveList, Position, Puzzle, Rules, Solver, Variant,
};

pub fn variant(rules: Rules, pegs: u8) -> Variant {
    Variant::new(rules, pegs).unwrap()
}

pub fn at(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn puzzle(rules: Rules, pegs: u8, start: &str, goal: &str) -> Puzzle {
    Puzzle::new(variant(rules, pegs), at(start), Goal::Position(at(goal))).unwrap()
}

pub fn tower(rules: Rules, pegs: u8, disks: u8) -> Puzzle {
    Puzzle::tower(variant(rules, pegs), disks).unwrap()
}

pub fn steps(list: &str) -> Vec<Move> {
    let names = list.split_terminator(',');
    names.map(|name| name.parse().unwrap()).collect()
}

pub fn read(text: impl Into<Vec<u8>>) -> Result<MoveList, ListError> {
    MoveList::read(text).finish()
}

pub fn solve(puzzle: &Puzzle) -> Solver {
    Solver::search(puzzle).finish()
}

pub fn spell<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(",")
}

pub fn all_positions(variant: Variant, disks: u8) -> Vec<Position> {
    (1..=disks).fold(vec![at("A").for_disks(disks).unwrap()], |positions, disk| {
        let spread = |position: Position| variant.pegs().map(move |peg| position.with(disk, peg));
        positions.into_iter().flat_map(spread).collect()
    })
}

/// The distance from every position to a solved one.
pub fn breadth_first(puzzle: &Puzzle) -> HashMap<Position, u128> {
    let positions = all_positions(puzzle.variant(), puzzle.disks());
    let mut leading_to: HashMap<Position, Vec<Position>> = HashMap::new();
    for &position in &positions {
        for (_, next) in puzzle.variant().successors(position) {
            leading_to.entry(next).or_default().push(position);
        }
    }
    let solved = positions.into_iter().filter(|&at| puzzle.goal().is_reached(at));
    let mut queue: VecDeque<_> = solved.map(|position| (position, 0)).collect();
    let mut distances: HashMap<_, _> = queue.iter().copied().collect();
    while let Some((position, distance)) = queue.pop_front() {
        for &earlier in &leading_to[&position] {
            distances.entry(earlier).or_insert_with(|| {
                queue.push_back((earlier, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// Follows up to `limit` hints. Each must be legal, gain one move, and agree with a jump there.
pub fn follow_hints(solver: &Solver, puzzle: &Puzzle, start: Position, limit: u128) {
    let total = solver.distance(start);
    let mut position = start;
    for count in 1..=total.moves.min(limit) {
        let hint = solver.next_move(position).unwrap();
        position = puzzle.variant().apply(position, hint).unwrap();
        let left = solver.distance(position);
        assert_eq!(left.moves, total.moves - count, "{puzzle:?} from {start} at {position}");
        assert!(left.exact || !total.exact, "{puzzle:?} from {start} at {position}");
        assert_eq!(solver.position_after(start, count), position, "{puzzle:?} from {start}");
    }
    let end = solver.position_after(start, total.moves);
    assert!(puzzle.goal().is_reached(end));
    assert_eq!(solver.next_move(end), None);
}

/// The rows of a reference table, without its comment and header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(2).map(|line| line.split('\t').collect())
}
