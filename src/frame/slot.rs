//! One saved value. Whatever goes wrong with it, play goes on, the user is told once, and nothing
//! that can't be read is overwritten.

use std::cell::{Cell, RefCell};

use nimtower_model::stored::{self, Stored, Unreadable};
use yew::Callback;

use super::wire::Notice;
use crate::browser::storage;
use crate::i18n::frame as text;

/// Appended to the key of an unreadable value, to give the key under which saving goes on.
const BESIDE: char = '~';

pub struct Slot {
    key: RefCell<String>,
    /// The text last read or written here. Any other was written by another tab.
    seen: RefCell<Option<String>>,
    has_told: Cell<bool>,
    on_trouble: Callback<Notice>,
}

impl Slot {
    pub fn new(key: String, on_trouble: Callback<Notice>) -> Self {
        Self {
            key: RefCell::new(key),
            seen: RefCell::default(),
            has_told: Cell::default(),
            on_trouble,
        }
    }

    /// The saved value, as `check` accepts it. One that it refuses counts as damaged.
    pub fn load<T: Stored, U>(&self, check: impl Fn(T) -> Option<U>) -> Option<U> {
        loop {
            let found = storage::get(&self.key.borrow());
            self.seen.replace(found.clone());
            let text = found.filter(|text| !text.is_empty())?;
            let value = stored::decode(&text);
            match value.and_then(|value| check(value).ok_or(Unreadable::Damaged)) {
                Ok(value) => return Some(value),
                Err(why) => self.step_aside(why),
            }
        }
    }

    /// Call [`Slot::load`] first.
    pub fn save<T: Stored>(&self, value: &T) {
        if storage::get(&self.key.borrow()) != *self.seen.borrow() {
            self.tell(text::other_tab);
            // The other tab may run a newer release.
            self.load(|_: T| Some(()));
        }
        self.write(stored::encode(value));
    }

    fn write(&self, text: String) {
        if storage::set(&self.key.borrow(), &text).is_err() {
            self.tell(text::not_saved);
        }
        self.seen.replace(Some(text));
    }

    /// Moves on to the next key. An empty text there records that the user has been told.
    fn step_aside(&self, why: Unreadable) {
        self.key.borrow_mut().push(BESIDE);
        if storage::get(&self.key.borrow()).is_none() {
            self.tell(match why {
                Unreadable::Damaged => text::save_damaged,
                Unreadable::Newer => text::save_newer,
            });
            self.write(String::new());
        }
    }

    fn tell(&self, notice: Notice) {
        if !self.has_told.replace(true) {
            self.on_trouble.emit(notice);
        }
    }
}
