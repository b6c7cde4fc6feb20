//! The learning platform around a SCORM package.

use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use nimtower_model::assignment::scorm::Platform;
use wasm_bindgen::{JsCast, JsValue};

/// Far more frames than any platform nests.
const DEEPEST: usize = 50;

pub struct Api(JsValue);

impl Api {
    /// Looks up the chain of parents, and then up that of the window which opened this one.
    pub fn find() -> Option<Self> {
        let own: JsValue = window().into();
        let opener = || property(&property(&own, "top")?, "opener");
        Self::above(own.clone()).or_else(|| Self::above(opener()?))
    }

    fn above(start: JsValue) -> Option<Self> {
        let parent = |frame: &JsValue| property(frame, "parent").filter(|parent| parent != frame);
        let frames = std::iter::successors(Some(start), parent).take(DEEPEST);
        let mut candidates = frames.filter_map(|frame| property(&frame, "API"));
        candidates
            .find(|api| property(api, "LMSInitialize").is_some())
            .map(Self)
    }
}

/// None also where a window of another origin refuses the question.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(JsValue::is_truthy)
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
}
