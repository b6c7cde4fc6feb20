//! Compiles the guide.

use std::path::Path;

use crate::source::Fault;

/// The text of `OUT_DIR/guide.rs`.
pub fn compile(_content: &Path) -> Result<String, Fault> {
    Ok(String::new())
}
