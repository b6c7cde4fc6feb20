//! The text of `nimtower.js`, for the files that a teacher takes away.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

thread_local! {
    static RUNNING: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// The script is a single function that calls itself, so it has its own source where nothing can
/// be fetched.
#[wasm_bindgen(js_name = rememberScript)]
pub fn remember(script: Function) {
    RUNNING.set(Some(script));
}

/// Plain ASCII that can stand inside a `<script>` element.
pub async fn source() -> Option<String> {
    if let Some(script) = RUNNING.with_borrow(Clone::clone) {
        return Some(format!("({})();\n", script.to_string().as_string()?));
    }
    // A development build has the whole app in its module, and the script beside it.
    let request = gloo::utils::window().fetch_with_str("nimtower.js");
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let text = JsFuture::from(response.text().ok()?).await.ok()?;
    // Trunk's server answers with the start page for a file that it lacks.
    text.as_string().filter(|text| text.starts_with("(function"))
}
