//! Compiles Nimtower's texts and styles while the app is built, so that a mistake in them fails
//! the build and the browser needs no parser for them.

#[cfg(feature = "texts")]
pub mod guide;
#[cfg(feature = "texts")]
pub mod lessons;
#[cfg(feature = "texts")]
pub mod markdown;
pub mod messages;
pub mod source;
pub mod styles;
