//! From a browser's key to an action.

use nimtower_model::hanoi::{Action, Key, Keymap};
use web_sys::KeyboardEvent;

pub fn action(keymap: Option<Keymap>, event: &KeyboardEvent) -> Option<Action> {
    keymap?.action(Key {
        text: &event.key(),
        code: &event.code(),
        has_control: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        has_shift: event.shift_key(),
        is_repeated: event.repeat(),
    })
}
