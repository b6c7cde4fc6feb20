//! What a player is asked to do.

mod change;
mod read;
mod write;

pub use change::{BadEntry, Change, Field};
use nimtower_core::hanoi::{Player, Puzzle, Rules};
pub use read::{Why, read};
pub use write::{puzzle_options, spell, spell_goal};

use crate::career::Stop;
use crate::options::{Keyword, keywords};

pub const OPTIONS: &[&str] = &[
    "level",
    "daily",
    "mode",
    "rules",
    "pegs",
    "start",
    "disks",
    "goal",
    "seed",
    "moves",
    "views",
    "max-moves",
    "max-seconds",
    "opponent",
    "first",
    "beat",
    "panel",
    "help",
    "clock",
    "list",
];

const USUAL_DISKS: u8 = 4;
/// A year.
const MOST_SECONDS: u64 = 365 * 24 * 60 * 60;

keywords! {
    pub enum Mode {
        Solo = "solo",
        Blind = "blind",
        Race = "race",
        Duel = "duel",
        Legend = "legend",
    }
}

keywords! {
    /// A picture of the game that stands beside the board.
    pub enum View {
        Moves = "moves",
        Recursion = "recursion",
        Binary = "binary",
        Graph = "graph",
    }
}

keywords! {
    pub enum Opponent {
        Perfect = "perfect",
        Human = "human",
    }
}

keywords! {
    pub enum First {
        You = "you",
        Opponent = "opponent",
    }
}

impl Keyword for Rules {
    const NAMES: &'static [(&'static str, Self)] = &[
        (Self::Classic.name(), Self::Classic),
        (Self::Cyclic.name(), Self::Cyclic),
        (Self::Linear.name(), Self::Linear),
        (Self::Triangle.name(), Self::Triangle),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub puzzle: Puzzle,
    /// What the start was drawn from, if it is random.
    pub seed: Option<u64>,
    pub views: Vec<View>,
    pub max_moves: Option<u64>,
    pub max_seconds: Option<u64>,
    pub opponent: Opponent,
    pub first: First,
    /// The level or daily puzzle that this is.
    pub stop: Option<Stop>,
    /// The number of moves that a challenger needed.
    pub beat: Option<u64>,
}

impl Setup {
    /// One player, and no limits.
    pub fn solo(puzzle: Puzzle) -> Self {
        Self {
            mode: Mode::Solo,
            puzzle,
            seed: None,
            views: Vec::new(),
            max_moves: None,
            max_seconds: None,
            opponent: Opponent::Perfect,
            first: First::You,
            stop: None,
            beat: None,
        }
    }

    pub fn at(stop: Stop) -> Self {
        Self { stop: Some(stop), ..Self::solo(stop.puzzle()) }
    }

    /// The same game, with a random start written out.
    #[must_use]
    pub fn pinned(self) -> Self {
        Self { seed: None, ..self }
    }

    /// The side that the computer plays, if this is a duel against it.
    pub fn computer(&self) -> Option<Player> {
        let plays = self.mode == Mode::Duel && self.opponent == Opponent::Perfect;
        plays.then_some(match self.first {
            First::You => Player::Second,
            First::Opponent => Player::First,
        })
    }

    pub fn board_count(&self) -> usize {
        if self.mode == Mode::Race { 2 } else { 1 }
    }
}
