//! Personal bests, one pair for each puzzle.

use miniserde::{Deserialize, Serialize};
use nimtower_core::hanoi::Puzzle;

use super::puzzle_options;
use crate::stored::Stored;

/// The fewest moves and the shortest time, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub moves: u64,
    pub millis: u64,
}

impl Stored for Best {
    const VERSION: u32 = 1;
}

impl Best {
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        Self {
            moves: self.moves.min(other.moves),
            millis: self.millis.min(other.millis),
        }
    }

    /// The name to save under.
    pub fn name(puzzle: &Puzzle) -> String {
        format!("best/{}", puzzle_options(puzzle).to_query())
    }

    /// Whether a storage key, without the prefix that all share, holds a best.
    pub fn is_key(key: &str) -> bool {
        key.starts_with("hanoi/") && key.split('/').nth(2) == Some("best")
    }
}
