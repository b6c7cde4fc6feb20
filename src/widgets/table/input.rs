//! Pointer, keys and focus in a table.

use nimtower_core::nimber::table::{MAX_SIZE, Operation};
use nimtower_model::options::Keyword;
use nimtower_model::table::{Action, GRID_SPAN, read_cell};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use super::{Tables, picture};
use crate::browser::dom;

/// Stands for the selected cell, or the picture that holds it.
const CURSOR: &str = "[tabindex='0']";
pub const ANSWER: &str = ".table-answer input";
pub const NEXT: &str = ".table-quiz .primary";

impl Tables {
    pub(super) fn click(&self, operation: Operation, event: &MouseEvent) {
        let canvas = dom::origin(event).filter(|target| target.matches("canvas") == Ok(true));
        let cell = match &canvas {
            Some(_) if event.detail() == 2 => {
                self.focus.set(Some(CURSOR));
                return self.act(Action::ZoomIn);
            }
            Some(canvas) => Some(picture::cell_at(canvas, event, &self.state.borrow().setup)),
            None => dom::attribute_at(event, "data-cell").and_then(|cell| read_cell(&cell)),
        };
        if let Some(cell) = cell {
            self.act(Action::Select(operation, cell));
            self.focus_answer();
        }
    }

    pub(super) fn key(&self, operation: Operation, event: &KeyboardEvent) {
        let key = event.key();
        let Some(action) = self.action_for(operation, &key, event) else {
            // A digit lands in the answer field, since its default action follows the focus.
            let is_digit = matches!(key.as_bytes(), [digit] if digit.is_ascii_hexdigit());
            if is_digit && !dom::has_modifier(event) {
                self.focus_on(ANSWER);
            }
            return;
        };
        event.prevent_default();
        self.focus.set(Some(CURSOR));
        self.apply(action);
        if matches!(key.as_str(), "Enter" | " ") {
            self.focus_answer();
        }
        // Browsers ignore an address that changes too often, so a held key relinks on its release.
        if !event.repeat() {
            self.relink();
        }
    }

    fn action_for(&self, operation: Operation, key: &str, event: &KeyboardEvent) -> Option<Action> {
        let (page, far) = (GRID_SPAN as i16, MAX_SIZE as i16);
        let stride = if event.shift_key() { page } else { 1 };
        let setup = &self.state.borrow().setup;
        let can_zoom = setup.table.size() > GRID_SPAN;
        let (rows, columns) = match key {
            "Home" if event.ctrl_key() => (-far, -far),
            "End" if event.ctrl_key() => (far, far),
            _ if dom::has_modifier(event) => return None,
            "ArrowUp" => (-stride, 0),
            "ArrowDown" => (stride, 0),
            "ArrowLeft" => (0, -stride),
            "ArrowRight" => (0, stride),
            "PageUp" => (-page, 0),
            "PageDown" => (page, 0),
            "Home" => (0, -far),
            "End" => (0, far),
            "Enter" | " " => (0, 0),
            "Escape" if setup.cell.is_some() => return Some(Action::Deselect),
            "+" | "=" if can_zoom => return Some(Action::ZoomIn),
            "-" if can_zoom => return Some(Action::ZoomOut),
            _ => return None,
        };
        Some(Action::Step(operation, rows, columns))
    }

    fn focus_answer(&self) {
        if self.state.borrow().is_asking() {
            self.focus.set(Some(ANSWER));
        }
    }

    /// Scrolls the page too, since the user is about to type there.
    fn focus_on(&self, selector: &str) {
        if let Some(element) = self.wire.find(selector) {
            dom::focus_and_scroll(&element);
        }
    }

    /// Brings the selected cell into its frame's view, and moves the focus where it is due.
    pub(super) fn follow_selection(&self) {
        let operation = self.state.borrow().setup.table.operation().keyword();
        let frame = format!("[data-table={operation}]");
        let cursor = format!("{frame} {CURSOR}");
        if self.has_moved.take()
            && let (Some(frame), Some(cell)) = (self.wire.find(&frame), self.wire.find(&cursor))
        {
            reveal(&frame, cell.unchecked_ref());
        }
        match self.focus.take() {
            Some(CURSOR) => self.focus_on(&cursor),
            Some(selector) => self.focus_on(selector),
            None => {}
        }
    }
}

/// Scrolls only the frame, never the page. The sticky headers are as large as a cell.
fn reveal(frame: &Element, cell: &HtmlElement) {
    let nearest = |scroll: i32, start: i32, length: i32, room: i32| {
        scroll.max(start + length - room).min(start - length)
    };
    let (left, top) = (frame.scroll_left(), frame.scroll_top());
    frame.set_scroll_left(nearest(
        left,
        cell.offset_left(),
        cell.offset_width(),
        frame.client_width(),
    ));
    frame.set_scroll_top(nearest(
        top,
        cell.offset_top(),
        cell.offset_height(),
        frame.client_height(),
    ));
}
