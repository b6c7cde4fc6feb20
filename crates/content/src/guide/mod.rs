//! Compiles the guide, for the app and as plain HTML pages.

mod chapters;
mod plain;

use std::path::Path;

use nimtower_model::lang::Lang;

use crate::source::Fault;
use chapters::Chapter;
pub use plain::pages;

/// The text of `OUT_DIR/guide.rs`: the constants `DE` and `EN`, each a `Guide`.
pub fn compile(content: &Path) -> Result<String, Fault> {
    let (german, english) = chapters::read(content)?;
    let constant = |lang: Lang| {
        let pages: Vec<_> = lang
            .pick(&german, &english)
            .iter()
            .map(Chapter::page)
            .collect();
        format!(
            "const {}: Guide = Guide(&{pages:?});\n",
            lang.tag().to_uppercase()
        )
    };
    Ok(Lang::ALL.map(constant).concat())
}
