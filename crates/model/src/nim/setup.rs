//! What is asked of the player.

use nimtower_core::impartial::{HeapGame, Position, Strength};

use super::board::Board;
use super::rules::{Rules, join};
use super::sheet::Sheet;
use super::strip::Strip;
use crate::options::{Keyword, keywords};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strength),
    Human,
}

impl Opponent {
    pub const PERFECT: Self = Self::Computer(Strength::Perfect);
    pub const EASY: Self = Self::Computer(Strength::Easy);
}

impl Keyword for Opponent {
    const NAMES: &'static [(&'static str, Self)] =
        &[("perfect", Self::PERFECT), ("easy", Self::EASY), ("human", Self::Human)];
}

keywords! {
    pub enum Side {
        You = "you",
        Opponent = "opponent",
    }
}

impl Side {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Opponent,
            Self::Opponent => Self::You,
        }
    }
}

/// What is open from the start. It changes neither the game nor where that is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Views {
    pub analysis: bool,
    pub plot: bool,
    pub strip: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub start: Board,
    pub opponent: Opponent,
    pub first: Side,
    /// None plays like 0, but lets an easy opponent draw one.
    pub seed: Option<u64>,
    /// In place of a game, the Grundy values of the heaps up to this one are to be filled in.
    pub fill: Option<u32>,
    pub views: Views,
}

impl Setup {
    /// The set-up as it is handed out, without what its author was looking at.
    #[must_use]
    pub fn without_views(self) -> Self {
        let views = Views::default();
        Self { views, ..self }
    }

    /// Whether "you" can't win: there is no move, or the game is lost against a computer that
    /// never errs.
    pub fn is_hopeless(&self) -> bool {
        let is_lost = self.start.mover_wins() != (self.first == Side::You);
        let is_forced = match self.opponent {
            Opponent::PERFECT => true,
            Opponent::Computer(_) => self.start.is_over(),
            Opponent::Human => false,
        };
        self.fill.is_none() && is_lost && is_forced
    }

    /// A board of this game as the option `heaps`, `coins` or `tokens` spells it.
    pub fn spell(&self, board: &Board) -> String {
        match board {
            Board::Tray(tray) => match tray.position() {
                Position::Heaps(heaps) => heaps.to_text(self.rules.heap_game()),
                Position::Coins(coins) => coins.to_string(),
            },
            Board::Wythoff(queen) => join(queen.heaps(), ","),
            Board::Chomp(bar) => join(bar.rows(), ","),
            Board::Graph(graph) => graph.spell_tokens(),
        }
    }

    /// The games that have a strip and a plot.
    pub fn sequence_games(&self) -> Vec<HeapGame> {
        match (&self.rules, self.fill) {
            (Rules::Heaps(_), None) => self.start.heap_games(),
            _ => Vec::new(),
        }
    }

    /// The strip to fill in, if that is what is asked.
    pub fn sheet(&self, answers: &[u32]) -> Option<Sheet> {
        let strip = Strip::new(self.rules.heap_game(), self.fill?);
        Some(Sheet::new(strip, answers))
    }
}
