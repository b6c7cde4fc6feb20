//! The widget inside one custom element.

use js_sys::{Function, JSON};
use nimtower_model::options::{Common, Keyword, Options};
use nimtower_model::widget_id::WidgetId;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::Element;
use yew::Callback;

use super::outlet::Outlet;
use super::request::Request;
use crate::browser::dom;
use crate::catalog;
use crate::frame::{Command, FrameProps, Host, Instance, Place};
use crate::i18n::Lang;

#[wasm_bindgen]
pub struct Mounted {
    instance: Instance,
    lang: Lang,
    outlet: Outlet,
}

/// Draws the widget of `#/page` into `root`, a child of a shadow root. `query` holds its options,
/// and `on_event` gets each event's name and its detail as JSON.
#[wasm_bindgen]
pub fn mount(
    page: &str,
    query: &str,
    lang: &str,
    root: Element,
    on_event: Function,
) -> Option<Mounted> {
    let on_event = Callback::from(move |(name, detail): (&str, JsValue)| {
        let detail = JSON::stringify(&detail).unwrap_or_default();
        _ = on_event.call2(&JsValue::NULL, &name.into(), &detail);
    });
    let host = Host { on_event, ..catalog::host(Place::Element) };
    let kind = catalog::find(WidgetId::from_keyword(page)?)?;
    let (instance, lang) = ((kind.open)(Options::from_query(query), host), Lang::from_tag(lang));
    dom::adopt_styles(&root.get_root_node(), kind.styles);
    let mut outlet = Outlet::inside(&root)?;
    outlet.show(props(&instance, lang));
    Some(Mounted { instance, lang, outlet })
}

fn props(instance: &Instance, lang: Lang) -> FrameProps {
    FrameProps {
        instance: instance.clone(),
        lang,
        theme: Common::read(&instance.link()).0.theme.unwrap_or_default(),
        is_in_presentation: false,
    }
}

#[wasm_bindgen]
impl Mounted {
    /// The snapshot, as JSON.
    pub fn state(&self) -> String {
        self.instance.state()
    }

    /// The query that opens the widget again as it is now.
    #[wasm_bindgen(js_name = resumingQuery)]
    pub fn resuming_query(&self) -> String {
        self.instance.resuming_link().to_query()
    }

    /// Takes language and theme from the element's new options, and keeps the game.
    pub fn restyle(&mut self, query: &str, lang: &str) {
        self.lang = Lang::from_tag(lang);
        self.instance.take_look(&Options::from_query(query));
        self.outlet.show(props(&self.instance, self.lang));
    }

    /// Carries out the element's method `name`.
    pub fn command(&self, name: &str, argument: String, settle: Function) -> Request {
        let command = match name {
            "play" => Command::Play(argument),
            "undo" => Command::Undo,
            "reset" => Command::Reset,
            "run" => Command::Run(argument),
            _ => Command::Hint,
        };
        Request::start(self.instance.command(command, self.lang), settle)
    }

    #[wasm_bindgen(js_name = afterDrawing)]
    pub fn after_drawing(&self, callback: Function) {
        self.instance.after_drawing(move || _ = callback.call0(&JsValue::NULL));
    }

    pub fn close(self) {
        self.instance.close();
        self.outlet.release();
    }
}
