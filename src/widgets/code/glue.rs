//! The way to `static/js/python/`, which `nimtower.js` has inside.

use gloo::utils::{document, window};
use js_sys::{Array, Function, Promise, Reflect, Symbol};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlScriptElement;

/// What `runner.js` offers. Once it is there, the editor's element is defined too.
pub async fn runner() -> Option<JsValue> {
    let find = || {
        Reflect::get(&window(), &Symbol::for_("nimtower:runner")).ok().filter(JsValue::is_object)
    };
    if find().is_none() {
        load_script().await;
    }
    find()
}

/// The site's module has it in a file of its own, or else in `nimtower.js` beside it.
async fn load_script() -> Option<()> {
    let script: HtmlScriptElement = document().create_element("script").ok()?.unchecked_into();
    let address = document().document_element()?.get_attribute("data-editor");
    script.set_src(address.as_deref().unwrap_or("nimtower.js"));
    let loaded = Promise::new(&mut |resolve, reject| {
        script.set_onload(Some(&resolve));
        script.set_onerror(Some(&reject));
    });
    document().head()?.append_child(&script).ok()?;
    JsFuture::from(loaded).await.ok().map(drop)
}

pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.apply(object, &Array::from_iter(arguments)).ok()
}

/// The text of `nimtower-python.js`, for the files that a teacher takes away. It is plain ASCII,
/// and can stand inside a `<script>` element.
pub async fn interpreter_source() -> Option<String> {
    let source: Promise = call(&runner().await?, "source", &[])?.unchecked_into();
    JsFuture::from(source).await.ok()?.as_string()
}
