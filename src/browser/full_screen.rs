//! Full screen, where the browser grants it. Without it, a presentation still fills the window.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;

thread_local! {
    static HAS_JUST_LEFT: Cell<bool> = const { Cell::new(false) };
}

pub fn is_filled_by(element: &Element) -> bool {
    element.matches(":fullscreen") == Ok(true)
}

/// Browsers grant it only just after a click or a key. Right after [`leave`] it isn't asked for,
/// since that would end the new full screen too.
pub fn enter(element: &Element) {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let is_active = activation.and_then(|it| Reflect::get(&it, &"isActive".into()));
    let is_allowed = document().fullscreen_enabled() && is_active.is_ok_and(|it| it.is_truthy());
    if is_allowed && !HAS_JUST_LEFT.get() {
        try_method(element, "requestFullscreen");
    }
}

/// A full screen that the host page has asked for stays.
pub fn leave(element: &Element) {
    HAS_JUST_LEFT.set(true);
    Timeout::new(0, || HAS_JUST_LEFT.set(false)).forget();
    if is_filled_by(element) {
        try_method(&document(), "exitFullscreen");
    }
}

/// The bindings drop these methods' promises, and a refusal would be reported as an error.
fn try_method(object: &JsValue, name: &str) {
    let method = Reflect::get(object, &name.into()).and_then(JsCast::dyn_into::<Function>);
    if let Ok(answer) = method.and_then(|method| method.call0(object)) {
        spawn_local(async move { _ = JsFuture::from(Promise::resolve(&answer)).await });
    }
}
