//! Compiles `content/` and `static/styles/` into files that the app includes.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use nimtower_content::source::Fault;
use nimtower_content::{messages, styles};
use nimtower_languages::{CONTENT_VARIABLE, content_folder};

fn main() -> ExitCode {
    let content = content_folder(Path::new(""));
    println!("cargo::rerun-if-env-changed={CONTENT_VARIABLE}");
    println!("cargo::rerun-if-changed={}", content.display());
    println!("cargo::rerun-if-changed=static/styles");
    match compile(&content, Path::new("static/styles")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("{fault}");
            ExitCode::FAILURE
        }
    }
}

fn compile(content: &Path, sheets: &Path) -> Result<(), Fault> {
    write("messages.rs", &messages::compile(content)?)?;
    write("styles.css", &styles::compile(sheets, is_enabled)?)?;
    #[cfg(feature = "lessons")]
    {
        write("guide.json", &nimtower_content::guide::compile(content)?)?;
        write("lessons.json", &nimtower_content::lessons::compile(content)?)?;
    }
    Ok(())
}

fn is_enabled(feature: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{}", feature.to_uppercase())).is_some()
}

fn write(name: &str, text: &str) -> Result<(), Fault> {
    let path = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name);
    fs::write(&path, text).map_err(|error| Fault::new(&path, error))
}
