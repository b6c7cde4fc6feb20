//! The Tower of Hanoi: positions, rules and solvers.
//!
//! Disks are numbered from 1, the smallest.
//!
//! ```
//! use nimtower_core::hanoi::{Goal, Puzzle, Solver, Variant};
//!
//! let puzzle = Puzzle::new(Variant::CLASSIC, "BBA".parse()?, Goal::Position("AAB".parse()?))?;
//! let solver = Solver::search(&puzzle).finish();
//! assert_eq!(solver.distance(puzzle.start()).moves, 5);
//!
//! let moves: Vec<_> = solver.moves(puzzle.start()).map(|step| step.to_string()).collect();
//! assert_eq!(moves, ["AC", "BC", "BA", "CA", "CB"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Makes error types usable with `?`. The core has no prose, so they print as their names.
macro_rules! error_by_name {
    ($($error:ty),+) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Debug::fmt(self, out)
            }
        }

        impl std::error::Error for $error {}
    )+};
}

mod duel;
mod graph;
mod list;
mod peg;
mod position;
mod puzzle;
mod rules;
mod solver;
mod tower_path;

pub use duel::{Duel, DuelEnd, DuelError, DuelSolver, IllegalDuelMove, Player, Prospect};
pub use graph::{Graph, MAX_GRAPH_DISKS, Spot};
pub use list::{
    Fault, Flaw, Grade, Interpretation, ListError, ListForm, ListFormat, Listed, MAX_LIST_BYTES,
    MAX_LIST_MOVES, MoveList, Proposal, Question, ReadError, Reading, Skipped, Verdict,
    decode_list,
};
pub use peg::{MAX_PEGS, MIN_PEGS, Move, NotationError, Peg};
pub use position::{MAX_DISKS, Position, PositionError};
pub use puzzle::{Goal, Puzzle, PuzzleError};
pub use rules::{IllegalMove, Rules, Variant, VariantError};
pub use solver::{Distance, Solver, SubGoal, frame_stewart};
pub use tower_path::{TimeSpan, TowerPath, disk_of_move, gray_code};
