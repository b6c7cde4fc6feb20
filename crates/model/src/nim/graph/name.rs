//! The names of nodes.

use std::fmt::{self, Debug, Display, Formatter};

pub const MAX_NAME_BYTES: usize = 24;

/// Letters, digits and `+ / . _`. It is held in place, so that a move can be copied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeName {
    /// First, so that `z` sorts before `a2`, and `9` before `10`.
    length: u8,
    bytes: [u8; MAX_NAME_BYTES],
}

impl NodeName {
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_allowed = |letter: char| letter.is_alphanumeric() || "+/._".contains(letter);
        let mut bytes = [0; MAX_NAME_BYTES];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let length = text.len() as u8;
        (length > 0 && text.chars().all(is_allowed)).then_some(Self { length, bytes })
    }

    /// `a` to `z`, then `a2` to `z2`, and so on.
    pub fn letters() -> impl Iterator<Item = Self> {
        let name = |letter: char, round: u32| match round {
            1 => Self::new(&letter.to_string()),
            _ => Self::new(&format!("{letter}{round}")),
        };
        (1..).flat_map(move |round| ('a'..='z').filter_map(move |letter| name(letter, round)))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }

    /// Like all names in options, those of nodes ignore letter case.
    pub fn matches(&self, other: &Self) -> bool {
        self.bytes.eq_ignore_ascii_case(&other.bytes)
    }
}

impl Display for NodeName {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

impl Debug for NodeName {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}
