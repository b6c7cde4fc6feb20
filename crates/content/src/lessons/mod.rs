//! Compiles the lessons.

use std::path::Path;

use crate::source::Fault;

/// The text of `OUT_DIR/lessons.rs`.
pub fn compile(_content: &Path) -> Result<String, Fault> {
    Ok(String::new())
}
