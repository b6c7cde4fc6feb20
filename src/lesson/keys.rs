//! Turning pages with the arrow keys and a presenter's Page Up and Page Down.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use nimtower_model::lesson::Action;
use nimtower_model::options::Common;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::player::Player;
use crate::browser::dom;
use crate::ui::handler;

/// Whatever is in these has its own use for the arrow keys.
const USES_ARROWS: &str = ".lesson-widget, .prose .table, input, textarea, select";

/// Where the lesson is the whole page, the keys work without the focus in it.
pub fn listen_to_page(player: &Rc<Player>) -> Option<EventListener> {
    let is_page = player.wire.is_on_site() || Common::read(&player.wire.options()).0.embed;
    let on_key = handler(player, |player, event| turn_page(player, &event));
    let listen = || {
        EventListener::new_with_options(
            &gloo::utils::window(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| on_key.emit(event.clone().unchecked_into::<KeyboardEvent>()),
        )
    };
    is_page.then(listen)
}

pub fn turn_page(player: &Rc<Player>, event: &KeyboardEvent) {
    let is_paper = player.state.borrow().view.is_paper();
    if is_paper || event.default_prevented() || dom::has_modifier(event) || event.shift_key() {
        return;
    }
    let user = dom::origin(event).and_then(|origin| origin.closest(USES_ARROWS).ok()?);
    let action = match (event.key().as_str(), user) {
        ("PageUp", _) | ("ArrowLeft", None) => Action::Back,
        ("PageDown", _) | ("ArrowRight", None) => Action::Next,
        _ => return,
    };
    event.prevent_default();
    player.act(action);
}
