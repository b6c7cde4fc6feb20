//! Keys that work anywhere in the widget. The board has more of its own.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use nimtower_model::hanoi::{Action, Mode};
use nimtower_model::options::Feature;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Session;
use crate::browser::dom;
use crate::ui::handler;

impl Session {
    pub(super) fn key_down(self: &Rc<Self>, event: KeyboardEvent) {
        let is_editing = self.panels.editor.borrow().is_some();
        if !(is_editing || event.default_prevented() || dom::is_typing(&event))
            && self.use_key(&event)
        {
            event.prevent_default();
        }
    }

    /// On the site the board is the page, so keys reach it before anything has the focus.
    pub(super) fn page_keys(self: &Rc<Self>) -> Option<EventListener> {
        let on_key = handler(self, Self::key_down);
        let active = EventListenerOptions::enable_prevent_default();
        self.wire.is_on_site().then(|| {
            EventListener::new_with_options(&document(), "keydown", active, move |event| {
                if dom::origin(event).is_some_and(|it| it.matches("body,main") == Ok(true)) {
                    on_key.emit(event.clone().unchecked_into());
                }
            })
        })
    }

    fn use_key(self: &Rc<Self>, event: &KeyboardEvent) -> bool {
        let key = event.key().to_ascii_lowercase();
        let is_solo = self.setup.mode == Mode::Solo;
        let has_coach = is_solo || self.setup.mode == Mode::Duel;
        let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        let may_undo = is_shortcut && has_coach && self.wire.shows(Feature::Undo);
        match key.as_str() {
            "z" if may_undo && !event.shift_key() => self.stage.undo(self),
            "z" | "y" if may_undo && is_solo => _ = self.act(Action::Redo),
            _ if dom::has_modifier(event) || event.repeat() => return false,
            "?" if has_coach && self.wire.shows(Feature::Hint) => self.hint(),
            "escape" => {
                return self
                    .seats
                    .iter()
                    .filter(|seat| seat.board.put_back())
                    .count()
                    > 0;
            }
            key => {
                let Some((seat, peg)) = self.stage.peg_key(self, key) else {
                    return false;
                };
                let board = &self.seats[seat].board;
                if !(self.setup.puzzle.variant().has(peg) && board.is_drawn()) {
                    return false;
                }
                board.tap(peg);
            }
        }
        true
    }
}
