//! What is saved.

use super::Key;
use crate::options::Options;
use crate::stored::{self, Stored};
use crate::time::Millis;
use crate::widget_id::WidgetId;

/// One stored value. It must not depend on the time at which it is asked for, or an idle tab
/// would write.
pub trait Record: Stored + Clone + PartialEq + 'static {
    const WIDGET: WidgetId;
    /// It only leads to some work, so a widget that holds it doesn't have that work open.
    const IS_BOOKMARK: bool = false;

    /// Tells this sort of record from the widget's others.
    fn is_named(_name: &str) -> bool {
        true
    }

    /// Joins two records that were changed apart, by two tabs or on two devices. `self` is the one
    /// in hand. With `None` they are different games: the one in hand goes on, and an import asks.
    fn merge(&self, other: &Self) -> Option<Self>;

    fn summary(&self, name: &str) -> Summary;

    /// The record without its log, if it has one. That is the first thing to go from a full storage.
    fn without_log(&self) -> Option<Self> {
        None
    }
}

/// A part of a model that is saved as one record.
pub trait Persistent {
    type Record: Record;

    fn record(&self) -> Self::Record;

    /// Replaces the work in hand. A record that doesn't fit is refused, and counts as damaged.
    #[must_use]
    fn restore(&mut self, record: Self::Record, now: Millis) -> bool;
}

impl<R: Record> Persistent for R {
    type Record = R;

    fn record(&self) -> R {
        self.clone()
    }

    fn restore(&mut self, record: R, _: Millis) -> bool {
        *self = record;
        true
    }
}

/// What a record is, for those who don't know its format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub sort: Sort,
    /// The options of the link that opens it, where they are known.
    pub link: Option<Options>,
}

impl From<Sort> for Summary {
    fn from(sort: Sort) -> Self {
        Self { sort, link: None }
    }
}

/// In the order of their worth, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    /// A game or quiz that is over, or back at its start. It gives way when the storage is full.
    Finished,
    History,
    Draft,
    /// A game or quiz that is under way. The site offers to resume the latest.
    Unfinished,
    Setting,
    /// Bests, stars and streaks.
    Achievement,
    /// The answers in a lesson or an assignment, or a class's results.
    Schoolwork,
}

/// A sort of record, as functions on stored texts.
#[derive(Clone, Copy)]
pub struct RecordKind {
    widget: WidgetId,
    is_named: fn(&str) -> bool,
    pub(super) is_bookmark: bool,
    pub summary: fn(text: &str, name: &str) -> Option<Summary>,
    pub without_log: fn(text: &str) -> Option<String>,
    /// Gives `own` as it is where `other` adds nothing.
    pub merge: fn(own: &str, other: &str) -> Option<String>,
}

impl RecordKind {
    pub const fn of<R: Record>() -> Self {
        Self {
            widget: R::WIDGET,
            is_named: R::is_named,
            is_bookmark: R::IS_BOOKMARK,
            summary: |text, name| Some(stored::decode::<R>(text).ok()?.summary(name)),
            without_log: |text| {
                let lighter = stored::decode::<R>(text).ok()?.without_log()?;
                Some(stored::encode_dated(&lighter, stored::dates(text)))
            },
            merge: |own_text, other_text| {
                let own = stored::decode::<R>(own_text).ok()?;
                let merged = own.merge(&stored::decode(other_text).ok()?)?;
                Some(match merged == own {
                    true => own_text.into(),
                    false => stored::encode_dated(&merged, stored::dates(own_text)),
                })
            },
        }
    }

    pub fn find(kinds: &[Self], key: Key) -> Option<Self> {
        let fits = |kind: &Self| kind.widget == key.widget && (kind.is_named)(key.name);
        kinds.iter().copied().find(fits)
    }
}
