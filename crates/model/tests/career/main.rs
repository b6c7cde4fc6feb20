//! Levels, the daily puzzle, and what is kept of them.

mod daily;
mod levels;
mod play;
mod progress;
#[path = "../support/tab.rs"]
mod tab;

use std::collections::{HashSet, VecDeque};

use nimtower_core::hanoi::Puzzle;

/// The fewest moves, by breadth-first search and so without the solver. The largest disk may move
/// at most `most_of_largest` times, if that is given.
fn fewest_moves(puzzle: &Puzzle, most_of_largest: Option<u8>) -> Option<u64> {
    let largest = puzzle.disks();
    let mut seen = HashSet::from([(puzzle.start(), most_of_largest)]);
    let mut queue = VecDeque::from([(puzzle.start(), most_of_largest, 0)]);
    while let Some((position, left, moves)) = queue.pop_front() {
        if puzzle.goal().is_reached(position) {
            return Some(moves);
        }
        for (_, next) in puzzle.variant().successors(position) {
            let cost = u8::from(next.peg_of(largest) != position.peg_of(largest));
            if left.is_none_or(|left| left >= cost) {
                let left = left.map(|left| left - cost);
                if seen.insert((next, left)) {
                    queue.push_back((next, left, moves + 1));
                }
            }
        }
    }
    None
}

/// A puzzle as a line of the files that pin them.
fn spell(puzzle: &Puzzle) -> String {
    let (variant, end) = (puzzle.variant(), puzzle.ends().next().unwrap());
    format!("{} {} {} {end}", variant.rules().name(), variant.peg_count(), puzzle.start())
}
