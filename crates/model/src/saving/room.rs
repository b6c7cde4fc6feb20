//! Making room in a full storage.

use super::{Item, Key, NotWritten, RecordKind, Sort, Storage, inventory};

/// Freed beyond what one value needs, so that not every move has to look for room.
const SPARE_BYTES: usize = 50_000;

/// A larger value might not fit whatever gave way, so nothing does.
const MOST_BYTES: usize = 1_000_000;

/// Writes a value. If the storage is full, logs give way and then finished games, the oldest first.
/// Says whether any did.
pub fn write_making_room(
    storage: &dyn Storage,
    kinds: &[RecordKind],
    (key, text): (&str, &str),
    is_in_use: &dyn Fn(&str) -> bool,
) -> Result<bool, NotWritten> {
    match storage.set(key, text) {
        Err(NotWritten::Full) if text.len() <= MOST_BYTES => {}
        result => return result.map(|()| false),
    }
    let others = storage.keys().into_iter();
    let others = inventory(storage, others.filter(|it| it != key && !is_in_use(it)));
    for free in [drop_log, drop_finished] {
        let mut freed = 0;
        for (_, other) in &others {
            freed += free(storage, kinds, other).unwrap_or(0);
            if freed >= SPARE_BYTES {
                if storage.set(key, text).is_ok() {
                    return Ok(true);
                }
                freed = 0;
            }
        }
        if freed > 0 && storage.set(key, text).is_ok() {
            return Ok(true);
        }
    }
    Err(NotWritten::Full)
}

fn drop_log(storage: &dyn Storage, kinds: &[RecordKind], key: &str) -> Option<usize> {
    let text = storage.get(key)?;
    let lighter = (RecordKind::find(kinds, Key::parse(key)?)?.without_log)(&text)?;
    let freed = text.len().checked_sub(lighter.len())?;
    storage.set(key, &lighter).ok().map(|()| freed)
}

fn drop_finished(storage: &dyn Storage, kinds: &[RecordKind], key: &str) -> Option<usize> {
    let item = Item::new(key, &storage.get(key)?, kinds);
    (item.sort()? == Sort::Finished).then(|| {
        storage.remove(key);
        item.bytes
    })
}
