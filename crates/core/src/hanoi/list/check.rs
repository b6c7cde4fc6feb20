//! Plays a list through, and judges it.

use std::cmp::Ordering;

use super::{Listed, MoveList};
use crate::hanoi::{Distance, IllegalMove, Peg, Position, Puzzle};
use crate::work::Pace;

/// Units of work for one move.
const MOVE_COST: u64 = 5;

/// Why a listed move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The rules refuse it.
    Illegal(IllegalMove),
    /// The list names a disk that is not on top.
    WrongDisk {
        /// The list's disk.
        named: u8,
        /// The disk that would move.
        top: u8,
    },
}

/// How far a list gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The number of moves before the first fault.
    pub played: usize,
    /// The position after them.
    pub position: Position,
    /// Whether that is the goal.
    pub is_solved: bool,
    /// The first move that cannot be made.
    pub fault: Option<(Listed, Fault)>,
}

/// How a solution compares with the solver's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// No solution is shorter.
    Shortest,
    /// The solver has none shorter, and cannot prove that there is none.
    BestKnown,
    /// The solver needs this many moves fewer.
    Longer(u128),
}

impl Grade {
    /// Compares a solution of so many moves with the distance from its start.
    pub fn of(moves: u128, least: Distance) -> Self {
        match moves.saturating_sub(least.moves) {
            0 if least.exact => Self::Shortest,
            0 => Self::BestKnown,
            excess => Self::Longer(excess),
        }
    }
}

impl MoveList {
    /// Plays the list from the puzzle's start, up to its first fault.
    pub async fn check(&self, puzzle: &Puzzle, pace: &Pace) -> Verdict {
        let (mut position, mut played, mut fault) = (puzzle.start(), 0, None);
        for &listed in &self.moves {
            match listed.check(puzzle, position) {
                Ok(disk) => position = position.with(disk, listed.step.to),
                Err(found) => {
                    fault = Some((listed, found));
                    break;
                }
            }
            played += 1;
            pace.spend(MOVE_COST).await;
        }
        Verdict { played, position, is_solved: puzzle.goal().is_reached(position), fault }
    }

    /// The number of disks for which the list is written, if that is evidently not the puzzle's:
    /// without a fault, it moves a taller tower to any peg, or a smaller one to the goal.
    pub(super) async fn other_disks(&self, puzzle: &Puzzle, pace: &Pace) -> Option<u8> {
        let (variant, home) = (puzzle.variant(), puzzle.start().tower_peg()?);
        let mut position = Position::tower(home, variant.max_disks()).ok()?;
        let mut largest = 0;
        for listed in &self.moves {
            let disk = listed.check(puzzle, position).ok()?;
            (position, largest) = (position.with(disk, listed.step.to), largest.max(disk));
            pace.spend(MOVE_COST).await;
        }
        let goals: Vec<Peg> = puzzle.ends().filter_map(Position::tower_peg).collect();
        let has_arrived = |&goal: &Peg| (1..=largest).all(|disk| position.peg_of(disk) == goal);
        let is_other = match largest.cmp(&puzzle.disks()) {
            Ordering::Less => largest > 0 && goals.iter().any(has_arrived),
            Ordering::Equal => false,
            Ordering::Greater => !goals.is_empty() && has_arrived(&position.peg_of(largest)),
        };
        is_other.then_some(largest)
    }
}

impl Listed {
    fn check(self, puzzle: &Puzzle, position: Position) -> Result<u8, Fault> {
        match (self.disk, position.top(self.step.from)) {
            (Some(named), Some(top)) if named != top => Err(Fault::WrongDisk { named, top }),
            _ => (puzzle.variant().check(position, self.step)).map_err(Fault::Illegal),
        }
    }
}
