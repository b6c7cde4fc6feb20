//! One record's place in a storage.

use std::any::Any;

use super::key::BESIDE;
use super::{Notice, Storage};
use crate::stored::{self, Unreadable};

pub(super) struct Slot {
    /// The key that the slot was asked for by.
    pub home: String,
    /// That key, with a [`BESIDE`] for each unreadable value that was in the way.
    pub key: String,
    /// What the storage held at the last sync.
    pub stored: Option<String>,
    /// The part's record at the last sync.
    pub baseline: Box<dyn Any>,
}

impl Slot {
    pub fn new(key: String, baseline: Box<dyn Any>) -> Self {
        Self { home: key.clone(), key, stored: None, baseline }
    }

    pub fn read(&self, storage: &dyn Storage) -> Option<String> {
        storage.get(&self.key).filter(|text| !text.is_empty())
    }

    /// Whether what was stored is gone, even if another record has been begun in its place.
    pub fn is_deleted(&self, found: Option<&str>) -> bool {
        let created = |text: &str| stored::dates(text).created;
        match (self.stored.as_deref(), found) {
            (Some(known), Some(found)) => {
                known != found && created(found).is_some() && created(found) != created(known)
            }
            (known, _) => known.is_some() && found.is_none(),
        }
    }

    /// Moves on to the next key. An empty text there records that the user has been told.
    pub fn step_aside(&mut self, storage: &dyn Storage, why: Unreadable) -> Option<Notice> {
        self.key.push(BESIDE);
        self.stored = None;
        storage.get(&self.key).is_none().then(|| {
            _ = storage.set(&self.key, "");
            Notice::Unreadable(why)
        })
    }
}
