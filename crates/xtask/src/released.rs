//! Checks that programs written against the released `nimtower-core` still compile.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, Run, command, root, target};

/// The model and the benchmarks of this commit stand for such programs.
const RELEASE: &str = "30d3efe914cd863a1bf3978e5872b2af19d3fee4";

/// A shallow clone or a copy without git lacks it.
pub fn is_in_history() -> bool {
    command("git cat-file -e").arg(RELEASE).output().is_ok_and(|it| it.status.success())
}

pub fn check() -> Result<()> {
    ensure!(is_in_history(), "this checkout lacks the commit {RELEASE}");
    let folder = target().join("released");
    let archive = folder.join("source.tar");
    fs::create_dir_all(&folder)?;
    let paths = ["Cargo.toml", "Cargo.lock", "build.rs", "src", "crates", ":!crates/core"];
    command("git archive --output").arg(&archive).arg(RELEASE).args(paths).run()?;
    command("tar -xf").arg(&archive).current_dir(&folder).run()?;

    let manifest = folder.join("Cargo.toml");
    let text = shell::read_text(&manifest)?;
    let (before, after) =
        text.split_once(r#"path = "crates/core""#).context("no path to the core")?;
    let core = root().join("crates/core");
    let before = before.replace(r#""crates/core", "#, "");
    shell::write(&manifest, format!("{before}path = {core:?}{after}"))?;
    command("cargo check --package nimtower-model --package nimtower-bench --target-dir target")
        .current_dir(&folder)
        .run()
}
