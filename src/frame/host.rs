//! The place where a widget is shown.

use nimtower_model::options::{Common, Options};
use nimtower_model::saving::{Saves, Shelves};
use wasm_bindgen::JsValue;
use yew::{AttrValue, Callback};

use super::Directory;

#[derive(Clone, Default)]
pub struct Host {
    pub place: Place,
    /// The address of the site, where the host knows it.
    pub site: Option<AttrValue>,
    /// None where the host saves for the widget.
    pub shelves: Option<Shelves>,
    /// Whether progress is kept even without a `save` name.
    pub always_saves: bool,
    pub directory: Directory,
    /// Gets the name and the detail of each event for the embedding page.
    pub on_event: Callback<(&'static str, JsValue)>,
    /// Gets the options that a link to the widget must now carry.
    pub on_link: Callback<Options>,
    /// Called after each action.
    pub on_change: Callback<()>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    Site,
    /// A route without the site's header and footer.
    Iframe,
    Element,
    /// Inside another widget.
    #[default]
    Nested,
}

impl Host {
    pub(super) fn saves(&self, common: &Common) -> Saves {
        let name = common.save.as_deref().or(self.always_saves.then_some(""));
        let place = self.shelves.clone().zip(name);
        place.map_or_else(Saves::default, |(shelves, name)| Saves::new(shelves, name))
    }
}
