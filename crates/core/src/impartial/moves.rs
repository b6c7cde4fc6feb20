//! Moves and their notation.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::{ParseMoveError, whole_number};

/// The place of a coin. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coin {
    /// Its row.
    pub row: u32,
    /// Its place in the row.
    pub column: u32,
}

/// A move in any game. Its fields count from 0; its notation counts as the game's theory does.
///
/// | Notation | Move |
/// | --- | --- |
/// | `2:1` | Leave 1 token of the second heap |
/// | `1:4+2` | Leave heaps of 4 and 2 of the first heap, and take what lies between |
/// | `3-6`, `2:3-6` | Ruler: turn the third to sixth coin of the first, or second, row |
/// | `0.1-2.3` | Turning Corners: turn the corners of rows 0 and 2, columns 1 and 3 |
///
/// ```
/// use nimtower_core::impartial::Move;
///
/// assert_eq!("1:4+2".parse(), Ok(Move::Heap { heap: 0, left: 4, right: 2 }));
/// assert_eq!(Move::Run { row: 0, first: 2, last: 5 }.to_string(), "3-6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes the tokens between the first `left` and the last `right` of a heap.
    Heap {
        /// The heap's place on the board.
        heap: u32,
        /// The tokens that stay at its start.
        left: u32,
        /// The tokens that stay at its end.
        right: u32,
    },
    /// Turns a run of coins.
    Run {
        /// Their row.
        row: u32,
        /// The column of the first.
        first: u32,
        /// The column of the last, which must show heads.
        last: u32,
    },
    /// Turns the four corners of a rectangle.
    Corners {
        /// The corner nearest to the origin.
        near: Coin,
        /// The opposite corner, which must show heads.
        far: Coin,
    },
}

impl Move {
    /// Whether the move turns `coin` over.
    pub fn turns(self, coin: Coin) -> bool {
        match self {
            Self::Heap { .. } => false,
            Self::Run { row, first, last } => {
                coin.row == row && (first..=last).contains(&coin.column)
            }
            Self::Corners { near, far } => {
                [near.row, far.row].contains(&coin.row)
                    && [near.column, far.column].contains(&coin.column)
            }
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        read(text).ok_or(ParseMoveError)
    }
}

fn read(text: &str) -> Option<Move> {
    let index = |text| whole_number(text)?.checked_sub(1);
    let coin = |text: &str| {
        let (row, column) = text.split_once('.')?;
        let (row, column) = (whole_number(row)?, whole_number(column)?);
        Some(Coin { row, column })
    };
    Some(match text.split_once('-') {
        Some((near, far)) if near.contains('.') => {
            Move::Corners { near: coin(near)?, far: coin(far)? }
        }
        Some((start, last)) => {
            let (row, first) = start.split_once(':').unwrap_or(("1", start));
            let (row, first, last) = (index(row)?, index(first)?, index(last)?);
            Move::Run { row, first, last }
        }
        None => {
            let (heap, parts) = text.split_once(':')?;
            let (left, right) = parts.split_once('+').unwrap_or((parts, "0"));
            let (heap, left, right) = (index(heap)?, whole_number(left)?, whole_number(right)?);
            Move::Heap { heap, left, right }
        }
    })
}

impl Display for Move {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let number = |index: u32| u64::from(index) + 1;
        match *self {
            Self::Heap { heap, left, right } => {
                write!(out, "{}:{left}", number(heap))?;
                if right > 0 {
                    write!(out, "+{right}")?;
                }
                Ok(())
            }
            Self::Run { row, first, last } => {
                if row > 0 {
                    write!(out, "{}:", number(row))?;
                }
                write!(out, "{}-{}", number(first), number(last))
            }
            Self::Corners { near, far } => write!(out, "{near}-{far}"),
        }
    }
}

impl Display for Coin {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.row, self.column)
    }
}
