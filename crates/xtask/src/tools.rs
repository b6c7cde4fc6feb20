//! The pinned build tools. A missing one is installed into a cache that all checkouts share.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::prebuilt::Prebuilt;
use crate::shell::{Run, announce, command, find_program, read, root, write};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub struct Tool {
    program: &'static str,
    version: &'static str,
    /// The makers' own builds, which are tried first.
    prebuilt: Option<Prebuilt>,
    /// A ready-made build on conda-forge, which saves minutes where micromamba exists.
    conda: Option<&'static str>,
    source: Source,
}

enum Source {
    /// The arguments of `cargo install`. Optimising a tool takes minutes, and saves seconds.
    Cargo(&'static str),
    Npm(&'static str),
    Go(&'static str),
}

pub const TRUNK: Tool = Tool {
    program: "trunk",
    version: "0.21.14",
    prebuilt: Some(Prebuilt {
        address: "https://github.com/trunk-rs/trunk/releases/download/v{version}/trunk-{target}.tar.gz",
        archives: &[
            (
                "x86_64-unknown-linux-gnu",
                "f2b4680cd239693a646a2795e4633c625328d7b2a044fbe749fa3a2fe9e7036b",
            ),
            (
                "aarch64-unknown-linux-gnu",
                "b1d8e60e454f7fc182d9a4d95d1506ffbae947d8ba90f8f6f02da93b60f980f9",
            ),
        ],
    }),
    conda: Some("trunk"),
    source: Source::Cargo("trunk --locked"),
};

/// Must be the version of the `wasm-bindgen` crate.
pub const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    version: "0.2.130",
    prebuilt: Some(Prebuilt {
        address: "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/{version}/wasm-bindgen-{version}-{target}.tar.gz",
        archives: &[
            (
                "x86_64-unknown-linux-musl",
                "9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f",
            ),
            (
                "aarch64-unknown-linux-musl",
                "99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d",
            ),
            (
                "x86_64-apple-darwin",
                "eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10",
            ),
            (
                "aarch64-apple-darwin",
                "b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444",
            ),
            (
                "x86_64-pc-windows-msvc",
                "844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad",
            ),
        ],
    }),
    conda: None,
    // Not `--locked`: its lock file names versions that not every mirror of the registry has.
    source: Source::Cargo("wasm-bindgen-cli"),
};

pub const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    version: "121",
    prebuilt: None,
    conda: Some("binaryen"),
    source: Source::Npm("binaryen"),
};

pub const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    version: "0.37.1",
    prebuilt: None,
    conda: Some("geckodriver"),
    source: Source::Cargo("geckodriver --locked"),
};

pub const ACTIONLINT: Tool = Tool {
    program: "actionlint",
    version: "1.7.12",
    prebuilt: None,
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
        if !self.install_prebuilt() && !self.install_from_conda() {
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

    fn install_prebuilt(&self) -> bool {
        let install = |prebuilt: &Prebuilt| prebuilt.install(self.version, &self.prefix());
        let is_installed =
            self.prebuilt.as_ref().map_or(Ok(false), install).unwrap_or_else(|why| {
                announce(&format!("Trying another way, since {why}"));
                false
            });
        // It may need a newer C library than this system has. micromamba refuses a folder in use.
        let runs = is_installed && self.is_present();
        if !runs {
            _ = std::fs::remove_dir_all(self.prefix());
        }
        runs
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
            Source::Cargo(what) => format!(
                "cargo install {what} --version {version} --debug --config profile.dev.debug=false --root"
            ),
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
