//! Compiling the app to wasm with Trunk.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, Run, announce, command, root, target};
use crate::tools::{self, TRUNK, WASM_OPT};

pub const ALL_FEATURES: &str = "default";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Development,
    Release,
}

/// What Trunk wrote: `index.html`, its assets, the wasm and its glue.
pub struct Build {
    pub profile: Profile,
    pub folder: PathBuf,
    pub wasm: PathBuf,
    pub glue: PathBuf,
}

impl Build {
    pub fn find(folder: PathBuf, profile: Profile) -> Result<Self> {
        let files = shell::files(&folder)?;
        let stem = files.iter().find_map(|file| file.strip_suffix("_bg.wasm"));
        let stem = stem.context("Trunk wrote no wasm")?;
        Ok(Self {
            profile,
            wasm: folder.join(format!("{stem}_bg.wasm")),
            glue: folder.join(format!("{stem}.js")),
            folder,
        })
    }
}

pub fn serve(options: &[&str]) -> Result<()> {
    let profile =
        if options.contains(&"--release") { Profile::Release } else { Profile::Development };
    // A hook in Trunk.toml itself would make every build by Trunk need Node.
    let hook = format!(
        "\n[[hooks]]\nstage = \"post_build\"\ncommand = {:?}\ncommand_arguments = [\"serve\", \"--hook\"]\n",
        env::current_exe()?
    );
    let settings = root().join("Trunk.serve.toml");
    shell::write(&settings, shell::read_text(&root().join("Trunk.toml"))? + &hook)?;
    let mut trunk = trunk("serve", profile)?;
    tools::require_node_packages()?;
    trunk.arg("--config").arg(settings);
    trunk.arg("--dist").arg(target().join("served"));
    announce("Building the app. Its address follows; stop with Ctrl+C");
    trunk.args(options).run()
}

pub fn build(features: &str, profile: Profile) -> Result<Build> {
    announce(&format!("Compiling the features {features}"));
    let mut trunk = trunk("build --no-sri --filehash=false --no-default-features", profile)?;
    let folder = target().join("trunk").join(features.replace(',', "-"));
    fs::create_dir_all(&folder)?;
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    trunk.args(["--features", features, "--dist"]).arg(&folder);
    trunk.run()?;

    Build::find(folder, profile)
}

fn trunk(arguments: &str, profile: Profile) -> Result<Command> {
    tools::require_wasm()?;
    TRUNK.require()?;
    if profile == Profile::Release {
        WASM_OPT.require()?;
    }
    // With `--offline` Trunk uses the pinned tools and downloads none, nor any crate.
    command("cargo fetch --quiet").run()?;
    let mut trunk = command(&format!("trunk --offline --skip-version-check {arguments}"));
    // Trunk refuses the usual `NO_COLOR=1`.
    trunk.env_remove("NO_COLOR");
    if profile == Profile::Release {
        trunk.env("CARGO_ENCODED_RUSTFLAGS", path_remapping()?);
    }
    Ok(trunk)
}

/// The folders that source files lie in on this machine. Panic locations would publish them.
fn private_folders() -> Result<Vec<PathBuf>> {
    let default_home = || env::home_dir().unwrap_or_default().join(".cargo");
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(default_home, PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten();
    let sysroot = command("rustc --print sysroot").read()?;
    let mut folders = vec![root(), target(), sysroot.trim().into()];
    folders.extend(registries.flatten().map(|registry| registry.path()));
    Ok(folders)
}

/// Fails if a released wasm names one of those folders.
pub fn check_paths(wasm: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(&shell::read(wasm)?).into_owned();
    for private in private_folders()? {
        let private = private.join("").display().to_string();
        // A short one, such as /app/, is also a part of the project's own paths.
        ensure!(
            private.len() < 10 || !text.contains(&private),
            "the wasm holds the path {private}"
        );
    }
    Ok(())
}

pub fn path_remapping() -> Result<String> {
    let flags: Vec<_> = private_folders()?
        .iter()
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect();
    Ok(flags.join("\x1f"))
}
