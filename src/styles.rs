//! The style sheets of `static/styles/`, joined by the first word of their names.

include!(concat!(env!("OUT_DIR"), "/styles.rs"));

/// What every widget has.
pub const SHARED: &[&str] = &[TOKENS, UI];

/// For a widget in which any other may stand.
pub const ALL_WIDGETS: &[&str] = &[CALC, CODE, HANOI, LESSONS, NIM, TABLE, TEACH];
