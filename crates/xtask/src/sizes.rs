//! The download sizes of `dist/`, and the budgets that hold them.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{dist, shell};

enum Download {
    /// `index.html` with all that it loads, and these parts.
    Page(&'static [&'static str]),
    Script,
}

/// What each download weighed when its budget was set, in kB of gzip. German is the longer language.
const BASELINES: [(&str, Download, usize); 11] = [
    ("Hanoi", Download::Page(&["hanoi"]), 288),
    ("A table", Download::Page(&["table"]), 200),
    ("Nim games", Download::Page(&["nim"]), 254),
    ("The calculator", Download::Page(&["calc"]), 259),
    ("A lesson", Download::Page(&["lessons", "lessons_de", "hanoi_nested"]), 506),
    ("The teacher's page", Download::Page(&["teach", "lessons_de"]), 674),
    ("nimtower.js", Download::Script, 1297),
    ("nimtower-hanoi.js", Download::Script, 394),
    ("nimtower-table.js", Download::Script, 199),
    ("nimtower-nim.js", Download::Script, 284),
    ("nimtower-calc.js", Download::Script, 235),
];

/// How much a download may grow, so that a new lesson or a clearer function doesn't fail the check.
const ROOM_PERCENT: usize = 5;

/// Prints each size beside its budget, and fails if one is over.
pub fn check() -> Result<()> {
    let over = print()?;
    ensure!(over.is_empty(), "over budget: {}", over.join(", "));
    Ok(())
}

/// Prints each size beside its budget, and returns the downloads that are over.
pub fn print() -> Result<Vec<&'static str>> {
    let mut over = Vec::new();
    println!("{:<20}{:>10}{:>10}", "Download, gzip", "size", "budget");
    for (name, download, baseline) in BASELINES {
        let budget = (baseline * (100 + ROOM_PERCENT)).div_ceil(100);
        let bytes = match download {
            Download::Page(parts) => page_with(parts)?,
            Download::Script => transferred(name)?,
        };
        println!("{name:<20}{:>7.1} kB{budget:>7} kB", bytes as f64 / 1e3);
        if bytes > budget * 1000 {
            over.push(name);
        }
    }
    Ok(over)
}

fn page_with(parts: &[&str]) -> Result<usize> {
    let page = shell::read_text(&dist::folder().join("index.html"))?;
    let files = shell::files(&dist::folder())?;
    let is_always_fetched = |file: &&String| {
        let has_fetched_type = [".js", ".css", ".svg"].iter().any(|ending| file.ends_with(ending));
        has_fetched_type && page.contains(&format!("/{file}\""))
    };
    let mut fetched = vec!["index.html", "icon.svg", "site.json"];
    fetched.extend(files.iter().filter(is_always_fetched).map(String::as_str));
    for part in ["main"].iter().chain(parts) {
        let file = files.iter().find(|file| file.starts_with(&format!("parts/{part}-")));
        fetched.push(file.with_context(|| format!("dist/ has no part `{part}`"))?);
    }
    fetched.into_iter().map(transferred).sum()
}

fn transferred(file: &str) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&shell::read(&dist::folder().join(file))?)?;
    Ok(encoder.finish()?.len())
}
