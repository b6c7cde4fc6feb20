//! The learning platform around a SCORM package.

use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use nimtower_model::assignment::player::Launch;
use nimtower_model::assignment::scorm::Platform;
use wasm_bindgen::{JsCast, JsValue};

/// Far more frames than any platform nests.
const DEEPEST: usize = 50;

struct Api(JsValue);

/// Looks up the chain of parents, and then up that of the window which opened this one.
pub fn find() -> Launch {
    let own: JsValue = window().into();
    let opener = property(&own, "top").and_then(|top| property(&top, "opener"));
    let parent = |frame: &JsValue| property(frame, "parent").filter(|parent| parent != frame);
    let above = |start| std::iter::successors(Some(start), parent).take(DEEPEST);
    let windows: Vec<_> = [own].into_iter().chain(opener).flat_map(above).collect();
    let mut candidates = windows.iter().filter_map(|window| property(window, "API"));
    match candidates.find(|api| property(api, "LMSInitialize").is_some()) {
        Some(api) => Launch::Platform(Box::new(Api(api))),
        None if windows.iter().any(|it| property(it, "document").is_none()) => Launch::Unreachable,
        None => Launch::Alone,
    }
}

/// None also where a window of another origin refuses the question.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

impl Platform for Api {
    fn call(&self, function: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let call = |function: JsValue| {
            Reflect::apply(function.unchecked_ref::<Function>(), &self.0, &arguments).ok()
        };
        // Some platforms answer with booleans and numbers, which joining turns into strings.
        let answer = property(&self.0, function).and_then(call);
        Array::of1(&answer.unwrap_or_default()).join("").into()
    }

    fn is_online(&self) -> bool {
        window().navigator().on_line()
    }
}
