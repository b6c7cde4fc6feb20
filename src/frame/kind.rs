//! A sort of widget, with its type erased.

use nimtower_model::options::Options;
use nimtower_model::saving::RecordKind;
use nimtower_model::widget_id::WidgetId;

use super::{Call, Host, Instance, View};
use crate::i18n::Lang;

#[derive(Clone, Copy)]
pub struct Kind {
    pub id: WidgetId,
    pub options: &'static [&'static str],
    pub records: &'static [RecordKind],
    pub calls: &'static [(&'static str, Call)],
    pub name: fn(Lang) -> &'static str,
    pub describe: fn(&Options, Lang) -> Option<String>,
    pub open: fn(Options, Host) -> Instance,
}

impl Kind {
    pub const fn of<M: View>() -> Self {
        Self {
            id: M::ID,
            options: M::OPTIONS,
            records: M::RECORDS,
            calls: M::CALLS,
            name: M::name,
            describe: M::describe,
            open: Instance::open::<M>,
        }
    }
}
