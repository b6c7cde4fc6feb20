//! What a page's scripts can ask of a widget, and how it answers.

use std::pin::Pin;

use js_sys::Array;
use wasm_bindgen::JsValue;

use crate::i18n::{Lang, frame as text};

/// A method of a widget's element.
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
