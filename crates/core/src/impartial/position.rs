//! A position of any game, and the computer's choice in it.

use super::analysis::ValueTables;
use super::{Analysis, Coins, Heaps, IllegalMove, Move, Rule};
use crate::nimber::Nimber;
use crate::random::Random;

/// A board of heaps or of coins. It does not say whose turn it is: both players have the same moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// A sum of heap games, or misère Nim.
    Heaps(Heaps),
    /// Ruler or Turning Corners.
    Coins(Coins),
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Wins whenever that is possible, and otherwise plays for time.
    Perfect,
    /// Sees a move that wins at once, and otherwise moves at random.
    Easy,
}

impl Position {
    /// All legal moves. Of two heap moves that mirror each other, only the one that leaves more on
    /// the left is listed.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Heaps(heaps) => heaps.moves().collect(),
            Self::Coins(coins) => coins.moves().collect(),
        }
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Heaps(heaps) => heaps.moves().next().is_none(),
            Self::Coins(coins) => coins.moves().next().is_none(),
        }
    }

    /// Whether the last move loses.
    pub fn is_misere(&self) -> bool {
        matches!(self, Self::Heaps(heaps) if heaps.is_misere())
    }

    /// Checks a move against the rules.
    pub fn check(&self, step: Move) -> Result<(), IllegalMove> {
        match self {
            Self::Heaps(heaps) => heaps.check(step),
            Self::Coins(coins) => coins.check(step),
        }
    }

    /// Makes a move. A refused one changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        self.check(step)?;
        match self {
            Self::Heaps(heaps) => heaps.apply(step),
            Self::Coins(coins) => coins.apply(step),
        }
        Ok(())
    }

    /// The position that a move leads to.
    pub fn after(&self, step: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(step).map(|()| next)
    }

    /// The nim-sum of the components' values. This is quicker than a whole analysis.
    pub fn nim_sum(&self) -> Nimber {
        match self {
            Self::Heaps(board) => ValueTables::new(board.heaps()).sum(board.heaps()),
            Self::Coins(board) => board.nim_sum(),
        }
    }

    /// Whether the player to move can force a win, or has won already.
    pub fn mover_wins(&self) -> bool {
        let rule = match self {
            Self::Heaps(board) => Rule::for_heaps(board.is_misere(), board.large_heaps()),
            Self::Coins(_) => Rule::Normal,
        };
        self.nim_sum() != rule.losing_sum()
    }

    /// The values of the components, who wins, and how.
    pub fn analysis(&self) -> Analysis {
        match self {
            Self::Heaps(heaps) => Analysis::of_heaps(heaps),
            Self::Coins(coins) => Analysis::of_coins(coins),
        }
    }

    /// The computer's move, unless the game is over.
    ///
    /// ```
    /// use nimtower_core::impartial::{Heaps, Position, Strength};
    /// use nimtower_core::random::Random;
    ///
    /// let position = Position::Heaps(Heaps::parse("4", &"subtract:2,3".parse()?)?);
    /// let choice = position.choose(Strength::Perfect, &mut Random::new(1));
    /// assert_eq!(choice, Some("1:1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&self, strength: Strength, random: &mut Random) -> Option<Move> {
        let winning = self.analysis().winning_moves;
        let ends_game = |step: &Move| self.after(*step).is_ok_and(|next| next.is_over());
        if let Some(last) = winning.iter().copied().find(ends_game) {
            return Some(last);
        }
        let candidates = match strength {
            Strength::Easy => self.moves(),
            Strength::Perfect if winning.is_empty() => self.slowest_moves(),
            Strength::Perfect => winning,
        };
        random.pick(&candidates).copied()
    }

    /// The moves that take the fewest tokens, which leaves the most room for a mistake.
    fn slowest_moves(&self) -> Vec<Move> {
        let taken = |step: &Move| match (self, *step) {
            (Self::Heaps(board), Move::Heap { heap, left, right }) => {
                board.heaps()[heap as usize].size - left - right
            }
            _ => 0,
        };
        let mut moves = self.moves();
        let fewest = moves.iter().map(taken).min();
        moves.retain(|step| Some(taken(step)) == fewest);
        moves
    }
}
