//! What a line can turn out to be.

use crate::hanoi::Flaw;
use crate::hanoi::list::words::{LARGE, Token};

/// How a move names its pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Letters,
    Numbers,
    /// Two digits with nothing between them.
    Digits,
}

/// A move as it is written. Whether its numbers count from 0 or 1 is still open.
#[derive(Clone, Copy)]
pub struct Found {
    pub pegs: [u8; 2],
    pub notation: Notation,
    pub disk: Option<u8>,
    /// A number just before the move: its disk, or its place in the list.
    pub label: Option<u8>,
    pub line: u32,
}

/// What a line is.
pub enum Meaning {
    Moves,
    Prose,
    /// A title or a summary before or after the moves, but a flaw among them.
    Margin(Flaw),
    Flawed(Flaw),
}

/// What can be told about a line before reading it in order.
#[derive(Default)]
pub struct Traits {
    /// Arrows or words tie pegs together.
    pub is_linked: bool,
    pub has_letters: bool,
    pub has_words: bool,
    pub has_disks: bool,
    pub has_large: bool,
    pub numbers: usize,
}

impl Traits {
    pub fn note(&mut self, token: Token) {
        match token {
            Token::Arrow(_) | Token::Marker(_) => self.is_linked = true,
            Token::Peg(..) | Token::Pair(_, true) => self.has_letters = true,
            Token::Word | Token::Place(_) => self.has_words = true,
            Token::Disks => (self.has_words, self.has_disks) = (true, true),
            Token::Number(value, _) => {
                self.numbers += 1;
                self.has_large |= value == LARGE;
            }
            _ => {}
        }
    }
}
