//! Time, and chance.

use std::cell::Cell;

use js_sys::{Date, Math};
use nimtower_model::lang::Lang;
use nimtower_model::state::Millis;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Default)]
struct Reading {
    device: f64,
    page: f64,
    /// By how much the device's clock has been set back, in all.
    lost: f64,
}

thread_local! {
    static LAST: Cell<Reading> = Cell::default();
}

/// The device's time, except that it runs on where that is set back. The page's own timer alone
/// would stand still while a device sleeps.
pub fn now() -> Millis {
    let page = gloo::utils::window().performance().map_or(0.0, |it| it.now());
    let (device, last) = (Date::now(), LAST.get());
    let mut lost = last.lost;
    if device < last.device {
        lost += (last.device - device) + (page - last.page);
    }
    LAST.set(Reading { device, page, lost });
    (device + lost) as Millis
}

/// How far the device's time zone is ahead of UTC.
pub fn zone_minutes() -> i32 {
    -Date::new_0().get_timezone_offset() as i32
}

pub fn entropy() -> u64 {
    (Math::random() * (1u64 << f64::MANTISSA_DIGITS) as f64) as u64
}

/// The day, as the language writes it.
pub fn date(time: Millis, lang: Lang) -> String {
    let date = Date::new(&(time as f64).into());
    date.to_locale_date_string(lang.tag(), &JsValue::UNDEFINED).into()
}
