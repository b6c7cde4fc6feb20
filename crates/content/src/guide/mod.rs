//! Compiles the guide, for the app and as plain HTML pages.

mod chapters;
mod plain;

use std::path::Path;

use crate::source::Fault;
use chapters::Chapter;
pub use plain::pages;

/// The text of `OUT_DIR/guide.rs`: the constant `GUIDES`, with a `Guide` per language.
pub fn compile(content: &Path) -> Result<String, Fault> {
    let (german, english) = chapters::read(content)?;
    let guides = [english, german].map(|chapters| {
        let pages: Vec<_> = chapters.iter().map(Chapter::page).collect();
        format!("Guide(&{pages:?})")
    });
    Ok(format!("const GUIDES: &[Guide] = &[{}];", guides.join(",")))
}
