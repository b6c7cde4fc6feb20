//! The widget that a route leads to.

use std::cell::RefCell;

use gloo::utils::document;
use nimtower_model::link::Route;
use nimtower_model::options::{Common, Keyword, Options};
use nimtower_model::widget_id::WidgetId;
use yew::Callback;

use crate::browser::{dom, location, parent};
use crate::catalog;
use crate::frame::{Host, Instance, Place, fetch_missing};
use crate::i18n::Lang;

const START_PAGE: WidgetId = WidgetId::Hanoi;

thread_local! {
    /// Kept outside Yew, which is of no use after a panic.
    static SHOWN: RefCell<Option<Instance>> = const { RefCell::new(None) };
}

/// The route that opens the page's widget again as it is now.
pub fn resuming_route() -> Option<Route> {
    let instance = SHOWN.take()?;
    Some(Route::to(instance.id(), &instance.resuming_link()))
}

pub struct Page {
    pub id: WidgetId,
    /// None while its parts are on their way.
    pub instance: Option<Instance>,
    /// The route names no page, and the start page stands in.
    pub is_stand_in: bool,
    pub is_embed: bool,
    /// The link to work that was left half done, until the visitor has turned it down.
    pub unfinished: Option<Options>,
}

impl Page {
    pub fn open(route: &Route, lang: Lang, on_link: Callback<Route>) -> Self {
        let named = WidgetId::from_keyword(&route.page);
        let id = named.unwrap_or(START_PAGE);
        let (link, is_embed) = (route.options_for(id), Common::read(&route.options).0.embed);
        let mut host = Host {
            site: location::site().map(Into::into),
            always_saves: !is_embed || id == WidgetId::Privacy,
            on_link: on_link.reform(move |link| Route::to(id, &link)),
            ..catalog::host(if is_embed { Place::Iframe } else { Place::Site })
        };
        if is_embed {
            host.on_event = Callback::from(|(name, detail)| parent::post(name, &detail));
        }
        let is_fetched = fetch_missing(&catalog::parts_to_open(id, &link, lang));
        let kind = catalog::find(id).filter(|_| is_fetched);
        dom::adopt_styles(&document(), kind.map_or(&[], |kind| kind.styles));
        let instance = kind.map(|kind| (kind.open)(link.clone(), host));
        SHOWN.set(instance.clone());
        Self {
            id,
            unfinished: instance.as_ref().and_then(|it| it.unfinished_link(&link)),
            instance,
            is_stand_in: named.is_none() && !route.page.is_empty(),
            is_embed,
        }
    }

    pub fn is_presenting(&self) -> bool {
        let link = self.instance.as_ref().map(|instance| instance.link());
        link.is_some_and(|link| Common::read(&link).0.present)
    }
}
