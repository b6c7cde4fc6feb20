//! Earlier calculations.

use miniserde::{Deserialize, Serialize};

use super::typeset::abridge;
use crate::stored::Stored;

const MOST_ENTRIES: usize = 50;
/// Room for the longest expression. Local storage is small, and the games need it too.
const MOST_BYTES: usize = 200_000;
/// A value can be calculated again, so only its beginning is kept.
const VALUE_CHARACTERS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub expr: String,
    /// Ends with `…` where it is cut short.
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    entries: Vec<Entry>,
}

impl Stored for History {
    const VERSION: u32 = 1;
}

impl History {
    /// The latest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min(MOST_ENTRIES)]
    }

    /// Puts a calculation first, in place of an earlier one of the same expression.
    pub fn record(&mut self, expression: &str, value: &str) {
        let entry = Entry {
            expr: expression.trim().into(),
            value: abridge(value, VALUE_CHARACTERS),
        };
        self.entries.retain(|known| known.expr != entry.expr);
        self.entries.insert(0, entry);
        self.entries.truncate(MOST_ENTRIES);
        let mut bytes = 0;
        self.entries.retain(|entry| {
            bytes += entry.expr.len() + entry.value.len();
            bytes <= MOST_BYTES
        });
    }
}
