//! Bundling JavaScript with esbuild.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use flate2::Compression;

use crate::shell::{self, Run, command};
use crate::sizes::gzip;
use crate::tools;
use crate::trunk::{Build, Profile};

fn esbuild(entry: &Path) -> Result<Command> {
    tools::require_node_packages()?;
    let mut esbuild = command("npx --no -- esbuild --bundle --target=es2022 --log-level=warning");
    esbuild.arg(entry);
    Ok(esbuild)
}

/// One script that holds the wasm, leaks no name, and can stand inside a `<script>` element.
pub fn classic_script(build: &Build) -> Result<String> {
    let mut esbuild = esbuild(Path::new("static/js/script.js"))?;
    let mut level = Compression::none();
    if build.profile == Profile::Release {
        esbuild.arg("--minify");
        level = Compression::best();
    }
    // Base64 hides repetition from a server's gzip, so the wasm is compressed first.
    let packed = build.folder.with_extension("gz");
    shell::write(&packed, gzip(&shell::read(&build.wasm)?, level)?)?;
    let script = esbuild
        .args(["--format=iife", "--loader:.gz=base64"])
        .arg("--define:import.meta.url=undefined")
        .arg(format!("--alias:nimtower-glue={}", build.glue.display()))
        .arg(format!("--alias:nimtower-wasm={}", packed.display()))
        .read()?;
    let breaks_out = script.contains("<!--") || script.to_lowercase().contains("</script");
    ensure!(!breaks_out, "the script would end its <script> element");
    let is_portable = script.is_ascii() || build.profile == Profile::Development;
    ensure!(is_portable, "the script depends on the page's charset");
    Ok(script)
}
