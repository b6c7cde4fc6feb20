//! What a view knows about the place where it is shown.

use std::rc::Rc;

use nimtower_model::options::{Feature, Theme};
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
}

impl Env {
    pub fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }
}
