//! The browsers that tests run in. They come from the system, so installing one takes root.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::shell::{Run, announce, command, find_program};

pub struct SystemProgram {
    /// The environment variable that can name it instead.
    pub variable: &'static str,
    names: &'static [&'static str],
    debian_package: &'static str,
}

pub const CHROMIUM: SystemProgram = SystemProgram {
    variable: "CHROMIUM",
    names: &["chromium", "chromium-browser", "google-chrome"],
    debian_package: "chromium",
};

pub const CHROMEDRIVER: SystemProgram = SystemProgram {
    variable: "CHROMEDRIVER",
    names: &["chromedriver"],
    debian_package: "chromium-driver",
};

pub const FIREFOX: SystemProgram = SystemProgram {
    variable: "FIREFOX",
    names: &["firefox-esr", "firefox"],
    debian_package: "firefox-esr",
};

impl SystemProgram {
    /// Its path, after installing it where that is allowed.
    pub fn require(&self) -> Result<PathBuf> {
        if let Some(path) = self.find() {
            return Ok(path);
        }
        let (package, variable) = (self.debian_package, self.variable);
        let install = format!("apt-get install --yes --no-install-recommends {package}");
        let is_root = command("id -u").read().is_ok_and(|id| id.trim() == "0");
        if !is_root || find_program("apt-get").is_none() {
            bail!(
                "{package} is missing. Install it and put it on PATH or in {variable}. On Debian:\n\n    sudo {install}"
            );
        }
        announce(&format!("Installing {package}"));
        command("apt-get update").run()?;
        command(&install)
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
        self.find()
            .with_context(|| format!("{package} is not on PATH after installing it"))
    }

    fn find(&self) -> Option<PathBuf> {
        let on_path = || self.names.iter().copied().find_map(find_program);
        env::var_os(self.variable)
            .map(PathBuf::from)
            .or_else(on_path)
    }
}
