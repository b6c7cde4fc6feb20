//! What the custom elements and `window.Nimtower` call in the wasm. Their JavaScript half, which
//! must exist before the wasm has started and after it has crashed, is in `static/js/script/`.

mod element;
mod outlet;
mod request;

use js_sys::{Array, Function};
use miniserde::{Serialize, json};
use nimtower_model::options::{Common, Keyword};
use wasm_bindgen::prelude::wasm_bindgen;

use self::request::Request;
use crate::catalog;
use crate::frame::Kind;
use crate::i18n::Lang;

#[derive(Serialize)]
struct Build {
    elements: Vec<ElementKind>,
    /// Separated by spaces.
    calls: String,
}

#[derive(Serialize)]
struct ElementKind {
    tag: &'static str,
    page: &'static str,
    item: &'static str,
    height: u32,
    /// Separated by spaces.
    options: String,
}

/// The elements and calls of this build, as JSON. `cargo xtask dist` writes it into the script.
#[wasm_bindgen(js_name = describeBuild)]
pub fn describe_build() -> String {
    let element = |Kind { id, options, .. }| {
        Some(ElementKind {
            tag: id.element()?,
            page: id.keyword(),
            item: id.item_option().unwrap_or_default(),
            height: id.height(),
            options: [options, id.item_option().as_slice(), Common::NAMES].concat().join(" "),
        })
    };
    let calls = catalog::kinds().flat_map(|kind| kind.calls);
    json::to_string(&Build {
        elements: catalog::kinds().filter_map(element).collect(),
        calls: calls.map(|(name, _)| *name).collect::<Vec<_>>().join(" "),
    })
}

/// Starts the function `name` of `window.Nimtower`.
#[wasm_bindgen]
pub fn call(name: &str, arguments: Array, lang: &str, settle: Function) -> Option<Request> {
    let mut calls = catalog::kinds().flat_map(|kind| kind.calls);
    let (_, call) = calls.find(|(known, _)| *known == name)?;
    Some(Request::start(call(arguments, Lang::from_tag(lang)), settle))
}
