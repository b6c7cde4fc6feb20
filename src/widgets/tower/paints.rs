//! The gradients that make flat shapes look round. Filters would take a slow phone a whole frame.

use std::sync::atomic::{AtomicU32, Ordering};

use yew::{Html, html};

#[derive(Clone, Copy)]
pub enum Paint {
    /// Light and shade across anything round, to be laid over its colour.
    Round,
    Rod,
    Shadow,
    BaseTop,
    BaseFront,
}

/// One board's gradients. Boards can't share them, since those of a hidden board paint nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Paints(u32);

impl Paints {
    pub fn unique() -> Self {
        static BOARDS: AtomicU32 = AtomicU32::new(0);
        Self(BOARDS.fetch_add(1, Ordering::Relaxed))
    }

    /// As a `fill`.
    pub fn url(self, paint: Paint) -> String {
        format!("url(#{})", self.id(paint))
    }

    /// The colours of the stops are in `hanoi-board.css`.
    pub fn definitions(self) -> Html {
        let stops = |offsets: &[&'static str]| -> Html {
            offsets.iter().map(|&offset| html! { <stop {offset} /> }).collect()
        };
        html! {
            <defs>
                <linearGradient id={self.id(Paint::Round)} class="round-paint">
                    { stops(&["0", ".1", ".24", ".46", ".62", "1"]) }
                </linearGradient>
                <linearGradient id={self.id(Paint::Rod)} class="rod-paint">
                    { stops(&["0", ".3", "1"]) }
                </linearGradient>
                <radialGradient id={self.id(Paint::Shadow)} class="shadow-paint">
                    { stops(&[".6", "1"]) }
                </radialGradient>
                <linearGradient id={self.id(Paint::BaseTop)} class="top-paint" x2="0" y2="1">
                    { stops(&["0", "1"]) }
                </linearGradient>
                <linearGradient id={self.id(Paint::BaseFront)} class="front-paint" x2="0" y2="1">
                    { stops(&["0", ".75", "1"]) }
                </linearGradient>
            </defs>
        }
    }

    fn id(self, paint: Paint) -> String {
        format!("nimtower-paint-{}-{}", self.0, paint as u8)
    }
}

/// An ellipse around `x`, `y` as a path, which takes one attribute in place of four.
pub fn ellipse(x: i32, y: i32, across: i32, down: i32) -> String {
    let (left, width) = (x - across, 2 * across);
    format!("M{left} {y}a{across} {down} 0 0 0 {width} 0a{across} {down} 0 0 0 -{width} 0z")
}
