//! The games that the option `game` names.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use nimtower_core::impartial::{CoinGame, Game, GameError, HeapGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Single heaps on the board may be played by another game.
    Heaps(HeapGame),
    Misere,
    Coins(CoinGame),
    Wythoff,
    Chomp,
    Graph,
}

impl Rules {
    pub const NIM: Self = Self::Heaps(HeapGame::Nim);

    /// The game of a heap that names none of its own.
    pub(super) fn heap_game(&self) -> &HeapGame {
        match self {
            Self::Heaps(game) => game,
            _ => &HeapGame::Nim,
        }
    }
}

impl FromStr for Rules {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        Ok(match text.trim().to_ascii_lowercase().as_str() {
            "wythoff" => Self::Wythoff,
            "chomp" => Self::Chomp,
            "graph" => Self::Graph,
            other => match with_commas(other).parse()? {
                Game::Heaps(game) => Self::Heaps(game),
                Game::Misere => Self::Misere,
                Game::Coins(game) => Self::Coins(game),
            },
        })
    }
}

impl Display for Rules {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Heaps(game) => game.fmt(out),
            Self::Misere => Game::Misere.fmt(out),
            Self::Coins(game) => Game::Coins(*game).fmt(out),
            Self::Wythoff => out.write_str("wythoff"),
            Self::Chomp => out.write_str("chomp"),
            Self::Graph => out.write_str("graph"),
        }
    }
}

/// A list with a comma wherever only spaces part two entries, as in `3 4 5` or `a-b b-c`.
pub(super) fn with_commas(text: &str) -> String {
    let mut list = String::new();
    for word in text.split_whitespace() {
        if list.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            list.push(',');
        }
        list += word;
    }
    list
}

/// The entries of a list that commas, semicolons or spaces part.
pub(super) fn entries(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| matches!(letter, ',' | ';') || letter.is_whitespace();
    text.split(is_gap).filter(|entry| !entry.is_empty())
}

pub(super) fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
