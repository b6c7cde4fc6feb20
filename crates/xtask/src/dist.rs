//! Writing `dist/`.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::bundle;
use crate::shell::{self, announce, root};
use crate::trunk::{self, ALL_FEATURES, Build, Profile};

/// What the site loads before the first disk can move.
pub const FIRST_STAGE: &str = "site,hanoi";

/// Each classic script, with its features.
pub const SCRIPTS: [(&str, &str); 3] = [
    ("nimtower.js", ALL_FEATURES),
    ("nimtower-hanoi.js", "elements,hanoi"),
    ("nimtower-table.js", "elements,table"),
];

pub fn folder() -> PathBuf {
    root().join("dist")
}

/// The site and `nimtower.js` from a single unoptimised compilation.
pub fn development(features: &str) -> Result<()> {
    let build = trunk::build(features, Profile::Development)?;
    replace_with(&build)?;
    shell::write(
        &folder().join(SCRIPTS[0].0),
        bundle::classic_script(&build)?,
    )?;
    announce("Wrote a development build to dist/");
    Ok(())
}

pub fn release() -> Result<()> {
    replace_with(&trunk::build(FIRST_STAGE, Profile::Release)?)?;
    for (name, features) in SCRIPTS {
        let build = trunk::build(features, Profile::Release)?;
        shell::write(&folder().join(name), bundle::classic_script(&build)?)?;
    }
    announce("Wrote the release to dist/");
    Ok(())
}

/// npm's `prepare` step. It builds for `npm pack` and for an install from git, but not for
/// somebody who only installs the checkout's own dependencies.
pub fn prepare_package() -> Result<()> {
    let installs = env::var("npm_command").is_ok_and(|name| name == "install" || name == "ci");
    let from_inside = env::var_os("INIT_CWD").is_some_and(|at| Path::new(&at).starts_with(root()));
    if installs && from_inside {
        return Ok(());
    }
    release()
}

fn replace_with(build: &Build) -> Result<()> {
    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    for file in shell::files(&build.folder)? {
        shell::write(
            &folder().join(&file),
            shell::read(&build.folder.join(&file))?,
        )?;
    }
    Ok(())
}
