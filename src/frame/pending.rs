//! Waiting for a part of the site that has yet to be fetched.

use std::cell::{Cell, RefCell};
use std::ptr;

use gloo::events::EventListener;
use gloo::utils::window;
use nimtower_deferred::{Deferred, Part};
use wasm_bindgen_futures::spawn_local;
use yew::{Callback, Html, html};

use crate::browser::dom;
use crate::i18n::{Lang, site as text};

const ARRIVED: &str = "nimtower:part-arrived";
/// `boot.js` listens for this, and lets `nimtower.js` take over.
const MISSED: &str = "nimtower:part-missed";

thread_local! {
    static ARRIVALS: Cell<usize> = const { Cell::new(0) };
    static AWAITED: RefCell<Vec<&'static dyn Part>> = const { RefCell::new(Vec::new()) };
}

/// Draws with a deferred value, or else fetches it and says so. The frame draws again once it is
/// there, and so does each component that has an [`Env`](super::Env) among its props.
pub fn when_loaded<T: Send + Sync>(
    part: &'static Deferred<T>,
    lang: Lang,
    draw: impl FnOnce(&T) -> Html,
) -> Html {
    part.get().map(draw).unwrap_or_else(|| {
        fetch_missing(&[part]);
        waiting(lang)
    })
}

pub fn waiting(lang: Lang) -> Html {
    html! {
        <div class="waiting" role="status">
            <p class="while-loading">{ text::loading(lang) }</p>
            <p class="if-failed">{ text::load_failed(lang) }</p>
        </div>
    }
}

/// Says whether all are there already.
pub fn fetch_missing(parts: &[&'static dyn Part]) -> bool {
    parts.iter().filter(|part| !part.is_loaded()).for_each(|&part| fetch(part));
    parts.iter().all(|part| part.is_loaded())
}

fn fetch(part: &'static dyn Part) {
    let is_this = move |other: &&dyn Part| ptr::addr_eq(*other, part);
    if AWAITED.with_borrow(|awaited| awaited.iter().any(is_this)) {
        return;
    }
    AWAITED.with_borrow_mut(|awaited| awaited.push(part));
    spawn_local(async move {
        let has_arrived = part.load().await.is_ok();
        AWAITED.with_borrow_mut(|awaited| awaited.retain(|it| !is_this(it)));
        ARRIVALS.set(arrivals() + usize::from(has_arrived));
        dom::announce(if has_arrived { ARRIVED } else { MISSED });
    });
}

pub fn on_arrival(callback: Callback<()>) -> EventListener {
    EventListener::new(&window(), ARRIVED, move |_| callback.emit(()))
}

pub(super) fn is_any_awaited() -> bool {
    AWAITED.with_borrow(|awaited| !awaited.is_empty())
}

/// How often a part that somebody waited for has come.
pub(super) fn arrivals() -> usize {
    ARRIVALS.get()
}
