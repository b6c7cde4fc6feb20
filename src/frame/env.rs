//! What a view knows about the place where it is shown.

use std::rc::Rc;

use nimtower_model::link::Route;
use nimtower_model::options::{Feature, Options, Theme};
use nimtower_model::widget_id::WidgetId;
use yew::AttrValue;

use crate::i18n::Lang;

/// Cheap to clone and to compare, so components can take it as a prop.
#[derive(Clone, Default, PartialEq)]
pub struct Env {
    pub lang: Lang,
    pub theme: Theme,
    pub hidden: Rc<[Feature]>,
    /// The address that links point to.
    pub site: Option<AttrValue>,
    /// A page of the site itself, where `#/…` links lead somewhere.
    pub is_site: bool,
    pub is_presenting: bool,
    pub directory: Directory,
    /// Counts the parts of the site that have come, so that a view that waits for one draws again.
    pub arrivals: usize,
}

impl Env {
    /// The address of another page of the site, if that is known.
    pub fn link_to(&self, route: &Route) -> Option<String> {
        let site = if self.is_site { "" } else { self.site.as_deref()? };
        Some(format!("{site}{route}"))
    }

    pub fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }

    /// A widget's name with a few words on the link's set-up, if this build has the widget.
    pub fn describe(&self, widget: WidgetId, link: &Options) -> Option<String> {
        self.directory.0?(widget, link, self.lang)
    }
}

/// Names other widgets for a view, which can't import them.
#[derive(Clone, Copy, Default)]
pub struct Directory(pub Option<Describe>);

type Describe = fn(WidgetId, &Options, Lang) -> Option<String>;

/// A build has only one.
impl PartialEq for Directory {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
