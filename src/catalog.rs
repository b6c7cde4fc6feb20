//! The widgets in this build, and the parts of the site that each needs.

use nimtower_deferred::{Deferred, Part, deferred};
use nimtower_model::options::{Keyword, Options};
use nimtower_model::widget_id::WidgetId;

use crate::browser::storage;
use crate::frame::{Directory, Entry, Host, Kind, Place};
use crate::i18n::Lang;

/// Each line names a widget, the cargo feature that a build needs for it, its part and its model.
macro_rules! widgets {
    ($($id:ident if $feature:literal in $part:ident: $model:ty,)+) => {
        fn deferred_kind(id: WidgetId) -> Option<&'static Deferred<Kind>> {
            match id {$(
                #[cfg(feature = $feature)]
                WidgetId::$id => {
                    deferred! { static KIND in $part: Kind = Kind::of::<$model>(); }
                    Some(&KIND)
                }
                #[cfg(not(feature = $feature))]
                WidgetId::$id => None,
            )+}
        }

        fn any_entry(id: WidgetId) -> Option<Entry> {
            match id {$(
                #[cfg(feature = $feature)]
                WidgetId::$id => Some(Entry::of::<$model>()),
                #[cfg(not(feature = $feature))]
                WidgetId::$id => None,
            )+}
        }
    };
}

// `boot.js` takes a part's name for that of its route, and fetches it before the wasm has started.
widgets! {
    Hanoi if "hanoi" in hanoi: nimtower_model::hanoi::Match,
    Table if "table" in table: nimtower_model::table::Table,
    Nim if "nim" in nim: nimtower_model::nim::Game,
    Calc if "calc" in calc: nimtower_model::calc::Calculator,
    Code if "code" in code: nimtower_model::code::Workbench,
    Lesson if "lessons" in lessons: crate::lesson::Lessons,
    Guide if "lessons" in guide: nimtower_model::guide::OpenPage<crate::guide::Compiled>,
    Teach if "teach" in teach: crate::teach::Page,
    Assignment if "teach" in assignment: crate::teach::Player,
    Privacy if "privacy" in privacy: nimtower_model::privacy::Privacy,
}

deferred! {
    /// The names and records of all widgets, without their views.
    static ENTRIES in entries: fn(WidgetId) -> Option<Entry> = any_entry;
}

/// None if the build lacks the widget, or has yet to fetch it.
pub fn find(id: WidgetId) -> Option<Kind> {
    deferred_kind(id)?.get().copied()
}

pub fn kinds() -> impl Iterator<Item = Kind> {
    WidgetId::all().filter_map(find)
}

/// All that must be there before a widget opens, as far as is known yet.
pub fn parts_to_open(id: WidgetId, link: &Options, lang: Lang) -> Vec<&'static dyn Part> {
    let mut parts = Vec::from_iter(deferred_kind(id).map(|kind| kind as &dyn Part));
    parts.extend(find(id).into_iter().flat_map(|kind| (kind.parts)(link)));
    parts.extend(prose(id, lang));
    // To make room, one widget must be able to read what the others have stored.
    if id == WidgetId::Privacy || storage::may_fill_up() {
        parts.push(&ENTRIES);
    }
    parts
}

/// The long texts that a widget shows.
pub fn prose(id: WidgetId, lang: Lang) -> Option<&'static dyn Part> {
    match id {
        #[cfg(feature = "lessons")]
        WidgetId::Lesson | WidgetId::Teach | WidgetId::Assignment | WidgetId::Privacy => {
            Some(crate::prose::LESSONS[lang.index()])
        }
        #[cfg(feature = "lessons")]
        WidgetId::Guide => Some(crate::prose::GUIDE[lang.index()]),
        _ => {
            _ = lang;
            None
        }
    }
}

fn entry(id: WidgetId) -> Option<Entry> {
    ENTRIES.get().map_or_else(|| Some(find(id)?.entry), |entry| entry(id))
}

/// A host that knows the widgets and their records.
pub fn host(place: Place) -> Host {
    let entries = WidgetId::all().filter_map(entry);
    let records = entries.flat_map(|entry| entry.records).copied().collect();
    Host {
        place,
        shelves: Some(storage::shelves(records)),
        directory: Directory(Some(describe)),
        ..Host::default()
    }
}

pub fn describe(id: WidgetId, link: &Options, lang: Lang) -> Option<String> {
    let Entry { name, describe, .. } = entry(id)?;
    let set_up = (!link.is_empty()).then(|| describe(link, lang));
    Some(match set_up.flatten() {
        Some(set_up) => format!("{}: {set_up}", name(lang)),
        None => name(lang).into(),
    })
}
