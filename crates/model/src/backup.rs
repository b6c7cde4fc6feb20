//! All saved progress as one file, and how such a file joins what is saved already.

use miniserde::{Deserialize, Serialize};

use crate::assignment::SavedAttempts;
use crate::calc::History;
use crate::file::File;
use crate::hanoi::Best;
use crate::lesson;
use crate::saving::Record;
use crate::stored::{self, Stored};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub entries: Vec<Entry>,
}

/// One stored value, as it stands in storage. Thus also a newer release's values travel unharmed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    pub value: String,
}

impl Stored for Backup {
    const VERSION: u32 = 1;
}

impl File for Backup {
    const FORMAT: &str = "nimtower-backup";
    /// Browsers store about five million characters, and escaping can double them.
    const MAX_BYTES: usize = 12_000_000;
}

/// What an entry of a file means for the storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    /// The storage has all that the entry has.
    Known,
    /// This value holds both.
    Write(String),
    /// Two different games on one set-up. Only the user can say which one goes on.
    Conflict,
}

impl Entry {
    /// `own` is what the storage holds under this key.
    pub fn import(&self, own: Option<&str>) -> Import {
        let own = own.unwrap_or_default();
        if own == self.value || self.value.is_empty() {
            return Import::Known;
        }
        if own.is_empty() {
            return Import::Write(self.value.clone());
        }
        // A key is `page/save name/set-up`, with a `~` for each unreadable value before it.
        let mut parts = self.key.trim_end_matches('~').split('/');
        let joined = match (parts.next().unwrap_or_default(), parts.nth(1)) {
            ("preferences", _) | ("hanoi", Some("sound")) => Some(Import::Known),
            _ if Best::is_key(&self.key) => self.join(own, |own: Best, it| Some(own.merge(it))),
            ("calc", _) => self.join(own, |own: History, other| own.merge(&other)),
            ("lessons", _) => self.join(own, |own: lesson::Work, other| own.merge(&other)),
            ("assignment", _) => self.join(own, |own: SavedAttempts, other| own.merge(&other)),
            _ => None,
        };
        joined.unwrap_or(Import::Conflict)
    }

    fn join<T: Stored>(&self, own: &str, merge: impl Fn(T, T) -> Option<T>) -> Option<Import> {
        let own = stored::decode(own).ok()?;
        let before = stored::encode(&own);
        let after = stored::encode(&merge(own, stored::decode(&self.value).ok()?)?);
        Some(match after == before {
            true => Import::Known,
            false => Import::Write(after),
        })
    }
}
