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
    write("styles.rs", &styles::compile(sheets)?)?;
    #[cfg(feature = "lessons")]
    {
        use nimtower_content::{guide, lessons};
        let lessons = by_language("lessons", &lessons::compile(content)?);
        write("prose.rs", &(lessons + &by_language("guide", &guide::compile(content)?)))?;
    }
    Ok(())
}

/// An array of deferred texts, in the order of the languages. `editions` holds tags and texts.
#[cfg(feature = "lessons")]
fn by_language(name: &str, editions: &[(&str, String)]) -> String {
    let item = |(tag, text): &(&str, String)| {
        format!(
            "{{ deferred! {{ static TEXT in {name}_{tag}: &'static str = {text:?}; }} &TEXT }},\n"
        )
    };
    let (items, count): (String, _) = (editions.iter().map(item).collect(), editions.len());
    format!("pub static {}: [&Deferred<&str>; {count}] = [{items}];\n", name.to_uppercase())
}

fn write(name: &str, text: &str) -> Result<(), Fault> {
    let path = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name);
    fs::write(&path, text).map_err(|error| Fault::new(&path, error))
}
