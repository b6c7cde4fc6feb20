//! Compiles exports with the real pdfLaTeX, which `cargo xtask test` installs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

/// Sets `body` in an article on A4. An error fails the test, and so does anything that runs over
/// the edge of the text.
#[track_caller]
pub fn compile(body: &str) {
    let mut name = DefaultHasher::new();
    body.hash(&mut name);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("tex-{:x}", name.finish()));
    // Only the packages that it asks for in a comment.
    let mut packages: Vec<_> =
        body.lines().filter_map(|it| it.strip_prefix("% Needs ")?.strip_suffix('.')).collect();
    packages.dedup();
    let packages = packages.concat();
    let document = format!(
        "\\documentclass[a4paper]{{article}}{packages}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"
    );
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("export.tex"), document).unwrap();
    let run = Command::new("pdflatex")
        .args(["-interaction=nonstopmode", "-halt-on-error", "export.tex"])
        .current_dir(&folder)
        .output()
        .expect("pdflatex is installed (Debian: texlive-latex-base texlive-pictures)");
    let log = String::from_utf8_lossy(&run.stdout);
    let is_fault = |line: &&str| line.starts_with('!') || line.contains("Overfull");
    let faults: Vec<_> = log.lines().filter(is_fault).take(5).collect();
    assert!(run.status.success() && faults.is_empty(), "{faults:?} in {}", folder.display());
}
