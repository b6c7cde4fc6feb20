//! Why a game, a board or a move is refused.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::{MAX_AMOUNT, MAX_COINS_PER_SIDE, MAX_HEAP_SIZE, MAX_HEAPS, MAX_RULES, MAX_VALUES};

/// Why a text or a list of numbers describes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameError {
    /// No game has this name.
    Unknown,
    /// An octal code is `0.` or `4.` followed by digits from 0 to 7.
    OctalCode,
    /// A subtraction game needs amounts from 1 to [`MAX_AMOUNT`].
    Amount,
    /// More than [`MAX_RULES`] octal digits or amounts.
    TooManyRules,
    /// Misère Nim and the coin games have no Grundy value per heap.
    NotAHeapGame,
}

impl Display for GameError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unknown => out.write_str("unknown game"),
            Self::OctalCode => out.write_str("an octal code is 0. or 4. and digits from 0 to 7"),
            Self::Amount => write!(out, "amounts are whole numbers from 1 to {MAX_AMOUNT}"),
            Self::TooManyRules => write!(out, "more than {MAX_RULES} digits or amounts"),
            Self::NotAHeapGame => out.write_str("not a heap game under normal play"),
        }
    }
}

/// Why a board cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// There is no heap, or a row has no coin.
    Empty,
    /// The size of a heap is not a whole number.
    NotANumber,
    /// More than [`MAX_HEAPS`] heaps.
    TooManyHeaps,
    /// A heap of more than [`MAX_HEAP_SIZE`] tokens.
    HeapTooLarge,
    /// The game after an `@` is refused.
    Game(GameError),
    /// Misère play is solved for Nim heaps only.
    MisereNeedsNim,
    /// A coin is neither `H` nor `T`.
    NotACoin,
    /// More than [`MAX_COINS_PER_SIDE`] rows, or coins in a row.
    TooManyCoins,
    /// Turning Corners needs rows of equal length.
    UnevenRows,
}

impl Display for SetupError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Empty => out.write_str("the board or one of its rows is empty"),
            Self::NotANumber => out.write_str("a heap's size is a whole number"),
            Self::TooManyHeaps => write!(out, "more than {MAX_HEAPS} heaps"),
            Self::HeapTooLarge => write!(out, "more than {MAX_HEAP_SIZE} tokens in a heap"),
            Self::Game(error) => error.fmt(out),
            Self::MisereNeedsNim => out.write_str("misère play needs Nim heaps"),
            Self::NotACoin => out.write_str("a coin is H or T"),
            Self::TooManyCoins => write!(out, "more than {MAX_COINS_PER_SIDE} coins on a side"),
            Self::UnevenRows => out.write_str("the rows differ in length"),
        }
    }
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The move belongs to another kind of game.
    WrongGame,
    /// The board has no such heap.
    NoSuchHeap,
    /// The move leaves more tokens than the heap has.
    HeapTooSmall {
        /// The tokens in the heap.
        size: u32,
    },
    /// The move takes nothing and splits nothing.
    NoChange,
    /// No move of the game takes this many tokens.
    Amount {
        /// The tokens that the move takes.
        taken: u32,
    },
    /// The game allows taking this many tokens, but not so as to leave this many heaps.
    Remainder {
        /// The tokens that the move takes.
        taken: u32,
        /// The heaps that it leaves: 0, 1 or 2.
        heaps: u8,
    },
    /// Grundy's game never splits a heap in half.
    EqualParts,
    /// The board has no such coin.
    NoSuchCoin,
    /// The coin farthest from the origin shows tails.
    NotHeads,
    /// The coins are not the ends of a run, or the near and far corners of a rectangle.
    Shape,
}

impl Display for IllegalMove {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::WrongGame => out.write_str("a move of another game"),
            Self::NoSuchHeap => out.write_str("no such heap"),
            Self::HeapTooSmall { size } => write!(out, "the heap has only {size} tokens"),
            Self::NoChange => out.write_str("the move changes nothing"),
            Self::Amount { taken } => write!(out, "no move takes {taken} tokens"),
            Self::Remainder { taken, heaps } => {
                write!(out, "taking {taken} tokens may not leave {heaps} heaps")
            }
            Self::EqualParts => out.write_str("the parts must differ in size"),
            Self::NoSuchCoin => out.write_str("no such coin"),
            Self::NotHeads => out.write_str("the farthest coin must show heads"),
            Self::Shape => out.write_str("the coins span no run or rectangle"),
        }
    }
}

/// A text is not in the notation of [`Move`](super::Move).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseMoveError;

impl Display for ParseMoveError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("a move is written like 2:1, 1:4+2, 3-6 or 0.1-2.3")
    }
}

/// More than [`MAX_VALUES`] Grundy values were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyValues;

impl Display for TooManyValues {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "more than {MAX_VALUES} Grundy values")
    }
}

impl Error for GameError {}
impl Error for SetupError {}
impl Error for IllegalMove {}
impl Error for ParseMoveError {}
impl Error for TooManyValues {}
