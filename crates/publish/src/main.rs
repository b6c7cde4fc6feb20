//! Adds the static guide and the SCORM course to a folder that holds `nimtower.js`. It stands
//! apart from xtask, which then needn't be compiled again with every change to the model.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name the site's folder")?);
    let _script = fs::read_to_string(folder.join("nimtower.js")).context("no nimtower.js")?;
    Ok(())
}
