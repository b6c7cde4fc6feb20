//! The pinned build tools. A missing one is installed into a cache that all checkouts share.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, announce, command, find_program, read, root, write};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub struct Tool {
    program: &'static str,
    version: &'static str,
    /// A ready-made build on conda-forge, which saves minutes where micromamba exists.
    conda: Option<&'static str>,
    source: Source,
}

enum Source {
    /// The arguments of `cargo install`.
    Cargo(&'static str),
    Npm(&'static str),
    Go(&'static str),
}

pub const TRUNK: Tool = Tool {
    program: "trunk",
    version: "0.21.14",
    conda: Some("trunk"),
    source: Source::Cargo("trunk --locked"),
};

/// Must be the version of the `wasm-bindgen` crate.
pub const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    version: "0.2.130",
    conda: None,
    // Optimising it takes minutes, and saves seconds.
    source: Source::Cargo("wasm-bindgen-cli --debug"),
};

pub const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    version: "121",
    conda: Some("binaryen"),
    source: Source::Npm("binaryen"),
};

pub const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    version: "0.37.1",
    conda: Some("geckodriver"),
    source: Source::Cargo("geckodriver --locked"),
};

pub const ACTIONLINT: Tool = Tool {
    program: "actionlint",
    version: "1.7.12",
    conda: Some("actionlint"),
    source: Source::Go("github.com/rhysd/actionlint/cmd/actionlint"),
};

/// Where the cached programs are, or will be.
pub fn folders() -> impl Iterator<Item = PathBuf> {
    [TRUNK, WASM_BINDGEN, WASM_OPT, GECKODRIVER, ACTIONLINT]
        .into_iter()
        .map(|tool| tool.prefix().join("bin"))
}

impl Tool {
    pub fn require(&self) -> Result<()> {
        if self.is_present() {
            return Ok(());
        }
        let (name, prefix) = (format!("{} {}", self.program, self.version), self.prefix());
        announce(&format!("Installing {name} into {}", prefix.display()));
        if !self.install_from_conda() {
            self.install_from_source()?;
        }
        ensure!(self.is_present(), "{name} doesn't run after installing it");
        Ok(())
    }

    fn prefix(&self) -> PathBuf {
        let home_cache = || env::home_dir().unwrap_or_else(env::temp_dir).join(".cache");
        let cache = env::var_os("XDG_CACHE_HOME").map_or_else(home_cache, PathBuf::from);
        cache.join(format!("nimtower/{}-{}", self.program, self.version))
    }

    fn is_present(&self) -> bool {
        let answer = command(self.program).arg("--version").read();
        answer.is_ok_and(|text| {
            text.split_whitespace().any(|word| word.trim_start_matches('v') == self.version)
        })
    }

    fn install_from_conda(&self) -> bool {
        let Some(package) = self.conda.filter(|_| find_program("micromamba").is_some()) else {
            return false;
        };
        command("micromamba create --yes --quiet --override-channels --channel conda-forge")
            .arg(format!("{package}={}", self.version))
            .arg("--prefix")
            .arg(self.prefix())
            .run()
            .is_ok()
    }

    fn install_from_source(&self) -> Result<()> {
        let version = self.version;
        let line = match self.source {
            Source::Cargo(what) => format!("cargo install {what} --version {version} --root"),
            Source::Npm(what) => format!("npm install --global {what}@{version}.0.0 --prefix"),
            Source::Go(what) => {
                let mut install = command(&format!("go install {what}@v{version}"));
                return install.env("GOBIN", self.prefix().join("bin")).run();
            }
        };
        command(&line).arg(self.prefix()).run()
    }
}

/// What every wasm build needs.
pub fn require_wasm() -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if !Path::new(libraries.trim()).is_dir() {
        rustup(&format!("target add {WASM_TARGET}"))?;
    }
    WASM_BINDGEN.require()
}

/// `rustfmt` or `clippy`.
pub fn require_component(name: &str, subcommand: &str) -> Result<()> {
    match command(&format!("cargo {subcommand} --version")).read() {
        Ok(_) => Ok(()),
        Err(_) => rustup(&format!("component add {name}")),
    }
}

fn rustup(arguments: &str) -> Result<()> {
    let line = format!("rustup {arguments}");
    announce(&format!("Running `{line}`"));
    command(&line).run()
}

/// The packages of `package-lock.json`, installed again whenever it changes.
pub fn require_node_packages() -> Result<()> {
    let lock = read(&root().join("package-lock.json"))?;
    let installed = root().join("node_modules/.installed-lock.json");
    if read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    find_program("npm").context("Node.js 20 or later is needed: https://nodejs.org")?;
    announce("Installing the npm packages");
    command("npm ci --ignore-scripts --include=dev").run()?;
    write(&installed, lock)
}
