//! The rules of games on one heap.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use super::{GameError, IllegalMove};

/// The most digits after an octal code's point, and the most amounts of a subtraction game.
pub const MAX_RULES: usize = 100;
/// The largest amount of a subtraction game.
pub const MAX_AMOUNT: u32 = 1_000_000;

// The bits of an octal digit: what a move may leave of its heap.
pub(super) const NO_HEAP: u8 = 1;
pub(super) const ONE_HEAP: u8 = 2;
pub(super) const TWO_HEAPS: u8 = 4;

/// A game in which a move takes tokens from one heap, splits it, or does both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeapGame {
    /// `nim`: take any number of tokens.
    Nim,
    /// An octal game, such as `0.77`.
    Octal(OctalCode),
    /// `subtract:1,3,4`: take one of the listed amounts.
    Subtraction(SubtractionSet),
    /// `grundy`: split a heap into two of different size.
    Grundy,
}

impl HeapGame {
    /// `kayles`, 0.77: knock down one pin, or two that stand side by side.
    pub fn kayles() -> Self {
        Self::Octal(OctalCode(Arc::new([0, 7, 7])))
    }

    /// `dawson`, 0.137: Dawson's chess, in which a token is taken along with its neighbours.
    pub fn dawson() -> Self {
        Self::Octal(OctalCode(Arc::new([0, 1, 3, 7])))
    }

    /// The octal digit that governs taking `taken` tokens.
    pub(super) fn digit(&self, taken: u32) -> u8 {
        match self {
            Self::Nim if taken > 0 => NO_HEAP | ONE_HEAP,
            Self::Octal(code) => code.0.get(taken as usize).copied().unwrap_or(0),
            Self::Subtraction(set) if set.0.binary_search(&taken).is_ok() => NO_HEAP | ONE_HEAP,
            Self::Grundy if taken == 0 => TWO_HEAPS,
            _ => 0,
        }
    }

    /// The most tokens that one move can take, unless there is no bound.
    pub(super) fn largest_take(&self) -> Option<u32> {
        match self {
            Self::Nim => None,
            Self::Octal(code) => Some(code.0.len() as u32 - 1),
            Self::Subtraction(set) => set.0.last().copied(),
            Self::Grundy => Some(0),
        }
    }

    /// Checks the move that turns a heap of `size` into heaps of `left` and `right`, either of
    /// which may be 0.
    ///
    /// ```
    /// use nimtower_core::impartial::{HeapGame, IllegalMove};
    ///
    /// assert_eq!(HeapGame::Grundy.check(6, 4, 2), Ok(()));
    /// assert_eq!(HeapGame::Grundy.check(6, 3, 3), Err(IllegalMove::EqualParts));
    /// ```
    pub fn check(&self, size: u32, left: u32, right: u32) -> Result<(), IllegalMove> {
        let taken = size
            .checked_sub(left)
            .and_then(|rest| rest.checked_sub(right))
            .ok_or(IllegalMove::HeapTooSmall { size })?;
        let heaps = u8::from(left > 0) + u8::from(right > 0);
        match self.digit(taken) {
            _ if taken == 0 && heaps < 2 => Err(IllegalMove::NoChange),
            0 => Err(IllegalMove::Amount { taken }),
            digit if digit & (1 << heaps) == 0 => Err(IllegalMove::Remainder { taken, heaps }),
            _ if *self == Self::Grundy && left == right => Err(IllegalMove::EqualParts),
            _ => Ok(()),
        }
    }

    /// What one move can leave of a heap of `size`: pairs of heaps, the larger first, with 0 for
    /// none. Moves that take fewer tokens come first.
    ///
    /// ```
    /// use nimtower_core::impartial::HeapGame;
    ///
    /// assert!(HeapGame::kayles().options(3).eq([(2, 0), (1, 1), (1, 0)]));
    /// ```
    pub fn options(&self, size: u32) -> impl Iterator<Item = (u32, u32)> {
        (0..=size)
            .flat_map(move |taken| {
                let rest = size - taken;
                let splits = self.digit(taken) & TWO_HEAPS != 0;
                (0..=if splits { rest / 2 } else { 0 }).map(move |right| (rest - right, right))
            })
            .filter(move |&(left, right)| self.check(size, left, right).is_ok())
    }
}

/// The rules of an octal game. Digit `k` says what taking `k` adjacent tokens may leave of a heap:
/// it is the sum of 1 for nothing, 2 for one heap and 4 for two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OctalCode(Arc<[u8]>);

impl OctalCode {
    /// The code with these digits. The first stands before the point, and is 0 or 4.
    pub fn new(digits: &[u8]) -> Result<Self, GameError> {
        if !matches!(digits.first(), Some(0 | 4)) || digits.iter().any(|&digit| digit > 7) {
            return Err(GameError::OctalCode);
        }
        match digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) {
            last if last > MAX_RULES => Err(GameError::TooManyRules),
            last => Ok(Self(digits[..=last].into())),
        }
    }

    /// The digits, from the one before the point, without trailing zeros.
    pub fn digits(&self) -> &[u8] {
        &self.0
    }
}

impl Display for OctalCode {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.0[0], self.0.get(1).unwrap_or(&0))?;
        let mut rest = self.0.iter().skip(2);
        rest.try_for_each(|digit| write!(out, "{digit}"))
    }
}

/// The amounts that a subtraction game allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubtractionSet(Arc<[u32]>);

impl SubtractionSet {
    /// The set of these amounts, in any order. There must be at least one.
    pub fn new(amounts: impl IntoIterator<Item = u32>) -> Result<Self, GameError> {
        let mut set = Vec::new();
        for amount in amounts {
            if !(1..=MAX_AMOUNT).contains(&amount) {
                return Err(GameError::Amount);
            }
            if let Err(place) = set.binary_search(&amount) {
                set.insert(place, amount);
            }
            if set.len() > MAX_RULES {
                return Err(GameError::TooManyRules);
            }
        }
        if set.is_empty() {
            return Err(GameError::Amount);
        }
        Ok(Self(set.into()))
    }

    /// The amounts in ascending order.
    pub fn amounts(&self) -> &[u32] {
        &self.0
    }
}

impl Display for SubtractionSet {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}", self.0[0])?;
        let mut rest = self.0.iter().skip(1);
        rest.try_for_each(|amount| write!(out, ",{amount}"))
    }
}
