//! Coin-turning games.

use std::fmt::{self, Display, Formatter, Write};

use super::{Coin, IllegalMove, Move, SetupError};
use crate::nimber::Nimber;

/// The most rows on a board, and the most coins in a row.
pub const MAX_COINS_PER_SIDE: usize = 16;

/// A game in which a move turns coins over, of which the farthest goes from heads to tails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoinGame {
    /// `ruler`: turn any run of coins in one row.
    Ruler,
    /// `corners`: turn the four corners of a rectangle.
    Corners,
}

impl CoinGame {
    /// The Grundy value of a board whose only head is `coin`. Any board is the sum of its heads.
    ///
    /// ```
    /// use nimtower_core::impartial::{Coin, CoinGame};
    /// use nimtower_core::nimber::Nimber;
    ///
    /// let coin = Coin { row: 2, column: 3 };
    /// assert_eq!(CoinGame::Ruler.value(coin), Nimber(4));
    /// assert_eq!(CoinGame::Corners.value(coin), Nimber(2) * Nimber(3));
    /// ```
    pub fn value(self, coin: Coin) -> Nimber {
        match self {
            Self::Ruler => Nimber(1 << coin.column.trailing_ones()),
            Self::Corners => Nimber(coin.row.into()) * Nimber(coin.column.into()),
        }
    }

    /// The moves whose farthest coin is `far`, each with the nim-sum of the coins that it turns.
    pub(super) fn moves_from(self, far: Coin) -> Vec<(Move, Nimber)> {
        let value = |row, column| self.value(Coin { row, column });
        let mut moves = Vec::new();
        match self {
            Self::Ruler => {
                let (row, last, mut turned) = (far.row, far.column, Nimber(0));
                for first in (0..=last).rev() {
                    turned += value(row, first);
                    moves.push((Move::Run { row, first, last }, turned));
                }
            }
            Self::Corners => {
                for row in (0..far.row).rev() {
                    for column in (0..far.column).rev() {
                        // By the distributive law, the four products add up to this one.
                        let turned = value(row ^ far.row, column ^ far.column);
                        let near = Coin { row, column };
                        moves.push((Move::Corners { near, far }, turned));
                    }
                }
            }
        }
        moves
    }
}

/// A board of coins. In Ruler, each row is a game of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coins {
    game: CoinGame,
    rows: Vec<Vec<bool>>,
}

impl Coins {
    /// A board of these rows, with `true` for heads.
    pub fn new(game: CoinGame, rows: Vec<Vec<bool>>) -> Result<Self, SetupError> {
        let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
        if rows.len().max(longest) > MAX_COINS_PER_SIDE {
            Err(SetupError::TooManyCoins)
        } else if rows.is_empty() || rows.iter().any(Vec::is_empty) {
            Err(SetupError::Empty)
        } else if game == CoinGame::Corners && rows.iter().any(|row| row.len() < longest) {
            Err(SetupError::UnevenRows)
        } else {
            Ok(Self { game, rows })
        }
    }

    /// Reads `H` and `T` in either case, with `/` between rows. Spaces are skipped.
    pub fn parse(text: &str, game: CoinGame) -> Result<Self, SetupError> {
        let mut rows = Vec::new();
        for line in text.split('/').take(MAX_COINS_PER_SIDE + 1) {
            let mut row = Vec::new();
            for letter in line.chars() {
                match letter {
                    'H' | 'h' => row.push(true),
                    'T' | 't' => row.push(false),
                    _ if letter.is_whitespace() => {}
                    _ => return Err(SetupError::NotACoin),
                }
            }
            rows.push(row);
        }
        Self::new(game, rows)
    }

    /// The game that is played on the board.
    pub fn game(&self) -> CoinGame {
        self.game
    }

    /// The rows, with `true` for heads.
    pub fn rows(&self) -> &[Vec<bool>] {
        &self.rows
    }

    /// The coins that show heads, row by row.
    pub fn heads(&self) -> impl Iterator<Item = Coin> {
        (0..).zip(&self.rows).flat_map(|(row, coins)| {
            let columns = (0..).zip(coins);
            columns.filter_map(move |(column, heads)| heads.then_some(Coin { row, column }))
        })
    }

    pub(super) fn nim_sum(&self) -> Nimber {
        self.heads().map(|coin| self.game.value(coin)).sum()
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.heads().flat_map(|coin| self.game.moves_from(coin));
        moves.map(|(step, _)| step)
    }

    pub(super) fn check(&self, step: Move) -> Result<(), IllegalMove> {
        let (far, has_shape) = match (self.game, step) {
            (CoinGame::Ruler, Move::Run { row, first, last }) => {
                (Coin { row, column: last }, first <= last)
            }
            (CoinGame::Corners, Move::Corners { near, far }) => {
                (far, near.row < far.row && near.column < far.column)
            }
            _ => return Err(IllegalMove::WrongGame),
        };
        let row = self.rows.get(far.row as usize);
        match row.and_then(|row| row.get(far.column as usize)) {
            None => Err(IllegalMove::NoSuchCoin),
            Some(_) if !has_shape => Err(IllegalMove::Shape),
            Some(false) => Err(IllegalMove::NotHeads),
            Some(true) => Ok(()),
        }
    }

    /// Makes a move that has passed [`check`](Self::check).
    pub(super) fn apply(&mut self, step: Move) {
        for (row, coins) in (0..).zip(&mut self.rows) {
            for (column, heads) in (0..).zip(coins) {
                *heads ^= step.turns(Coin { row, column });
            }
        }
    }
}

impl Display for Coins {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for (index, row) in self.rows.iter().enumerate() {
            if index > 0 {
                out.write_char('/')?;
            }
            for &heads in row {
                out.write_char(if heads { 'H' } else { 'T' })?;
            }
        }
        Ok(())
    }
}
