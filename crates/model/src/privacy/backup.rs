//! All saved progress as one file, and how such a file joins what is saved already.

use std::cmp::Reverse;

use miniserde::{Deserialize, Serialize};
use nimtower_core::work::Pace;

use super::cost_of;
use crate::file::File;
use crate::preferences::Preferences;
use crate::saving::{Item, Key, RecordKind, Shelves, Sort, write_making_room};
use crate::stored::Stored;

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

/// What an import has come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub written: usize,
    /// Different games on one set-up. Only the user can say which one goes on.
    pub conflicts: Vec<Entry>,
    /// What the storage had no room for, the most valuable first.
    pub left_out: Vec<Item>,
    pub has_made_room: bool,
}

/// What to do with an entry that can't be joined to the one that is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnConflict {
    Ask,
    Replace,
}

impl Backup {
    pub(super) async fn of(shelves: &Shelves, pace: &Pace) -> Self {
        let mut entries = Vec::new();
        for key in shelves.device.keys() {
            let value = shelves.device.get(&key).unwrap_or_default();
            pace.spend(cost_of(&value)).await;
            entries.push(Entry { key, value });
        }
        Self { entries }
    }

    /// Writes the most valuable entries first, in case there isn't room for all.
    pub(super) async fn import(
        self,
        shelves: &Shelves,
        on_conflict: OnConflict,
        pace: &Pace,
    ) -> Imported {
        let mut items = Vec::new();
        for entry in self.entries.into_iter().filter(|it| !it.value.is_empty()) {
            pace.spend(cost_of(&entry.value)).await;
            items.push((Item::new(&entry.key, &entry.value, &shelves.kinds), entry));
        }
        items.sort_by_key(|(item, _)| Reverse((item.sort(), item.changed)));

        let mut imported = Imported::default();
        let mut may_make_room = true;
        for (item, entry) in items {
            pace.spend(cost_of(&entry.value)).await;
            let own = shelves.device.get(&entry.key).unwrap_or_default();
            let value = match entry.joined_to(&own, &shelves.kinds) {
                Some(value) if value == own => continue,
                Some(value) => value,
                None if on_conflict == OnConflict::Replace => entry.value,
                None => {
                    imported.conflicts.push(entry);
                    continue;
                }
            };
            let written = if may_make_room && item.sort() >= Some(Sort::Setting) {
                let (storage, pair) = (&*shelves.device, (entry.key.as_str(), value.as_str()));
                let written = write_making_room(storage, &shelves.kinds, pair, &|_| false);
                // Looking for room in vain takes long, so it is done only once.
                may_make_room = written.is_ok();
                written
            } else {
                shelves.device.set(&entry.key, &value).map(|()| false)
            };
            match written {
                Ok(has_made_room) => {
                    imported.written += 1;
                    imported.has_made_room |= has_made_room;
                }
                Err(_) => imported.left_out.push(item),
            }
        }
        imported
    }
}

impl Entry {
    /// The value that holds both this entry and `own`, if one can.
    fn joined_to(&self, own: &str, kinds: &[RecordKind]) -> Option<String> {
        if own.is_empty() || own == self.value {
            return Some(self.value.clone());
        }
        if self.key.starts_with(Preferences::KEY) {
            return Some(own.into());
        }
        (RecordKind::find(kinds, Key::parse(&self.key)?)?.merge)(own, &self.value)
    }
}
