//! `nimtower-publish FOLDER [ADDRESS]` adds the static pages and the SCORM course to a folder that
//! holds `nimtower.js`. It stands apart from xtask, which then needn't be compiled again with every
//! change to the model.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use nimtower_content::lessons;
use nimtower_model::assignment::{Code, package};
use nimtower_publish::Site;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name the site's folder")?);
    let script = fs::read_to_string(folder.join("nimtower.js")).context("no nimtower.js")?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let content = nimtower_languages::content_folder(&root);
    let site = Site {
        content: content.clone(),
        styles: root.join("static/styles"),
        address: env::args().nth(2),
    };
    write_pages(&site, &folder)?;
    write_course(&content, &folder, &script)
}

fn write_course(content: &Path, site: &Path, script: &str) -> Result<()> {
    let lessons = lessons::read(content)?;
    let course = Code::of_lessons("Nimtower", lessons.lessons().iter().map(|it| &*it.id));
    let python =
        fs::read_to_string(site.join("nimtower-python.js")).context("no nimtower-python.js")?;
    let scripts = package::Scripts { app: script, python: Some(&python) };
    let zip = package::scorm_zip(&course, None, scripts);
    fs::write(site.join("nimtower-scorm.zip"), zip).context("can't write the SCORM course")
}

fn write_pages(site: &Site, folder: &Path) -> Result<()> {
    for (name, text) in site.files()? {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, text).with_context(|| format!("can't write {}", path.display()))?;
    }
    Ok(())
}
