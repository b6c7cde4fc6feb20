//! Keeping Yew from leaving a page half redrawn.

use std::pin::pin;
use std::task::{Context, Waker};

use wasm_bindgen_futures::spawn_local;

/// Makes the drawing that is about to start end before the next input. After 16 ms Yew would take
/// a break, and a key that came during it would meet old props, or a focus that has yet to move.
pub fn draw_without_break() {
    spawn_local(async {
        // The first poll does all the work. Two flushes that waited would wake each other for ever.
        _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
    });
}
