//! The widgets in this build.

use nimtower_model::options::{Keyword, Options};
use nimtower_model::widget_id::WidgetId;

use crate::browser::storage;
use crate::frame::{Directory, Host, Kind, Place};
use crate::i18n::Lang;

/// A widget's kind, if the build has its feature.
macro_rules! with_feature {
    ($feature:literal, $model:ty) => {{
        #[cfg(feature = $feature)]
        let kind = Some(Kind::of::<$model>());
        #[cfg(not(feature = $feature))]
        let kind = None;
        kind
    }};
}

pub fn find(id: WidgetId) -> Option<Kind> {
    match id {
        WidgetId::Hanoi => with_feature!("hanoi", nimtower_model::hanoi::Match),
        WidgetId::Table => with_feature!("table", nimtower_model::table::Table),
        WidgetId::Nim => with_feature!("nim", nimtower_model::nim::Game),
        WidgetId::Calc => with_feature!("calc", nimtower_model::calc::Calculator),
        WidgetId::Code => with_feature!("code", nimtower_model::code::Workbench),
        WidgetId::Lesson => with_feature!("lessons", crate::lesson::Lessons),
        WidgetId::Guide => {
            with_feature!("lessons", nimtower_model::guide::OpenPage<crate::guide::Compiled>)
        }
        WidgetId::Teach => with_feature!("teach", crate::teach::Page),
        WidgetId::Assignment => with_feature!("teach", crate::teach::Player),
        WidgetId::Privacy => with_feature!("privacy", nimtower_model::privacy::Privacy),
    }
}

pub fn kinds() -> impl Iterator<Item = Kind> {
    WidgetId::all().filter_map(find)
}

/// A host that knows all widgets and their records.
pub fn host(place: Place) -> Host {
    let records = kinds().flat_map(|kind| kind.records).copied().collect();
    Host {
        place,
        shelves: Some(storage::shelves(records)),
        directory: Directory(Some(describe)),
        ..Host::default()
    }
}

pub fn describe(id: WidgetId, link: &Options, lang: Lang) -> Option<String> {
    let kind = find(id)?;
    let set_up = (!link.is_empty()).then(|| (kind.describe)(link, lang));
    Some(match set_up.flatten() {
        Some(set_up) => format!("{}: {set_up}", (kind.name)(lang)),
        None => (kind.name)(lang).into(),
    })
}
