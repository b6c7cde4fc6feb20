//! One open widget's records.

use std::rc::Rc;

use super::key::BESIDE;
use super::slot::Slot;
use super::unsent::UnsentNote;
use super::{
    Item, Key, Persistent, Record, RecordKind, Sort, Storage, inventory, write_making_room,
};
use crate::options::{Options, percent_encode};
use crate::stored::{self, Dates, Stored, Unreadable};
use crate::time::Millis;
use crate::widget_id::WidgetId;

/// Where a page saves.
#[derive(Clone)]
pub struct Shelves {
    /// Shared by all tabs, and lasting.
    pub device: Rc<dyn Storage>,
    /// Outlasts a reload, but not the tab.
    pub tab: Rc<dyn Storage>,
    /// The sorts of record that this build knows.
    pub kinds: Rc<[RecordKind]>,
}

/// What the user should know about their saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved,
    MadeRoom,
    OtherTab,
    Deleted,
    Unreadable(Unreadable),
}

/// What a round of syncing has found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Synced {
    #[default]
    Alone,
    /// The model has taken in stored work.
    Joined,
    Deleted,
}

/// The default keeps nothing, as for an element without a `save` name.
#[derive(Default)]
pub struct Saves {
    shelves: Option<Shelves>,
    save_name: String,
    slots: Vec<Slot>,
    unsent: Option<UnsentNote>,
    now: Millis,
    synced: Synced,
    notice: Option<Notice>,
    writes: usize,
    /// Nobody would see a notice now, so an unreadable value is left for the next round.
    pub(crate) is_unwatched: bool,
}

impl Saves {
    /// The site's `save_name` is empty.
    pub fn new(shelves: Shelves, save_name: &str) -> Self {
        Self { shelves: Some(shelves), save_name: percent_encode(save_name), ..Self::default() }
    }

