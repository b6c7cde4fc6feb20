//! Writes the table of languages from the folders under `content/`.

use std::path::Path;
use std::{env, fs};

use nimtower_languages::{CONTENT_VARIABLE, SETTINGS_FILE, content_folder, read, table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = content_folder(Path::new("../.."));
    println!("cargo::rerun-if-env-changed={CONTENT_VARIABLE}");
    let languages = read(&content)?;
    for language in &languages {
        let settings = content.join(&language.tag).join(SETTINGS_FILE);
        println!("cargo::rerun-if-changed={}", settings.display());
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(path, table(&languages))?)
}
