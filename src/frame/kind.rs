//! The contract that a widget fulfils.

use std::pin::Pin;
use std::rc::Rc;

use js_sys::Array;
use nimtower_model::link::Route;
use nimtower_model::options::Options;
use wasm_bindgen::JsValue;
use yew::Html;

use super::Wire;
use crate::i18n::{Lang, frame as text};

/// A sort of widget or page, with the names under which the world knows it.
pub struct Kind {
    /// The route is `#/page`.
    pub page: &'static str,
    /// The option that a route spells as `#/page/item`.
    pub item: Option<&'static str>,
    /// The custom element's tag, if there is one.
    pub element: Option<&'static str>,
    /// Its own options, in the order in which they are read.
    pub options: &'static [&'static str],
    pub title: fn(Lang) -> &'static str,
    /// A height in pixels at which it looks right in an iframe that doesn't resize.
    pub height: u32,
    /// Its functions on `window.Nimtower`.
    pub calls: &'static [(&'static str, Call)],
    pub open: fn(&Options, Wire) -> Rc<dyn Widget>,
}

impl Kind {
    pub const fn of<M: super::View>() -> Self {
        Self {
            page: M::ID.page(),
            item: M::ID.item_option(),
            element: M::ID.element(),
            options: M::OPTIONS,
            title: M::name,
            height: M::ID.height(),
            calls: M::CALLS,
            open: |options, wire| Rc::new(super::Store::<M>::open(options, wire, None, false)),
        }
    }

    pub fn route(&self, options: &Options) -> Route {
        let item = self.item.and_then(|name| options.get(name));
        Route {
            page: self.page.into(),
            item: item.unwrap_or_default().into(),
            options: options.clone().without(self.item.as_slice()),
        }
    }

    /// The inverse of [`Kind::route`].
    pub fn options_of(&self, route: &Route) -> Options {
        match self.item {
            Some(name) if !route.item.is_empty() => route.options.clone().with(name, &route.item),
            _ => route.options.clone(),
        }
    }
}

/// One set-up of a widget, from its opening until its options change.
pub trait Widget {
    fn view(self: Rc<Self>, lang: Lang) -> Html;

    /// Its name in the browser's tab, where that of its kind says too little.
    fn title(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// The snapshot that scripts see, as JSON.
    fn state(&self) -> String {
        "{}".into()
    }

    /// What the user has done, as options. Laid over the widget's own, they reopen it as it is
    /// now; lessons and teachers judge them through the model.
    fn work(&self) -> Options {
        Options::default()
    }

    fn command(self: Rc<Self>, _command: Command, lang: Lang) -> Reply {
        reply(Err(Refusal::new("unsupported", text::unsupported(lang))))
    }

    /// Runs after each drawing, for what needs the DOM.
    fn rendered(self: Rc<Self>) {}

    /// Writes a save that has been put off.
    fn flush(&self) {}

    /// Stops timers and tasks. May be called more than once.
    fn close(&self) {}
}

/// A method of a game's element.
pub enum Command {
    Play(String),
    Undo,
    Reset,
    Hint,
    /// A program's text.
    Run(String),
}

/// Why a script's request was not carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Stable across releases.
    pub code: &'static str,
    pub message: String,
}

impl Refusal {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { code, message }
    }

    /// The widget has no such method.
    pub fn unsupported(lang: Lang) -> Self {
        Self::new("unsupported", text::unsupported(lang))
    }
}

/// The answer to a script. Dropping it cancels the work behind it.
pub type Reply = Pin<Box<dyn Future<Output = Result<JsValue, Refusal>>>>;

/// A function on `window.Nimtower`, given the script's arguments.
pub type Call = fn(Array, Lang) -> Reply;

/// An answer that is known already.
pub fn reply(answer: Result<JsValue, Refusal>) -> Reply {
    Box::pin(std::future::ready(answer))
}
