//! What has been typed into a field but not yet entered. It is kept for the tab alone, since it is
//! not yet work that another tab should take over.

use super::Storage;
use crate::stored::{self, Stored};

/// The note that the open widget has in hand.
pub(super) struct UnsentNote {
    key: String,
    written: Option<String>,
}

impl UnsentNote {
    /// With what an earlier opening has left under this key.
    pub(super) fn open<T: Stored>(tab: &dyn Storage, key: String) -> (Self, Option<T>) {
        let written = tab.get(&key);
        let left = written.as_deref().and_then(|text| stored::decode(text).ok());
        (Self { key, written }, left)
    }

    pub(super) fn keep(&mut self, tab: &dyn Storage, text: Option<String>) {
        if text == self.written {
            return;
        }
        match &text {
            Some(text) => _ = tab.set(&self.key, text),
            None => tab.remove(&self.key),
        }
        self.written = text;
    }
}
