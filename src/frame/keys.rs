//! The keys at a widget's edge: those that it keeps from its host, and those that it takes from
//! the page around it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use nimtower_model::options::Common;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent, Node};

use super::{Instance, Place};
use crate::browser::dom;

/// Needs no drawing, so a key counts as soon as the widget can be seen.
pub(super) fn listen_to_page(instance: &Instance) -> Option<EventListener> {
    match instance.host().place {
        Place::Site | Place::Iframe => Some(on_key(instance, &document(), page_key)),
        Place::Element => Some(on_key(instance, &document(), presenter_key)),
        Place::Nested => None,
    }
}

pub(super) fn listen_to_frame(instance: &Instance, root: &Node) -> [EventListener; 4] {
    let guard = |name| EventListener::new(root, name, keep_from_host);
    [on_key(instance, root, presenter_key), guard("keydown"), guard("keypress"), guard("keyup")]
}

/// `handle` says whether it has used the key.
fn on_key(
    instance: &Instance,
    target: &EventTarget,
    handle: fn(&Instance, &KeyboardEvent) -> bool,
) -> EventListener {
    let (instance, options) = (instance.clone(), EventListenerOptions::enable_prevent_default());
    EventListener::new_with_options(target, "keydown", options, move |event| {
        let is_free = !event.default_prevented();
        if is_free && event.dyn_ref().is_some_and(|key| handle(&instance, key)) {
            event.prevent_default();
        }
    })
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
