//! The keys at a widget's edge: those that it keeps from its host, and those that it takes from
//! the page around it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use nimtower_model::options::Common;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, Node};

use super::{Instance, Place};
use crate::browser::dom;

pub(super) fn listen(instance: &Instance, root: &Node) -> Vec<EventListener> {
    let on = |target: &web_sys::EventTarget, handle: fn(&Instance, &KeyboardEvent) -> bool| {
        let (instance, options) =
            (instance.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, "keydown", options, move |event| {
            let is_free = !event.default_prevented();
            if is_free && event.dyn_ref().is_some_and(|key| handle(&instance, key)) {
                event.prevent_default();
            }
        })
    };
    let mut listeners = vec![on(root, presenter_key)];
    if matches!(instance.host().place, Place::Site | Place::Iframe) {
        listeners.push(on(&document(), page_key));
    } else if instance.host().place == Place::Element {
        listeners.push(on(&document(), presenter_key));
    }
    let guard = |name| EventListener::new(root, name, keep_from_host);
    listeners.extend(["keydown", "keypress", "keyup"].map(guard));
    listeners
}

fn page_key(instance: &Instance, key: &KeyboardEvent) -> bool {
    let is_outside = dom::attribute_at(key, "data-widget").is_none();
    presenter_key(instance, key) || (is_outside && !dom::is_typing(key) && instance.page_key(key))
}

/// Clickers send the page keys or the arrow keys.
fn presenter_key(instance: &Instance, key: &KeyboardEvent) -> bool {
    if !Common::read(&instance.link()).0.present || dom::has_modifier(key) {
        return false;
    }
    match key.key().as_str() {
        "Escape" => {
            instance.present(false);
            true
        }
        "PageDown" => instance.clicker(true),
        "PageUp" => instance.clicker(false),
        "ArrowRight" if !dom::is_typing(key) => instance.clicker(true),
        "ArrowLeft" if !dom::is_typing(key) => instance.clicker(false),
        _ => false,
    }
}

/// Keeps the keys that a widget uses from a host's shortcuts, such as a slide deck's. Yew's
/// handlers have run by now, and a widget marks a key as used by preventing its default.
fn keep_from_host(event: &Event) {
    let key = event.unchecked_ref::<KeyboardEvent>();
    let name = key.key();
    let is_typed = name.chars().count() == 1 && !dom::has_modifier(key);
    let is_ours = event.default_prevented() || is_typed || name == "Enter" || dom::is_typing(event);
    if is_ours && name != "Tab" {
        event.stop_propagation();
    }
}
