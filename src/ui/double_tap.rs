//! The second half of a double tap on a button isn't meant for what has come under it.

use std::cell::Cell;

use yew::MouseEvent;

use crate::browser::dom;

/// A press this soon after a tap, and this near to it, is its second half.
const MOST_MILLIS: f64 = 350.0;
const MOST_PIXELS: i32 = 20;

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        Self { time: event.time_stamp(), x: event.client_x(), y: event.client_y() }
    }
}

thread_local! {
    /// The last single click, if it was on a button.
    static ON_BUTTON: Cell<Option<Tap>> = const { Cell::new(None) };
}

/// Protects checkboxes and links. It has to see every click.
pub fn guard_double_click(click: MouseEvent) {
    if click.detail() < 2 {
        let button = dom::origin(&click).and_then(|it| it.closest("button").ok()?);
        ON_BUTTON.set(button.map(|_| Tap::of(&click)));
    } else if ON_BUTTON.get().is_some() {
        click.prevent_default();
    }
}

/// For what acts when the pointer goes down, since browsers count only clicks.
pub fn ends_double_tap(press: &MouseEvent) -> bool {
    let second = Tap::of(press);
    ON_BUTTON.get().is_some_and(|first| {
        let distance = (second.x - first.x).abs().max((second.y - first.y).abs());
        second.time - first.time < MOST_MILLIS && distance < MOST_PIXELS
    })
}
