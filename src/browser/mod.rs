//! The browser's services. A sandbox may deny any of them, so none of them throws.

pub mod clock;
pub mod dom;
pub mod files;
pub mod full_screen;
pub mod location;
pub mod parent;
pub mod running;
#[cfg(feature = "teach")]
pub mod script;
pub mod sharing;
pub mod storage;
