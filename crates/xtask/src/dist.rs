//! Writing `dist/`.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use nimtower_languages::CONTENT_VARIABLE;

use crate::shell::{self, Run, announce, command, root};
use crate::trunk::{self, ALL_FEATURES, Build, Profile};
use crate::{bundle, hosting, imports, python, site, split};

pub const WHOLE_APP: &str = "nimtower.js";

/// The scripts with one element each, and their features.
pub const LIGHT_SCRIPTS: [(&str, &str); 4] = [
    ("nimtower-hanoi.js", "elements,hanoi"),
    ("nimtower-table.js", "elements,table"),
    ("nimtower-nim.js", "elements,nim"),
    ("nimtower-calc.js", "elements,calc"),
];

/// A build from other content than the checkout's is a test, and must not end up in a release.
pub fn folder() -> PathBuf {
    match env::var_os(CONTENT_VARIABLE) {
        Some(_) => shell::target().join("other-content/dist"),
        None => root().join("dist"),
    }
}

/// Everything, from a single unoptimised compilation.
pub fn development(features: &str) -> Result<()> {
    let build = trunk::build(features, Profile::Development)?;
    clear()?;
    site::write(&build, &write_all_scripts_from(&folder(), &build)?, None, None)?;
    if features == ALL_FEATURES {
        write_extras(&folder(), None)?;
        hosting::write(&folder(), Profile::Development)?;
    }
    announce("Wrote a development build to dist/");
    Ok(())
}

/// The address of a site's folder, ending in a slash.
pub fn site_address(given: &str) -> Result<String> {
    let rest = given.strip_prefix("https://").or(given.strip_prefix("http://"));
    let is_plain = |rest: &str| !rest.is_empty() && !rest.contains(['?', '#', '"', '<', ' ']);
    ensure!(
        rest.is_some_and(is_plain),
        "`--site` takes an address such as https://example.org/nimtower/"
    );
    Ok(format!("{}/", given.trim_end_matches("index.html").trim_end_matches('/')))
}

pub fn release() -> Result<()> {
    release_for(None)
}

/// `address` is where the site will be.
pub fn release_for(address: Option<&str>) -> Result<()> {
    let whole_app = release_build(ALL_FEATURES)?;
    let parts = split::build()?;
    clear()?;
    site::write(
        &whole_app,
        &write_script(&folder(), WHOLE_APP, &whole_app)?,
        Some(&parts),
        address,
    )?;
    for (name, features) in LIGHT_SCRIPTS {
        write_script(&folder(), name, &release_build(features)?)?;
    }
    write_extras(&folder(), address)?;
    hosting::write(&folder(), Profile::Release)?;
    announce("Wrote the release to dist/");
    Ok(())
}

/// npm's `prepare` step. It builds for `npm pack` and for an install from git, but not for
/// somebody who only installs the checkout's own dependencies.
pub fn prepare_package() -> Result<()> {
    let installs = env::var("npm_command").is_ok_and(|name| name == "install" || name == "ci");
    let from_inside = env::var_os("INIT_CWD").is_some_and(|at| Path::new(&at).starts_with(root()));
    if installs && from_inside {
        return Ok(());
    }
    release()
}

/// Trunk's hook under `cargo xtask serve`: adds what the app links to and the teacher's page packs.
pub fn complete_served_site() -> Result<()> {
    let folder = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    write_all_scripts_from(&folder, &Build::find(folder.clone(), Profile::Development)?)?;
    python::write(&folder)?;
    write_extras(&folder, None)
}

fn release_build(features: &str) -> Result<Build> {
    let build = trunk::build(features, Profile::Release)?;
    trunk::check_paths(&build.wasm)?;
    imports::number(&build.glue, &build.wasm)?;
    Ok(build)
}

fn clear() -> Result<()> {
    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    Ok(())
}

fn write_script(folder: &Path, name: &str, build: &Build) -> Result<String> {
    let script = bundle::classic_script(build)?;
    shell::write(&folder.join(name), &script)?;
    Ok(script)
}

/// In development, the light scripts are copies of the whole app.
fn write_all_scripts_from(folder: &Path, build: &Build) -> Result<String> {
    let script = write_script(folder, WHOLE_APP, build)?;
    LIGHT_SCRIPTS.iter().try_for_each(|(name, _)| shell::write(&folder.join(name), &script))?;
    Ok(script)
}

/// The demo page, the static pages and the SCORM course.
fn write_extras(folder: &Path, address: Option<&str>) -> Result<()> {
    shell::write(&folder.join("demo.html"), shell::read(&root().join("static/demo.html"))?)?;
    command("cargo run --quiet --package nimtower-publish").arg(folder).args(address).run()?;
    let sheet = folder.join("guide/guide.css");
    let lowered = bundle::esbuild(&sheet, Profile::Release)?.arg("--external:*.svg").read()?;
    shell::write(&sheet, lowered)
}

#[cfg(test)]
mod tests {
    use super::site_address;

    #[test]
    fn a_sites_address_is_a_folder_on_the_web() {
        for given in ["https://a.org/b", "https://a.org/b/", "https://a.org/b/index.html"] {
            assert_eq!(site_address(given).unwrap(), "https://a.org/b/");
        }
        for given in ["", "a.org", "https://", "https://a.org/#/hanoi"] {
            assert!(site_address(given).is_err(), "{given}");
        }
    }
}
