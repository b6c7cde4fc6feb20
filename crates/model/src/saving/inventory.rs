//! What a storage holds.

use super::{Key, RecordKind, Sort, Storage, Summary};
use crate::stored;
use crate::time::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub key: String,
    pub bytes: usize,
    /// Unknown for what the first release saved.
    pub changed: Option<Millis>,
    /// None for a value that this build can't read.
    pub summary: Option<Summary>,
}

impl Item {
    pub fn new(key: &str, text: &str, kinds: &[RecordKind]) -> Self {
        let summarise = |key: Key| (RecordKind::find(kinds, key)?.summary)(text, key.name);
        Self {
            summary: Key::parse(key).and_then(summarise),
            changed: stored::dates(text).changed,
            bytes: key.len() + text.len(),
            key: key.into(),
        }
    }

    pub fn sort(&self) -> Option<Sort> {
        Some(self.summary.as_ref()?.sort)
    }
}

/// Each of `keys` with its date, the oldest first. Far quicker than reading each as an [`Item`].
pub fn inventory(
    storage: &dyn Storage,
    keys: impl Iterator<Item = String>,
) -> Vec<(Option<Millis>, String)> {
    let dated = |key: String| Some((stored::dates(&storage.get(&key)?).changed, key));
    let mut items: Vec<_> = keys.filter_map(dated).collect();
    items.sort_unstable();
    items
}
