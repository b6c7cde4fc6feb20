//! The page's address, and the language that its browser asks for.

use gloo::utils::window;
use nimtower_model::lang::Lang;
use nimtower_model::link::Route;
use wasm_bindgen::JsValue;

pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Rewrites the address without a new history entry or a `hashchange`.
pub fn replace(route: &Route) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
    }
}

pub fn history_length() -> u32 {
    window().history().and_then(|it| it.length()).unwrap_or(0)
}

/// This page's address without its route, if others could open it.
pub fn site() -> Option<String> {
    let address = window().location().href().ok()?;
    let page = address.split('#').next()?;
    page.starts_with("http").then(|| page.into())
}

pub fn browser_lang() -> Lang {
    Lang::from_tag(&window().navigator().language().unwrap_or_default())
}
