//! Pointers and keys. Every input acts at once on the true position, whatever is still in flight.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use nimtower_core::hanoi::Peg;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::Board;
use crate::browser::{clock, dom};

/// A pointer that moves fewer pixels than this is tapping.
const SLOP: i32 = 10;
/// A click this soon after a pointer went up belongs to that pointer.
const ECHO_MILLIS: u64 = 100;

/// A pointer that is down on the board.
#[derive(Clone, Copy)]
pub struct Press {
    pointer: i32,
    peg: Peg,
    origin: (i32, i32),
    /// This very press took the disk that is held.
    pub has_lifted: bool,
    pub is_drag: bool,
}

/// The peg that a key from `1` to `8` or from `A` to `H` names.
pub fn peg_of_key(key: &str) -> Option<Peg> {
    match key.parse::<usize>() {
        Ok(number) => Peg::new(number.checked_sub(1)?),
        Err(_) => key.parse().ok(),
    }
}

fn peg_at(event: &Event) -> Option<Peg> {
    dom::attribute_at(event, "data-peg")?.parse().ok()
}

impl Board {
    pub(super) fn pointer_down(self: &Rc<Self>, event: PointerEvent) {
        let is_second_finger = self.press.get().is_some() && self.press_of(&event).is_none();
        if is_second_finger {
            self.put_back();
            return;
        }
        // A disk that has been slid is still inside the element of its old peg.
        let peg = dom::attribute_at(&event, "data-on").and_then(|peg| peg.parse().ok());
        let Some(peg) = peg.or(peg_at(&event)).filter(|_| event.button() == 0) else {
            return;
        };
        let disk = dom::attribute_at(&event, "data-disk").and_then(|disk| disk.parse().ok());
        // A press beside the disks may still turn out to be a swipe that scrolls the page.
        let has_lifted = disk.is_some() && self.hand.get().held.is_none();
        match disk.filter(|_| has_lifted) {
            Some(disk) if self.is_loose => self.use_hand(|hand, at| hand.lift(disk, at)),
            Some(_) => self.tap(peg),
            None => {}
        }
        self.press.set(Some(Press {
            pointer: event.pointer_id(),
            peg,
            origin: (event.client_x(), event.client_y()),
            has_lifted,
            is_drag: false,
        }));
        if let Some(root) = self.root.cast::<Element>() {
            _ = root.set_pointer_capture(event.pointer_id());
            self.scroll_guard.replace(disk.map(|_| no_scrolling(&root)));
        }
    }

    pub(super) fn pointer_move(self: &Rc<Self>, event: PointerEvent) {
        let Some(mut press) = self.press_of(&event) else {
            return;
        };
        let (x, y) = (
            event.client_x() - press.origin.0,
            event.client_y() - press.origin.1,
        );
        if !press.is_drag {
            let position = self.position.emit(());
            if x.abs().max(y.abs()) < SLOP || position.top(press.peg).is_none() {
                return;
            }
            if self.hand.get().held.map(|disk| position.peg_of(disk)) != Some(press.peg) {
                self.release();
                self.tap(press.peg);
                press.has_lifted = true;
            }
            press.is_drag = true;
            self.press.set(Some(press));
        }
        self.drag_by(x, y);
    }

    pub(super) fn pointer_up(self: &Rc<Self>, event: PointerEvent) {
        self.released_at.set(clock::now());
        self.scroll_guard.take();
        let Some(press) = self.press_of(&event) else {
            return;
        };
        self.press.take();
        match (self.peg_under(&event), self.hand.get().held) {
            (Some(_), Some(disk)) if press.has_lifted && !press.is_drag => {
                self.use_hand(|hand, position| hand.lift(disk, position));
            }
            (Some(peg), _) if press.is_drag => self.tap(peg),
            (Some(_), _) => self.tap(press.peg),
            (None, _) => _ = self.put_back(),
        }
    }

    pub(super) fn pointer_lost(self: &Rc<Self>, event: PointerEvent) {
        if self.press_of(&event).is_some() {
            self.scroll_guard.take();
            self.put_back();
        }
    }

    /// Screen readers and voice control click without a pointer.
    pub(super) fn click(self: &Rc<Self>, event: MouseEvent) {
        let is_echo = clock::now().abs_diff(self.released_at.get()) < ECHO_MILLIS;
        if let Some(peg) = peg_at(&event).filter(|_| event.detail() == 0 && !is_echo) {
            self.tap(peg);
        }
    }

    pub(super) fn key_down(self: &Rc<Self>, event: KeyboardEvent) {
        let Some(peg) = peg_at(&event).filter(|_| !dom::has_modifier(&event)) else {
            return;
        };
        let (columns, key) = (self.layout.columns(), event.key());
        let held = self.hand.get().held;
        match key.as_str() {
            "ArrowRight" => self.focus_column((self.layout.column(peg) + 1) % columns),
            "ArrowLeft" => self.focus_column((self.layout.column(peg) + columns - 1) % columns),
            " " | "Enter" if event.repeat() => {}
            " " | "Enter" => self.tap(peg),
            "ArrowUp" | "ArrowDown" if self.is_loose && held.is_some() => self.take_next(),
            "ArrowUp" if held.is_none() => self.tap(peg),
            "ArrowDown" if held.is_some() => self.tap(peg),
            "Escape" if self.put_back() => {}
            _ => {
                match peg_of_key(&key).filter(|&peg| self.is_loose && self.layout.variant.has(peg))
                {
                    Some(peg) => self.tap(peg),
                    None => return,
                }
            }
        }
        event.prevent_default();
    }

    /// Swaps the held disk for the next one of its peg.
    fn take_next(&self) {
        self.use_hand(|hand, position| {
            let held = hand.held.unwrap_or(1);
            let stack = || position.stack(position.peg_of(held)).rev();
            let next = stack().find(|&disk| disk > held).or_else(|| stack().next());
            hand.lift(next.unwrap_or(held), position)
        });
    }

    fn focus_column(&self, column: u32) {
        let peg = self.layout.left_to_right().nth(column as usize);
        if let Some(peg) = peg.and_then(|peg| self.find("peg", peg)) {
            dom::focus(&peg);
        }
    }

    fn press_of(&self, event: &PointerEvent) -> Option<Press> {
        self.press
            .get()
            .filter(|it| it.pointer == event.pointer_id())
    }

    /// The capture makes the board the target of every event, so the place decides.
    fn peg_under(&self, event: &PointerEvent) -> Option<Peg> {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        self.layout.variant.pegs().find(|&peg| {
            let area = self
                .find("peg", peg)
                .map(|peg| peg.get_bounding_client_rect());
            area.is_some_and(|area| {
                (area.left()..=area.right()).contains(&x)
                    && (area.top()..=area.bottom()).contains(&y)
            })
        })
    }

    /// The element of a peg or a disk.
    pub(super) fn find(&self, what: &str, name: impl std::fmt::Display) -> Option<Element> {
        dom::find(&self.root.cast()?, &format!("[data-{what}='{name}']"))
    }
}

/// Safari ignores `touch-action` inside an SVG, and Yew's own touch listeners are passive.
fn no_scrolling(root: &Element) -> EventListener {
    let active = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(root, "touchmove", active, Event::prevent_default)
}
