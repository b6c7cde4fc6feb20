//! The test: a program's moves for every size, and the one score that follows from them.

use nimtower_core::hanoi::{Goal, Move, Position, Puzzle};
use nimtower_core::work::{Job, Pace};

use super::{Fault, Setup, Sizes, Trace, Verdict};
use crate::hanoi::solvers;
use crate::outcome::Outcome;

const MOST_DISKS: u8 = 8;
/// A longer solution is kept, and so counts, only if it is the solver's.
const MAX_KEPT_MOVES: usize = 4000;
/// Units of work for finding or checking a move.
const MOVE_COST: u64 = 100;

/// What a program did for one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The very moves of the solver.
    AsSolver,
    Moves(Vec<Move>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub disks: u8,
    pub moves: u64,
    pub least: u64,
    pub is_solved: bool,
    /// Known only just after the test.
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exam {
    /// For the sizes that were tried.
    pub rows: Vec<Row>,
    pub outcome: Outcome,
    /// Its moves are the same for different numbers of disks.
    pub ignores_n: bool,
    /// It has made no move, and nothing calls the function of this name and line. Known only just
    /// after the test.
    pub uncalled: Option<(String, u32)>,
}

impl Setup {
    /// The same towers with 1 to 8 disks. A puzzle between other positions has only its own size.
    pub fn tested_puzzles(&self) -> Vec<Puzzle> {
        let puzzle = self.puzzle;
        let resized = |disks| {
            let tower = |position: Position| Position::tower(position.tower_peg()?, disks).ok();
            let goal = match puzzle.goal() {
                Goal::Position(goal) => Goal::Position(tower(goal)?),
                any @ Goal::AnyTowerExcept(_) => any,
            };
            Puzzle::new(puzzle.variant(), tower(puzzle.start())?, goal).ok()
        };
        let sizes = 1..=MOST_DISKS.min(puzzle.variant().exact_disks());
        let all: Option<_> = sizes.map(resized).collect();
        all.filter(|_| self.sizes == Sizes::All).unwrap_or_else(|| vec![puzzle])
    }

    /// With one size to test, running the program is its test.
    pub fn run_is_test(&self) -> bool {
        self.tested_puzzles().len() == 1
    }
}

impl Solution {
    pub(super) async fn of(trace: &Trace, pace: &Pace) -> Self {
        // Moves that reach the goal before an error would pass for a solution.
        let has_arrived = trace.puzzle.goal().is_reached(trace.end());
        if has_arrived && trace.verdict != Verdict::Solved {
            return Self::Moves(Vec::new());
        }
        let solver = pace.run(solvers::for_start(trace.puzzle)).await;
        let mut expected = solver.moves(trace.puzzle.start());
        let mut is_same = true;
        for &step in &trace.moves {
            is_same = is_same && expected.next() == Some(step);
            pace.spend(if is_same { MOVE_COST } else { 1 }).await;
        }
        match is_same && expected.next().is_none() {
            true => Self::AsSolver,
            false => Self::Moves(trace.moves.iter().take(MAX_KEPT_MOVES).copied().collect()),
        }
    }

    pub(crate) fn write_all(solutions: &[Self]) -> String {
        let write = |solution: &Self| match solution {
            Self::AsSolver => "auto".into(),
            Self::Moves(moves) if moves.is_empty() => "none".into(),
            Self::Moves(moves) => moves.iter().map(Move::to_string).collect::<String>(),
        };
        Vec::from_iter(solutions.iter().map(write)).join(",")
    }

    pub(crate) fn read_all(text: &str) -> Option<Vec<Self>> {
        let read = |text: &str| match text {
            "auto" => Some(Self::AsSolver),
            "none" => Some(Self::Moves(Vec::new())),
            _ if text.len() > 2 * MAX_KEPT_MOVES => None,
            _ => {
                let moves = (0..text.len()).step_by(2).map(|at| text.get(at..at + 2)?.parse().ok());
                moves.collect::<Option<_>>().map(Self::Moves)
            }
        };
        let solutions: Vec<_> = text.split(',').map(read).collect::<Option<_>>()?;
        (solutions.len() <= MOST_DISKS.into()).then_some(solutions)
    }
}

impl Exam {
    /// Replays the solutions. Each size scores the minimum as a percentage of its moves.
    pub(crate) fn of(setup: &Setup, solutions: Vec<Solution>) -> Job<Self> {
        let puzzles = setup.tested_puzzles();
        Job::new(|pace| async move {
            let mut rows = Vec::new();
            for (puzzle, solution) in puzzles.iter().zip(&solutions) {
                rows.push(Row::of(puzzle, solution, &pace).await);
            }
            let solved = || rows.iter().filter(|row| row.is_solved);
            let share =
                |row: &Row| (100 * row.least).checked_div(row.moves).unwrap_or(100).min(100);
            let outcome = Outcome {
                complete: solved().count() == puzzles.len(),
                score: (solved().map(share).sum::<u64>() / puzzles.len() as u64) as u8,
                moves: rows.iter().map(|row| u128::from(row.moves)).sum(),
                assisted: false,
            };
            let ignores_n = matches!(&solutions[..], [.., Solution::Moves(a), Solution::Moves(b)]
                if a == b && (1..MAX_KEPT_MOVES).contains(&a.len()));
            Self { rows, outcome, ignores_n, uncalled: None }
        })
    }
}

impl Row {
    async fn of(puzzle: &Puzzle, solution: &Solution, pace: &Pace) -> Self {
        let solver = pace.run(solvers::for_start(*puzzle)).await;
        let least = u64::try_from(solver.distance(puzzle.start()).moves).unwrap_or(u64::MAX);
        let least = least.min(u64::MAX / 100);
        let (moves, is_solved) = match solution {
            Solution::AsSolver => (least, least <= super::MAX_MOVES as u64),
            Solution::Moves(moves) => {
                let play = |position, &step| puzzle.variant().apply(position, step).ok();
                let end = moves.iter().try_fold(puzzle.start(), play);
                pace.spend(5 * moves.len() as u64).await;
                (moves.len() as u64, end.is_some_and(|end| puzzle.goal().is_reached(end)))
            }
        };
        Self { disks: puzzle.disks(), moves, least, is_solved, fault: None }
    }
}
