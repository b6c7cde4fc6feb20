//! Adds the static guide and the SCORM course to a folder that holds `nimtower.js`. It stands
//! apart from xtask, which then needn't be compiled again with every change to the model.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use nimtower_content::guide;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name the site's folder")?);
    let _script = fs::read_to_string(folder.join("nimtower.js")).context("no nimtower.js")?;
    write_guide(&folder)
}

fn write_guide(site: &Path) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (name, text) in guide::pages(&root.join("content"), &root.join("static/styles"))? {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(&path, text).with_context(|| format!("can't write {}", path.display()))?;
    }
    Ok(())
}
