//! Reading the browser's events.

use gloo::events::{EventListener, EventListenerOptions};
use nimtower_core::hanoi::{Peg, Position, Variant};
use nimtower_model::hanoi::Gesture;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent, ShadowRoot};

use super::layout::Point;
use super::press::Pointer;
use crate::browser::dom;

/// The peg that a key from `1` to `8` or from `A` to `H` names.
pub fn peg_of_key(key: &str) -> Option<Peg> {
    match key.parse::<usize>() {
        Ok(number) => Peg::new(number.checked_sub(1)?),
        Err(_) => key.parse().ok(),
    }
}

pub fn peg_at(event: &Event) -> Option<Peg> {
    dom::attribute_at(event, "data-peg")?.parse().ok()
}

pub fn disk_at(event: &Event) -> Option<u8> {
    dom::attribute_at(event, "data-disk")?.parse().ok()
}

/// Where a pointer is on a board of this size, however a slide deck has scaled it.
pub fn locate(event: &PointerEvent, board: &Element, size: Point) -> Pointer {
    // A slide deck would take a finger's drag for a swipe.
    if event.pointer_type() != "mouse" {
        event.stop_propagation();
    }
    let area = board.get_bounding_client_rect();
    let x = (f64::from(event.client_x()) - area.left()) / area.width() * f64::from(size.x);
    let y = (f64::from(event.client_y()) - area.top()) / area.height() * f64::from(size.y);
    Pointer { id: event.pointer_id(), at: Point::new(x as i32, y as i32) }
}

/// Keeps touches from the host, and one on a disk from scrolling the page. Safari ignores
/// `touch-action` inside an SVG, and Yew's own touch listeners are passive.
pub fn guard_touches(board: &Element) -> Vec<EventListener> {
    let active = EventListenerOptions::enable_prevent_default();
    let on_move = |event: &Event| {
        event.stop_propagation();
        if event.cancelable() && disk_at(event).is_some() {
            event.prevent_default();
        }
    };
    let mut listeners = vec![
        EventListener::new(board, "touchstart", Event::stop_propagation),
        EventListener::new_with_options(board, "touchmove", active, on_move),
        EventListener::new(board, "touchend", Event::stop_propagation),
    ];
    // A dropped disk is drawn anew on its peg, and Chromium ends the old one's touch on the host.
    if let Ok(shadow) = board.get_root_node().dyn_into::<ShadowRoot>() {
        let host = shadow.host();
        listeners.push(EventListener::new(&shadow.host(), "touchend", move |event| {
            if dom::origin(event).as_ref() == Some(&host) {
                event.stop_propagation();
            }
        }));
    }
    listeners
}

/// What a key on a peg asks for.
pub enum Key {
    Focus(Peg),
    Gesture(Gesture),
    /// The key is the board's, and is being held down.
    Repeat,
}

/// All that the meaning of a key depends on.
#[derive(Clone, Copy)]
pub struct Keyboard {
    pub variant: Variant,
    pub position: Position,
    pub held: Option<u8>,
    pub is_loose: bool,
}

impl Keyboard {
    pub fn read(self, event: &KeyboardEvent) -> Option<Key> {
        let peg = peg_at(event).filter(|_| !dom::has_modifier(event))?;
        let pegs = usize::from(self.variant.peg_count());
        let beside = |steps: usize| Peg::new((peg.index() + steps) % pegs).map(Key::Focus);
        let gesture = match (event.key().as_str(), self.held) {
            ("ArrowRight", _) => return beside(1),
            ("ArrowLeft", _) => return beside(pegs - 1),
            (" " | "Enter", _) if event.repeat() => return Some(Key::Repeat),
            ("ArrowUp" | "ArrowDown", Some(held)) if self.is_loose => self.lift_next(held),
            (" " | "Enter", _) | ("ArrowUp", None) | ("ArrowDown", Some(_)) => Gesture::Tap(peg),
            ("Escape", Some(_)) => Gesture::PutBack,
            (key, _) if self.is_loose => {
                Gesture::Tap(peg_of_key(key).filter(|&peg| self.variant.has(peg))?)
            }
            _ => return None,
        };
        Some(Key::Gesture(gesture))
    }

    /// Swaps the held disk for the next one of its peg.
    fn lift_next(self, held: u8) -> Gesture {
        let stack = || self.position.stack(self.position.peg_of(held)).rev();
        let next = stack().find(|&disk| disk > held).or_else(|| stack().next());
        Gesture::Lift(next.unwrap_or(held))
    }
}
