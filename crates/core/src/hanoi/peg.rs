//! Pegs, and moves between them.

use std::fmt::{self, Write};
use std::str::FromStr;

/// The fewest pegs of a board.
pub const MIN_PEGS: u8 = 3;
/// The most pegs of a board.
pub const MAX_PEGS: u8 = 8;

/// One of the pegs `A` to `H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Peg {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
}

impl Peg {
    /// Every peg, in order.
    pub const ALL: [Self; MAX_PEGS as usize] = {
        use Peg::*;
        [A, B, C, D, E, F, G, H]
    };

    /// The peg at `index`, where `A` is 0.
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The peg with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::new((letter.to_ascii_uppercase() as usize).wrapping_sub('A' as usize))
    }

    /// The peg's place in the row, where `A` is 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg's capital letter.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// Of `A`, `B` and `C`, the one that is neither of two different pegs.
    pub(super) fn third(self, other: Self) -> Self {
        Self::ALL[3usize.saturating_sub(self.index() + other.index())]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(self.letter())
    }
}

impl FromStr for Peg {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        letters(text).map(|[peg]| peg)
    }
}

/// Taking the top disk from one peg to another, written `AC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the disk is lifted.
    pub from: Peg,
    /// Where it is put down.
    pub to: Peg,
}

impl Move {
    /// The move from one peg to another.
    pub const fn new(from: Peg, to: Peg) -> Self {
        Self { from, to }
    }

    /// The move that takes this one back.
    pub const fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    /// Whether the move starts or ends on `peg`.
    pub fn touches(self, peg: Peg) -> bool {
        self.from == peg || self.to == peg
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        letters(text).map(|[from, to]| Self { from, to })
    }
}

/// Exactly `N` peg letters, with any spaces around them.
fn letters<const N: usize>(text: &str) -> Result<[Peg; N], NotationError> {
    let mut letters = text.trim().chars();
    let mut pegs = [Peg::A; N];
    for peg in &mut pegs {
        *peg = letters.next().and_then(Peg::from_letter).ok_or(NotationError)?;
    }
    letters.next().map_or(Ok(pegs), |_| Err(NotationError))
}

/// The text is not one peg letter for a [`Peg`], or two for a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError;

error_by_name!(NotationError);
