//! `licences.txt`: Nimtower's own licences, and those of every library that a release holds.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use miniserde::{Deserialize, json};

use crate::shell::{self, Run, command, root};
use crate::tools::WASM_TARGET;

/// The npm packages whose code is shipped. Their dependencies are found from here.
const BUNDLED_PACKAGES: &[&str] = &["fflate", "prism-code-editor", "xz-decompress", MICROPYTHON];

/// Its package lacks the licence's text, which is kept beside our glue for it.
const MICROPYTHON: &str = "@micropython/micropython-webassembly-pyscript";

struct Library {
    /// Its name, version and licence.
    label: String,
    folder: PathBuf,
}

pub fn text() -> Result<String> {
    let own = Library {
        label: "Nimtower, and Rust's standard library (MIT OR Apache-2.0)".into(),
        folder: root(),
    };
    // Many libraries have the very same text, which is then printed once.
    let mut sections: Vec<(Vec<String>, String)> = Vec::new();
    for Library { label, folder } in [own].into_iter().chain(crates()?).chain(packages()?) {
        for text in licence_texts(&folder)? {
            match sections
                .iter_mut()
                .find(|(_, known)| known.split_whitespace().eq(text.split_whitespace()))
            {
                Some((labels, _)) => labels.push(label.clone()),
                None => sections.push((vec![label.clone()], text)),
            }
        }
    }
    let rule = "=".repeat(80);
    let section = |(labels, text): &(Vec<String>, String)| {
        format!("{rule}\n{}\n{rule}\n\n{}\n\n", labels.join("\n"), text.trim())
    };
    // Without a byte order mark, a browser would guess the encoding.
    Ok(format!("\u{feff}{}", String::from_iter(sections.iter().map(section))))
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut paths = BTreeSet::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file()
            && ["LICEN", "COPYING", "NOTICE", "UNLICENSE"].iter().any(|it| name.starts_with(it))
        {
            paths.insert(path);
        }
    }
    if paths.is_empty() {
        return Ok(vec!["These name their licence, and come without its text.".into()]);
    }
    paths.iter().map(|path| shell::read_text(path)).collect()
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    manifest_path: String,
    /// Nothing for this workspace's own.
    source: Option<String>,
}

/// The crates that are compiled into the wasm.
fn crates() -> Result<Vec<Library>> {
    let tree = command(
        "cargo tree --quiet --package nimtower --all-features --edges normal,no-proc-macro --prefix none --target",
    )
    .arg(WASM_TARGET)
    .read()?;
    let metadata =
        command("cargo metadata --quiet --all-features --format-version 1 --filter-platform")
            .arg(WASM_TARGET)
            .read()?;
    let metadata: Metadata = json::from_str(&metadata).context("can't read cargo's metadata")?;
    let mut libraries = Vec::new();
    for Crate { name, version, license, authors, manifest_path, source } in metadata.packages {
        let is_used =
            tree.lines().any(|line| line.split(' ').take(2).eq([&name, &format!("v{version}")]));
        if is_used && source.is_some() {
            let licence = license.with_context(|| format!("{name} names no licence"))?;
            let by = authors
                .iter()
                .map(|author| format!(", {}", author.split(" <").next().unwrap_or_default()));
            let label = format!("{name} {version} ({licence}){}", String::from_iter(by));
            libraries.push(Library { label, folder: Path::new(&manifest_path).with_file_name("") });
        }
    }
    ensure!(!libraries.is_empty(), "cargo lists no dependencies");
    Ok(libraries)
}

#[derive(Deserialize)]
struct Package {
    version: String,
    license: String,
    dependencies: Option<BTreeMap<String, String>>,
}

fn packages() -> Result<Vec<Library>> {
    let mut libraries = BTreeMap::new();
    let mut waiting: Vec<String> = BUNDLED_PACKAGES.iter().map(|name| name.to_string()).collect();
    while let Some(name) = waiting.pop() {
        let folder = root().join("node_modules").join(&name);
        let manifest = shell::read_text(&folder.join("package.json"))?;
        let package: Package =
            json::from_str(&manifest).with_context(|| format!("{name} names no licence"))?;
        let label = format!("{name} {} ({})", package.version, package.license);
        let folder = if name == MICROPYTHON { root().join("static/js/python") } else { folder };
        if libraries.insert(name, Library { label, folder }).is_none() {
            waiting.extend(package.dependencies.unwrap_or_default().into_keys());
        }
    }
    Ok(libraries.into_values().collect())
}
