//! Running programs and touching files, with errors that say which.

use std::env;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::tools;

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Read at run time, since a target folder may be copied or shared between checkouts.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(package);
    root.pop();
    root.pop();
    root
}

/// Cargo's output folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn announce(what: &str) {
    eprintln!("==> {what}");
}

/// A part of a command that can be asked for by name.
pub type Step = (&'static str, fn() -> Result<()>);

pub fn step_names(steps: &[Step]) -> String {
    let names: Vec<_> = steps.iter().map(|(name, _)| *name).collect();
    names.join(" ")
}

/// The steps that `names` asks for, in their own order; with no names, all of them.
pub fn select_steps(steps: &[Step], names: &[&str]) -> Result<Vec<Step>> {
    for name in names {
        let is_known = steps.iter().any(|(step, _)| step == name);
        ensure!(is_known, "`{name}` is none of: {}", step_names(steps));
    }
    let is_wanted = |(step, _): &Step| names.is_empty() || names.contains(step);
    Ok(steps.iter().copied().filter(is_wanted).collect())
}

/// The folders of the pinned tools and of npm's, then `PATH`.
fn search_path() -> Vec<PathBuf> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    tools::folders()
        .chain([root().join("node_modules/.bin")])
        .chain(env::split_paths(&inherited))
        .collect()
}

pub fn find_program(name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    search_path()
        .into_iter()
        .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{name}{ending}"))))
        .find(|path| path.is_file())
}

/// A command that runs at the top of the checkout. `line` is split at spaces: add paths with `arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    let mut command = Command::new(find_program(name).unwrap_or(name.into()));
    command.args(words).current_dir(root());
    if let Ok(path) = env::join_paths(search_path()) {
        command.env("PATH", path);
    }
    // Build scripts watch what `cargo run` sets, and would run again after every plain `cargo`.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Ways to run a command that fail when it does.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Runs it and returns its standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        let line = words.collect::<Vec<_>>().join(OsStr::new(" "));
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("can't start `{}`", line.display()))?;
        ensure!(output.status.success(), "`{}` failed", line.display());
        Ok(String::from_utf8(output.stdout)?)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Writes a file, and any folders that it needs.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("can't write {}", path.display()))
}

/// Every file below `folder`, as sorted relative paths with forward slashes.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    let entries = fs::read_dir(folder).with_context(|| format!("can't list {}", folder.display()));
    for entry in entries? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            let inner = files(&entry.path())?;
            found.extend(inner.iter().map(|file| format!("{name}/{file}")));
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}
