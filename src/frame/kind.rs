//! A sort of widget, with its type erased.

use nimtower_deferred::Part;
use nimtower_model::options::Options;
use nimtower_model::saving::RecordKind;
use nimtower_model::widget_id::WidgetId;

use super::{Call, Host, Instance, View};
use crate::i18n::Lang;

#[derive(Clone, Copy)]
pub struct Kind {
    pub id: WidgetId,
    pub options: &'static [&'static str],
    pub calls: &'static [(&'static str, Call)],
    pub styles: &'static [&'static str],
    pub parts: fn(&Options) -> &'static [&'static dyn Part],
    pub entry: Entry,
    pub open: fn(Options, Host) -> Instance,
}

/// What others know of a widget without opening it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub records: &'static [RecordKind],
    pub name: fn(Lang) -> &'static str,
    pub describe: fn(&Options, Lang) -> Option<String>,
}

impl Kind {
    pub const fn of<M: View>() -> Self {
        Self {
            id: M::ID,
            options: M::OPTIONS,
            calls: if cfg!(feature = "elements") { M::CALLS } else { &[] },
            styles: M::STYLES,
            parts: M::parts,
            entry: Entry::of::<M>(),
            open: Instance::open::<M>,
        }
    }
}

impl Entry {
    pub const fn of<M: View>() -> Self {
        Self { records: M::RECORDS, name: M::name, describe: M::describe }
    }
}
