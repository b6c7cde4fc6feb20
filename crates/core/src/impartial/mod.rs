//! Impartial games: heaps of tokens and boards of coins, their values, and how to win them.
//!
//! A [`Position`] knows its legal moves, and its [`Analysis`] applies the Sprague–Grundy theorem:
//!
//! ```
//! use nimtower_core::impartial::{HeapGame, Heaps, Position};
//!
//! // Two Nim heaps beside a row of seven Kayles pins.
//! let position = Position::Heaps(Heaps::parse("3,4,7@kayles", &HeapGame::Nim)?);
//! let winning = position.analysis().winning_moves[0];
//! assert_eq!(winning.to_string(), "2:1");
//! assert!(!position.after(winning)?.analysis().mover_wins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`HeapGame`] gives the Grundy values of its heaps, and their period where it can be proved:
//!
//! ```
//! use nimtower_core::impartial::{HeapGame, Period};
//!
//! let kayles = HeapGame::kayles().sequence(1000)?.finish();
//! assert_eq!(kayles.values[..8], [0, 1, 2, 3, 1, 4, 3, 2]);
//! assert_eq!(kayles.period, Some(Period { length: 12, start: 71 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Wythoff`], [`Chomp`] and [`GameGraph`] don't fall into heaps, and have types of their own.

mod analysis;
mod chomp;
mod coins;
mod error;
mod game;
mod graph;
mod heap_game;
mod heaps;
mod moves;
mod period;
mod position;
mod sequence;
mod solver;
mod sparse;
mod wythoff;

pub use analysis::{Analysis, Component, Place, Rule};
pub use chomp::{Chomp, ChompError, MAX_CHOMP_COLUMNS, MAX_CHOMP_ROWS};
pub use coins::{CoinGame, Coins, MAX_COINS_PER_SIDE};
pub use error::{GameError, IllegalMove, ParseMoveError, SetupError, TooManyValues};
pub use game::Game;
pub use graph::{GameGraph, GraphError, MAX_NODES};
pub use heap_game::{HeapGame, MAX_AMOUNT, MAX_RULES, OctalCode, SubtractionSet};
pub use heaps::{Heap, Heaps, MAX_HEAP_SIZE, MAX_HEAPS};
pub use moves::{Coin, Move};
pub use period::Period;
pub use position::{Position, Strength};
pub use sequence::{GrundySequence, MAX_VALUES};
pub use wythoff::Wythoff;

/// Reads decimal digits. A number too large for the type becomes its maximum, which is past every
/// limit here, so that it is refused as too large and not as unreadable.
pub fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim();
    let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.parse().unwrap_or(u32::MAX))
}
