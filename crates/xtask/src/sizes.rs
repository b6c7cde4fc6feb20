//! The download sizes of `dist/`, and the budgets that hold them.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{dist, shell};

const FIRST_LOAD: &str = "first load";

/// What each download weighed when its budget was set, in kB of gzip.
const BASELINES: [(&str, usize); 4] = [
    (FIRST_LOAD, 346),
    ("nimtower.js", 1302),
    ("nimtower-hanoi.js", 397),
    ("nimtower-table.js", 200),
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
    for (name, baseline) in BASELINES {
        let budget = (baseline * (100 + ROOM_PERCENT)).div_ceil(100);
        let bytes = match name {
            FIRST_LOAD => first_load()?,
            file => transferred(file)?,
        };
        println!("{name:<20}{:>7.1} kB{budget:>7} kB", bytes as f64 / 1e3);
        if bytes > budget * 1000 {
            over.push(name);
        }
    }
    Ok(over)
}

/// `index.html` and every file that it makes the browser fetch.
fn first_load() -> Result<usize> {
    let page = shell::read_text(&dist::folder().join("index.html"))?;
    let is_asset = |file: &&String| {
        let is_fetched = [".js", ".wasm", ".css", ".svg"].map(|ending| file.ends_with(ending));
        is_fetched.contains(&true) && page.contains(&format!("{file}\""))
    };
    let files = shell::files(&dist::folder())?;
    let assets = files.iter().filter(is_asset).map(|file| transferred(file));
    assets.chain([transferred("index.html")]).sum()
}

fn transferred(file: &str) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&shell::read(&dist::folder().join(file))?)?;
    Ok(encoder.finish()?.len())
}
