//! Earlier calculations.

use miniserde::{Serialize, json};

use super::typeset::abridge;
use crate::saving::{Record, Sort, Summary};
use crate::state::Millis;
use crate::stored::Stored;
use crate::widget_id::WidgetId;

pub(super) const NAME: &str = "history";

const MOST_ENTRIES: usize = 50;
/// Room for the longest expression. Local storage is small, and the games need it too.
const MOST_BYTES: usize = 200_000;
/// A value can be calculated again, so only its beginning is kept.
const VALUE_CHARACTERS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Entry {
    pub expr: String,
    /// Ends with `…` where it is cut short.
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
struct Dated {
    at: Millis,
    entry: Entry,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct History {
    /// The latest first.
    entries: Vec<Dated>,
    /// Entries up to this time are gone, also those that another tab still holds.
    cleared_at: Millis,
}

impl Stored for History {
    const VERSION: u32 = 2;

    fn migrate(_version: u32, text: &str) -> Option<Self> {
        #[derive(miniserde::Deserialize)]
        struct First {
            data: FirstData,
        }
        #[derive(miniserde::Deserialize)]
        struct FirstData {
            entries: Vec<Entry>,
        }
        let entries = json::from_str::<First>(text).ok()?.data.entries;
        let mut history = Self::default();
        for entry in entries.into_iter().take(MOST_ENTRIES).rev() {
            history.add(entry, 0);
        }
        Some(history)
    }
}

impl Record for History {
    const WIDGET: WidgetId = WidgetId::Calc;

    fn is_named(name: &str) -> bool {
        name == NAME
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        let cleared_at = self.cleared_at.max(other.cleared_at);
        let mut entries = self.entries.clone();
        for dated in other.entries.iter().take(MOST_ENTRIES) {
            let place = entries.partition_point(|known| known.at >= dated.at);
            entries.insert(place, dated.clone());
        }
        entries.retain(|dated| dated.at > cleared_at);
        let mut merged = Self { entries, cleared_at };
        merged.trim();
        Some(merged)
    }

    fn summary(&self, _name: &str) -> Summary {
        match self.entries.is_empty() {
            true => Sort::Finished.into(),
            false => Sort::History.into(),
        }
    }
}

impl History {
    /// The latest first.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().take(MOST_ENTRIES).map(|it| &it.entry)
    }

    /// Puts a calculation first, in place of an earlier one of the same expression.
    pub fn note(&mut self, expression: &str, value: &str, now: Millis) {
        let entry =
            Entry { expr: expression.trim().into(), value: abridge(value, VALUE_CHARACTERS) };
        self.add(entry, now);
    }

    /// Empties it, and gives what it held.
    pub(super) fn clear(&mut self, now: Millis) -> Vec<Entry> {
        self.cleared_at = self.latest().max(now.saturating_sub(1));
        self.entries.drain(..).map(|dated| dated.entry).collect()
    }

    pub(super) fn add(&mut self, entry: Entry, now: Millis) {
        // The clock may have been set back.
        let at = now.max(self.latest().saturating_add(1));
        self.entries.insert(0, Dated { at, entry });
        self.trim();
    }

    fn latest(&self) -> Millis {
        let newest = self.entries.first().map_or(0, |dated| dated.at);
        newest.max(self.cleared_at)
    }

    /// Keeps the latest entry of each expression, while there is room.
    fn trim(&mut self) {
        let mut bytes = 0;
        for dated in std::mem::take(&mut self.entries) {
            if self.entries().all(|known| known.expr != dated.entry.expr) {
                bytes += dated.entry.expr.len() + dated.entry.value.len();
                if bytes > MOST_BYTES || self.entries.len() == MOST_ENTRIES {
                    return;
                }
                self.entries.push(dated);
            }
        }
    }
}
