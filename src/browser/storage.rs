//! Local storage under the prefix `nimtower:`, with memory in its place where it is denied or full.

use std::cell::RefCell;

use web_sys::Storage;

const PREFIX: &str = "nimtower:";

thread_local! {
    /// What could not be written, by key.
    static MEMORY: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// The value is kept only until the page closes.
#[derive(Debug, PartialEq, Eq)]
pub struct NotKept;

fn local() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    let remembered = MEMORY.with_borrow(|memory| {
        let entry = memory.iter().find(|(known, _)| known == key);
        entry.map(|(_, value)| value.clone())
    });
    remembered.or_else(|| local()?.get_item(&[PREFIX, key].concat()).ok()?)
}

pub fn set(key: &str, value: &str) -> Result<(), NotKept> {
    forget(key);
    let written = local().and_then(|local| local.set_item(&[PREFIX, key].concat(), value).ok());
    written.ok_or_else(|| {
        MEMORY.with_borrow_mut(|memory| memory.push((key.into(), value.into())));
        NotKept
    })
}

pub fn remove(key: &str) {
    forget(key);
    if let Some(local) = local() {
        _ = local.remove_item(&[PREFIX, key].concat());
    }
}

/// Every key of Nimtower's, without the prefix.
pub fn keys() -> Vec<String> {
    let mut keys: Vec<_> =
        MEMORY.with_borrow(|memory| memory.iter().map(|(key, _)| key.clone()).collect());
    let Some(local) = local() else { return keys };
    for index in 0..local.length().unwrap_or(0) {
        let key = local.key(index).ok().flatten().unwrap_or_default();
        if let Some(key) = key.strip_prefix(PREFIX)
            && !keys.iter().any(|known| known == key)
        {
            keys.push(key.into());
        }
    }
    keys
}

fn forget(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|(known, _)| known != key));
}
