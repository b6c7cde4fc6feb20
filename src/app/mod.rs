//! The site: a header, hash routes, and one widget at a time.

mod header;
mod look;
mod margins;
mod operator;
mod page;
mod site;

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Event;

use crate::browser::{dom, location};

/// Tells the running site that another takes over: `nimtower.js`, or the same after a crash.
const STARTING: &str = "nimtower:site-starting";

/// Replaces the page's static content with the app.
#[wasm_bindgen(js_name = startSite)]
pub fn start_site() {
    let focused = document().active_element();
    let focused_action = focused.and_then(|it| it.get_attribute("data-action"));
    dom::announce(STARTING);
    let Some(old_root) = document().get_element_by_id("site") else {
        return;
    };
    // A new root, since the earlier site may still be clearing the old one.
    let Ok(root) = old_root.clone_node() else {
        return;
    };
    _ = old_root.replace_with_with_node_1(&root);
    let app = yew::Renderer::<site::Site>::with_root_and_props(
        root.unchecked_into(),
        site::Props { focused_action },
    );
    let app = Cell::new(Some(app.render()));
    let stop = move |_: &Event| {
        rescue_site();
        app.take().into_iter().for_each(yew::AppHandle::destroy);
    };
    EventListener::once(&window(), STARTING, stop).forget();
}

/// Puts what would be lost into the address, where the next start finds it.
#[wasm_bindgen(js_name = rescueSite)]
pub fn rescue_site() {
    if let Some(route) = page::resuming_route() {
        location::replace(&route);
    }
}