    /// None where nothing is kept.
    pub fn shelves(&self) -> Option<&Shelves> {
        self.shelves.as_ref()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// How often a record has been written, or held in memory.
    pub fn writes(&self) -> usize {
        self.writes
    }

    /// The time of this round.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Loads, merges or writes `part`, as the [module](super) describes. The first call for a
    /// name only loads, and takes the part as it then is for unchanged.
    pub fn sync<P: Persistent>(&mut self, name: &str, part: &mut P) {
        let Some(shelves) = self.shelves.clone() else {
            return;
        };
        let own = part.record();
        let mut slot = self.take_slot(self.key::<P::Record>(name), || Box::new(own.clone()));
        let has_changed = slot.baseline.downcast_ref() != Some(&own);
        loop {
            let found = slot.read(&*shelves.device);
            if slot.is_deleted(found.as_deref()) {
                (self.synced, self.notice) = (Synced::Deleted, Some(Notice::Deleted));
                return self.slots.push(slot);
            }
            let Some(text) = found.filter(|text| slot.stored.as_ref() != Some(text)) else {
                break;
            };
            match self.take_in(&text, has_changed.then_some(&own), part) {
                Ok(()) => slot.stored = Some(text),
                Err(_) if self.is_unwatched => return self.slots.push(slot),
                Err(why) => self.notice = slot.step_aside(&*shelves.device, why).or(self.notice),
            }
        }
        let record = match self.synced {
            Synced::Alone => own,
            Synced::Joined | Synced::Deleted => part.record(),
        };
        if has_changed {
            let dates = slot.stored.as_deref().map(stored::dates);
            let dates = Dates {
                created: dates.map_or(Some(self.now), |dates| dates.created),
                changed: Some(self.now),
            };
            self.write(&shelves, &mut slot, &stored::encode_dated(&record, dates));
        }
        slot.baseline = Box::new(record);
        self.slots.push(slot);
    }

    /// A record that this widget only looks at.
    pub fn read<R: Record>(&self, name: &str) -> Option<R> {
        let (storage, mut key) = (&self.shelves.as_ref()?.device, self.key::<R>(name));
        loop {
            match stored::decode(&storage.get(&key)?) {
                Ok(record) => return Some(record),
                Err(_) => key.push(BESIDE),
            }
        }
    }

    /// Every record of one sort under this save name, with its name.
    pub fn read_all<R: Record>(&self) -> Vec<(String, R)> {
        let keys = self.shelves.iter().flat_map(|it| it.device.keys());
        let read = |key: String| {
            let name = key.strip_prefix(&self.key::<R>(""))?;
            let is_wanted = R::is_named(name) && !name.ends_with(BESIDE);
            Some((name.into(), is_wanted.then(|| self.read(name))??))
        };
        keys.filter_map(read).collect()
    }

    /// The link to the widget's latest unfinished work, unless that is the one in hand.
    pub fn latest_unfinished(&self, widget: WidgetId) -> Option<Options> {
        let Shelves { device, kinds, .. } = self.shelves.as_ref()?;
        let is_own = |key: Key| key.widget == widget && key.save_name == self.save_name;
        let keys = device.keys().into_iter().filter(|key| Key::parse(key).is_some_and(is_own));
        let oldest_first = inventory(&**device, keys);
        let (key, link) = oldest_first.iter().rev().find_map(|(_, key)| {
            let summary = Item::new(key, &device.get(key)?, kinds).summary?;
            Some((key, summary.link.filter(|_| summary.sort == Sort::Unfinished)?))
        })?;
        let is_bookmark = RecordKind::find(kinds, Key::parse(key)?)?.is_bookmark;
        (is_bookmark || !self.holds(key)).then_some(link)
    }

    /// What [`Saves::note_in_tab`] has kept.
    pub fn tab_note<T: Stored>(&self, name: &str) -> Option<T> {
        stored::decode(&self.shelves.as_ref()?.tab.get(&self.tab_key(name))?).ok()
    }

    /// Keeps a value through reloads of this tab. No other tab sees it.
    pub fn note_in_tab<T: Stored>(&self, name: &str, value: &T) {
        if let Some(shelves) = &self.shelves {
            _ = shelves.tab.set(&self.tab_key(name), &stored::encode(value));
        }
    }

    /// Keeps what has been typed but not yet entered, through reloads of this tab and visits to
    /// other pages. The first call only gives what has been kept.
    pub fn sync_unsent<T: Stored>(
        &mut self,
        widget: WidgetId,
        name: &str,
        typed: Option<T>,
    ) -> Option<T> {
        let tab = &*self.shelves.as_ref()?.tab;
        if let Some(note) = &mut self.unsent {
            note.keep(tab, typed.as_ref().map(stored::encode));
            return None;
        }
        let key = Key { widget, save_name: &self.save_name, name };
        let (note, kept) = UnsentNote::open(tab, key.to_string());
        self.unsent = Some(note);
        kept
    }

    /// Whether the widget has the record under this key in hand.
    pub fn holds(&self, key: &str) -> bool {
        self.slots.iter().any(|slot| slot.key == key)
    }

    /// Runs a model's `sync`.
    pub fn round(&mut self, now: Millis, sync: impl FnOnce(&mut Self)) -> Synced {
        self.now = now;
        sync(self);
        std::mem::take(&mut self.synced)
    }

    /// Lets go of all records, for another model.
    pub(crate) fn forget(&mut self) {
        self.slots.clear();
        if let Some((shelves, mut note)) = self.shelves.as_ref().zip(self.unsent.take()) {
            note.keep(&*shelves.tab, None);
        }
    }

    fn key<R: Record>(&self, name: &str) -> String {
        let (widget, save_name) = (R::WIDGET, &self.save_name);
        let key = Key { widget, save_name, name };
        key.to_string()
    }

    fn tab_key(&self, name: &str) -> String {
        [&self.save_name, "/", name].concat()
    }

    fn take_slot(
        &mut self,
        key: String,
        baseline: impl FnOnce() -> Box<dyn std::any::Any>,
    ) -> Slot {
        match self.slots.iter().position(|slot| slot.home == key) {
            Some(index) => self.slots.swap_remove(index),
            None => Slot::new(key, baseline()),
        }
    }

    /// `changed` is the part's record, if it has work that the storage lacks.
    fn take_in<P: Persistent>(
        &mut self,
        text: &str,
        changed: Option<&P::Record>,
        part: &mut P,
    ) -> Result<(), Unreadable> {
        let stored = stored::decode(text)?;
        let joined = match changed {
            Some(own) => own.merge(&stored),
            None => Some(stored),
        };
        let Some(joined) = joined else {
            self.notice = Some(Notice::OtherTab);
            return Ok(());
        };
        if !part.restore(joined, self.now) {
            return Err(Unreadable::Damaged);
        }
        self.synced = self.synced.max(Synced::Joined);
        Ok(())
    }

    fn write(&mut self, shelves: &Shelves, slot: &mut Slot, text: &str) {
        self.writes += 1;
        let is_in_use = |key: &str| self.holds(key);
        let storage = &*shelves.device;
        self.notice =
            match write_making_room(storage, &shelves.kinds, (&slot.key, text), &is_in_use) {
                Ok(true) => Some(Notice::MadeRoom),
                Ok(false) => self.notice,
                Err(_) => {
                    storage.hold(&slot.key, text);
                    Some(Notice::NotSaved)
                }
            };
        slot.stored = slot.read(storage);
    }
}
