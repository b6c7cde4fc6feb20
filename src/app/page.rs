//! The widget that a route leads to.

use std::cell::RefCell;

use nimtower_model::link::Route;
use nimtower_model::options::Common;
use yew::Callback;

use super::chrome;
use crate::browser::{location, parent};
use crate::catalog;
use crate::frame::{Host, Instance, Kind, Signal, Wire};
use crate::i18n::Lang;

const START_PAGE: &str = "hanoi";

thread_local! {
    /// Kept outside Yew, which is of no use after a panic.
    static SHOWN: RefCell<Option<(&'static Kind, Wire)>> = const { RefCell::new(None) };
}

/// The route that opens the page's widget again as it is now.
pub fn resuming_route() -> Option<Route> {
    let (kind, wire) = SHOWN.take()?;
    Some(kind.route(&wire.resuming_options()))
}

pub struct Page {
    /// None while the whole app is on its way.
    pub instance: Option<Instance>,
    /// The route names no page, and the start page stands in.
    pub is_stand_in: bool,
    /// Shown without the site's header and footer.
    pub is_embed: bool,
}

impl Page {
    pub fn open(route: &Route, lang: Lang, on_link: Callback<Route>) -> Self {
        let is_stand_in = !route.page.is_empty() && !chrome::is_page(&route.page);
        let is_embed = Common::read(&route.options).0.embed;
        let is_start = is_stand_in || route.page.is_empty();
        let kind = catalog::find(if is_start { START_PAGE } else { &route.page });
        let instance = kind.map(|kind| {
            let on_signal = Callback::from(move |signal| match signal {
                Signal::Link(options) => on_link.emit(kind.route(&options)),
                Signal::Event(event, detail) if is_embed => parent::post(event.name(), &detail),
                Signal::Event(..) | Signal::Changed => {}
            });
            let host = Host {
                is_site: !is_embed,
                site: location::site(),
                on_signal,
            };
            Instance::open(kind, kind.options_of(route), lang, host)
        });
        SHOWN.set(instance.as_ref().map(|it| (it.kind(), it.wire().clone())));
        Self {
            instance,
            is_stand_in,
            is_embed,
        }
    }
}
