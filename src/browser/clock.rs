//! Time, and chance.

/// Milliseconds since 1970. Unlike a count of ticks, it is right after a tab has slept.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A seed that is short enough to read out.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}
