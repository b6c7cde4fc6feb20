//! Turning pages with the arrow keys and a presenter's Page Up and Page Down.

use nimtower_model::lesson::{Action, Player, PlayerAction};
use yew::{Callback, KeyboardEvent};

use crate::browser::dom;

/// Whatever is in these has its own use for the arrow keys.
const USES_ARROWS: &str = ".lesson-widget, .prose .table, input, textarea, select";

pub fn turns_pages(player: &Player) -> bool {
    !player.layout().is_paper() && !player.is_single()
}

pub fn action(event: &KeyboardEvent) -> Option<Action> {
    if event.default_prevented() || dom::has_modifier(event) || event.shift_key() {
        return None;
    }
    let user = dom::origin(event).and_then(|origin| origin.closest(USES_ARROWS).ok()?);
    match (event.key().as_str(), user) {
        ("PageUp", _) | ("ArrowLeft", None) => Some(PlayerAction::Back.into()),
        ("PageDown", _) | ("ArrowRight", None) => Some(PlayerAction::Next.into()),
        _ => None,
    }
}

pub fn listener(send: &Callback<Action>) -> Callback<KeyboardEvent> {
    let send = send.clone();
    Callback::from(move |event: KeyboardEvent| {
        if let Some(action) = action(&event) {
            event.prevent_default();
            send.emit(action);
        }
    })
}
