//! Texts by key, as a browser keeps them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), NotWritten>;
    /// Holds a value that could not be written, for as long as the page is open.
    fn hold(&self, _key: &str, _value: &str) {}
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotWritten {
    Full,
    Denied,
}

/// A storage without a browser.
#[derive(Default)]
pub struct MemoryStorage {
    values: RefCell<BTreeMap<String, String>>,
    /// The most bytes that keys and values may take together.
    pub capacity: Cell<Option<usize>>,
    /// How many values have been written.
    pub writes: Cell<usize>,
}

impl MemoryStorage {
    pub fn bytes(&self) -> usize {
        let values = self.values.borrow();
        values.iter().map(|(key, it)| key.len() + it.len()).sum()
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotWritten> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let is_past = |capacity| self.bytes() - freed + key.len() + value.len() > capacity;
        if self.capacity.get().is_some_and(is_past) {
            return Err(NotWritten::Full);
        }
        self.values.borrow_mut().insert(key.into(), value.into());
        self.writes.update(|writes| writes + 1);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}
