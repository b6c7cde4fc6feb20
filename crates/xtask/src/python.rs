//! `nimtower-python.js`, which the programming widget loads at its first run.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::bundle::{self, esbuild};
use crate::shell::{self, Run, root};
use crate::trunk::Profile;

pub const FILE: &str = "nimtower-python.js";

/// One function that calls itself, with MicroPython's wasm and its licence inside. So a page
/// has its text where nothing can be fetched.
pub fn script() -> Result<String> {
    let licence = shell::read_text(&root().join("static/js/python/LICENSE-MicroPython.txt"))?;
    let body = esbuild(Path::new("static/js/python/worker.js"), Profile::Release)?
        .args(["--format=iife", "--loader:.wasm=base64"])
        .read()?;
    let script = format!("(function nimtowerPython() {{\n/*! {licence}*/\n{body}}})();\n");
    ensure!(
        script.is_ascii() && !bundle::breaks_out(&script),
        "{FILE} can't stand inside a <script> element"
    );
    Ok(script)
}

pub fn write(folder: &Path) -> Result<()> {
    shell::write(&folder.join(FILE), script()?)
}
