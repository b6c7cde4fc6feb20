//! Compiles the guide, for the app and as plain HTML pages.

mod chapters;
mod plain;

use std::path::Path;

use crate::source::Fault;
pub use plain::pages;

/// The text of `OUT_DIR/guide.json`: a `Guide` per language.
pub fn compile(content: &Path) -> Result<String, Fault> {
    Ok(miniserde::json::to_string(&chapters::read(content)?))
}
