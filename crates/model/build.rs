//! Writes the table of languages from the folders under `content/`.

use std::path::Path;
use std::{env, fs};

use nimtower_languages::{CONTENT_VARIABLE, content_folder, read, table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = content_folder(Path::new("../.."));
    println!("cargo::rerun-if-env-changed={CONTENT_VARIABLE}");
    // Cargo can notice a new folder only by watching all of them.
    println!("cargo::rerun-if-changed={}", content.display());
    let languages = read(&content)?;
    let path = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(path, table(&languages))?)
}
