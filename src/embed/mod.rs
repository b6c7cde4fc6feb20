//! What the custom elements and `window.Nimtower` call in the wasm. Their JavaScript half, which
//! must exist before the wasm has started and after it has crashed, is in `static/js/script/`.

mod element;
mod request;

use js_sys::{Array, Function};
use nimtower_model::options::Common;
use wasm_bindgen::prelude::wasm_bindgen;

use self::request::Request;
use crate::catalog;
use crate::i18n::Lang;

/// The elements and calls of this build, as JSON. `cargo xtask dist` writes it into the script.
#[wasm_bindgen(js_name = describeBuild)]
pub fn describe_build() -> String {
    let (mut elements, mut calls) = (Vec::new(), Vec::new());
    for kind in catalog::kinds() {
        calls.extend(kind.calls.iter().map(|(name, _)| *name));
        if let Some(tag) = kind.element {
            let (page, height, item) = (kind.page, kind.height, kind.item.unwrap_or_default());
            let options = [kind.options, kind.item.as_slice(), Common::NAMES]
                .concat()
                .join(" ");
            elements.push(format!(
                r#"{{"tag":"{tag}","page":"{page}","item":"{item}","height":{height},"options":"{options}"}}"#
            ));
        }
    }
    let (elements, calls) = (elements.join(","), calls.join(" "));
    format!(r#"{{"elements":[{elements}],"calls":"{calls}"}}"#)
}

/// Starts the function `name` of `window.Nimtower`.
#[wasm_bindgen]
pub fn call(name: &str, arguments: Array, lang: &str, settle: Function) -> Option<Request> {
    let mut calls = catalog::kinds().flat_map(|kind| kind.calls);
    let (_, call) = calls.find(|(known, _)| *known == name)?;
    Some(Request::start(
        call(arguments, Lang::from_tag(lang)),
        settle,
    ))
}
