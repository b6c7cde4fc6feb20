//! The widget inside one custom element.

use std::cell::Cell;

use js_sys::Function;
use nimtower_model::options::{Common, Options};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use super::request::Request;
use crate::browser::dom;
use crate::catalog;
use crate::frame::{Command, Frame, Host, Instance, Signal};
use crate::i18n::Lang;

#[wasm_bindgen]
pub struct Mounted {
    instance: Instance,
    app: AppHandle<Frame>,
}

/// Draws the widget of `#/page` into `stage`, a child of a shadow root. `query` holds its options,
/// and `on_event` gets each event's name and its detail as JSON.
#[wasm_bindgen]
pub fn mount(
    page: &str,
    query: &str,
    lang: &str,
    stage: Element,
    on_event: Function,
) -> Option<Mounted> {
    let on_signal = Callback::from(move |signal| {
        if let Signal::Event(kind, detail) = signal {
            _ = on_event.call2(&JsValue::NULL, &kind.name().into(), &detail.into());
        }
    });
    let host = Host {
        on_signal,
        ..Host::default()
    };
    let lang = Lang::from_tag(lang);
    let instance = Instance::open(catalog::find(page)?, Options::from_query(query), lang, host);
    dom::adopt_styles(&stage.get_root_node());
    let props = instance.props(lang, instance.wire().theme());
    let app = Renderer::with_root_and_props(stage, props).render();
    Some(Mounted { instance, app })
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
        self.instance.wire().resuming_options().to_query()
    }

    /// Takes language and theme from the element's new options, and keeps the game.
    pub fn restyle(&mut self, query: &str, lang: &str) {
        let options = Options::from_query(query);
        let theme = Common::read(&options).0.theme.unwrap_or_default();
        self.instance.take_look(options);
        self.app
            .update(self.instance.props(Lang::from_tag(lang), theme));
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
        Request::start(self.instance.command(command), settle)
    }

    #[wasm_bindgen(js_name = afterDrawing)]
    pub fn after_drawing(&self, callback: Function) {
        let callback = Callback::from(move |()| _ = callback.call0(&JsValue::NULL));
        self.instance.wire().after_drawing(callback);
    }

    pub fn close(self) {
        self.instance.close();
        if self.app.get_component().is_some() {
            return self.app.destroy();
        }
        // Yew would destroy it first and create it afterwards, to live for ever.
        let app = Cell::new(Some(self.app));
        let destroy = move |()| app.take().into_iter().for_each(AppHandle::destroy);
        self.instance.wire().after_drawing(Callback::from(destroy));
    }
}
