//! The browser's storages under the prefix `nimtower:`, with memory for what they refuse.

use std::rc::Rc;

use gloo::utils::window;
use js_sys::{JsString, Map, Reflect, Symbol};
use nimtower_model::saving::{NotWritten, RecordKind, Shelves, Storage};
use wasm_bindgen::{JsCast, JsValue};

const PREFIX: &str = "nimtower:";

pub fn shelves(kinds: Rc<[RecordKind]>) -> Shelves {
    Shelves { device: Rc::new(WebStorage::Local), tab: Rc::new(WebStorage::Session), kinds }
}

/// Whether so much is stored, by any app of this origin, that one visit might fill the rest.
pub fn may_fill_up() -> bool {
    /// Safari allows the least, about 2.6 million.
    const MANY_CHARACTERS: u32 = 1_000_000;
    let values = WebStorage::Local.native().map(|it| js_sys::Object::values(&it));
    let length = |value: JsValue| value.dyn_ref().map_or(0, JsString::length);
    values.unwrap_or_default().iter().map(length).sum::<u32>() > MANY_CHARACTERS
}

#[derive(Clone, Copy)]
pub enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    fn native(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }

    /// What could not be written. It hangs on the window, so that it outlasts this instance of the
    /// wasm when the whole app takes over, or starts again after a crash.
    fn unwritten(self) -> Map {
        let name = Symbol::for_(match self {
            Self::Local => "nimtower:unwritten-local",
            Self::Session => "nimtower:unwritten-session",
        });
        let known = Reflect::get(&window(), &name).unwrap_or_default();
        known.dyn_into().unwrap_or_else(|_| {
            let map = Map::new();
            _ = Reflect::set(&window(), &name, &map);
            map
        })
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        let unwritten = self.unwritten().get(&key.into()).as_string();
        unwritten.or_else(|| self.native()?.get_item(&[PREFIX, key].concat()).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotWritten> {
        let native = self.native().ok_or(NotWritten::Denied)?;
        let written = native.set_item(&[PREFIX, key].concat(), value);
        written.map_err(|_| NotWritten::Full)?;
        self.unwritten().delete(&key.into());
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        self.unwritten().set(&key.into(), &value.into());
    }

    fn remove(&self, key: &str) {
        self.unwritten().delete(&key.into());
        if let Some(native) = self.native() {
            _ = native.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        self.unwritten().for_each(&mut |_, key| keys.extend(key.as_string()));
        // `Storage.key` takes time in proportion to the index.
        let stored = self.native().map(|it| js_sys::Object::keys(&it)).unwrap_or_default();
        let own = |key: JsValue| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned());
        keys.extend(stored.iter().filter_map(own));
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}
