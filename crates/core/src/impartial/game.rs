//! The names of all games.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::{CoinGame, GameError, HeapGame, OctalCode, SubtractionSet, whole_number};

/// Any game of this module. Names ignore letter case and surrounding spaces.
///
/// ```
/// use nimtower_core::impartial::{CoinGame, Game, HeapGame};
///
/// assert_eq!("Ruler".parse(), Ok(Game::Coins(CoinGame::Ruler)));
/// assert_eq!("0.77".parse(), Ok(Game::Heaps(HeapGame::kayles())));
/// assert_eq!("subtract:4, 1, 3".parse::<Game>()?.to_string(), "subtract:1,3,4");
/// # Ok::<(), nimtower_core::impartial::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    /// A heap game under normal play: whoever cannot move loses.
    Heaps(HeapGame),
    /// `misere`: Nim in which whoever takes the last token loses.
    Misere,
    /// A coin-turning game under normal play.
    Coins(CoinGame),
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        let name = text.trim().to_ascii_lowercase();
        Ok(match name.as_str() {
            "nim" => Self::Heaps(HeapGame::Nim),
            "kayles" => Self::Heaps(HeapGame::kayles()),
            "dawson" => Self::Heaps(HeapGame::dawson()),
            "grundy" => Self::Heaps(HeapGame::Grundy),
            "misere" | "misère" => Self::Misere,
            "ruler" => Self::Coins(CoinGame::Ruler),
            "corners" => Self::Coins(CoinGame::Corners),
            name => Self::Heaps(match name.strip_prefix("subtract") {
                Some(amounts) => HeapGame::Subtraction(subtraction_set(amounts)?),
                None => HeapGame::Octal(octal_code(name)?),
            }),
        })
    }
}

fn subtraction_set(text: &str) -> Result<SubtractionSet, GameError> {
    let list = text.trim().strip_prefix(':').ok_or(GameError::Amount)?;
    SubtractionSet::new(list.split(',').map(|item| whole_number(item).unwrap_or(0)))
}

fn octal_code(text: &str) -> Result<OctalCode, GameError> {
    if !text.starts_with(|first: char| first == '.' || first.is_ascii_digit()) {
        return Err(GameError::Unknown);
    }
    let (leading, digits) = match text.split_once('.') {
        Some(("" | "0", digits)) if !digits.is_empty() => (0, digits),
        Some(("4", digits)) => (4, digits),
        _ => return Err(GameError::OctalCode),
    };
    let digits = digits.bytes().map(|digit| digit.wrapping_sub(b'0'));
    OctalCode::new(&[leading].into_iter().chain(digits).collect::<Vec<_>>())
}

impl Display for Game {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Heaps(game) => game.fmt(out),
            Self::Misere => out.write_str("misere"),
            Self::Coins(CoinGame::Ruler) => out.write_str("ruler"),
            Self::Coins(CoinGame::Corners) => out.write_str("corners"),
        }
    }
}

impl FromStr for HeapGame {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        match text.parse()? {
            Game::Heaps(game) => Ok(game),
            _ => Err(GameError::NotAHeapGame),
        }
    }
}

impl Display for HeapGame {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Nim => out.write_str("nim"),
            Self::Grundy => out.write_str("grundy"),
            Self::Subtraction(set) => write!(out, "subtract:{set}"),
            _ if *self == Self::kayles() => out.write_str("kayles"),
            _ if *self == Self::dawson() => out.write_str("dawson"),
            Self::Octal(code) => code.fmt(out),
        }
    }
}
