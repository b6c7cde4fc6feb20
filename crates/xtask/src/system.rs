//! The browsers and other programs that tests need. They come from the system, so installing one
//! takes root.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::shell::{Run, announce, command, find_program};

pub struct SystemProgram {
    /// The environment variable that can name it instead.
    pub variable: &'static str,
    names: &'static [&'static str],
    debian_packages: &'static str,
}

pub const CHROMIUM: SystemProgram = SystemProgram {
    variable: "CHROMIUM",
    names: &["chromium", "chromium-browser", "google-chrome"],
    debian_packages: "chromium",
};

pub const CHROMEDRIVER: SystemProgram = SystemProgram {
    variable: "CHROMEDRIVER",
    names: &["chromedriver"],
    debian_packages: "chromium-driver",
};

pub const FIREFOX: SystemProgram = SystemProgram {
    variable: "FIREFOX",
    names: &["firefox-esr", "firefox"],
    debian_packages: "firefox-esr",
};

pub const WEBKIT_DRIVER: SystemProgram = SystemProgram {
    variable: "WEBKIT_DRIVER",
    names: &["WebKitWebDriver"],
    debian_packages: "webkit2gtk-driver",
};

/// WebKit has no headless mode.
pub const XVFB: SystemProgram =
    SystemProgram { variable: "XVFB_RUN", names: &["xvfb-run"], debian_packages: "xvfb xauth" };

pub const MKDOCS: SystemProgram =
    SystemProgram { variable: "MKDOCS", names: &["mkdocs"], debian_packages: "mkdocs" };

/// No program, but a file in the folder of WordPress itself.
pub const WORDPRESS: SystemProgram = SystemProgram {
    variable: "WORDPRESS",
    names: &["/usr/share/wordpress/wp-load.php"],
    debian_packages: "wordpress wordpress-theme-twentytwentythree php-cli php-mysql php-xml php-mbstring mariadb-server",
};

impl SystemProgram {
    /// Its path, after installing it where that is allowed.
    pub fn require(&self) -> Result<PathBuf> {
        if let Some(path) = self.find() {
            return Ok(path);
        }
        let (name, variable) = (self.names[0], self.variable);
        let remedy = format!("{name} is missing. Install it and put it on PATH or in {variable}");
        install(self.debian_packages, &remedy)?;
        self.find().with_context(|| format!("{name} is not found after installing it"))
    }

    fn find(&self) -> Option<PathBuf> {
        let on_path = || self.names.iter().copied().find_map(find_program);
        env::var_os(self.variable).map(PathBuf::from).or_else(on_path)
    }
}

/// The tests of the tables' export typeset it.
pub fn require_latex() -> Result<()> {
    if find_program("pdflatex").is_some() && command("kpsewhich tikz.sty").read().is_ok() {
        return Ok(());
    }
    install("texlive-latex-base texlive-pictures", "pdflatex or TikZ is missing. Install both")
}

/// Installs Debian's packages where that is allowed, and otherwise fails with `remedy`.
fn install(packages: &str, remedy: &str) -> Result<()> {
    let install = format!("apt-get install --yes --no-install-recommends {packages}");
    let is_root = command("id -u").read().is_ok_and(|id| id.trim() == "0");
    if !is_root || find_program("apt-get").is_none() {
        bail!("{remedy}. On Debian:\n\n    sudo {install}");
    }
    announce(&format!("Installing {packages}"));
    command("apt-get update").run()?;
    command(&install).env("DEBIAN_FRONTEND", "noninteractive").run()
}
