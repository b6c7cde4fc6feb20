//! What lets somebody without Rust run the site: its settings, the licences, and all of it as a zip.

use std::path::Path;

use anyhow::Result;

use crate::bundle::esbuild;
use crate::licences;
use crate::shell::{self, Run, command, root};
use crate::trunk::Profile;

const LIST: &str = "site-files.json";

/// These belong to one copy of the site.
const NOT_PASSED_ON: [&str; 2] = ["site.json", "sitemap.xml"];

const PACK: &str = "
    const [folder, profile] = process.argv.slice(1);
    const { readFile, writeFile } = await import('node:fs/promises');
    const { pack } = await import('./static/js/host/pack.js');
    const zip = await pack((name) => readFile(`${folder}/${name}`), { isQuick: profile === 'quick' });
    await writeFile(`${folder}/nimtower-site.zip`, zip);";

/// Comes last, since the zip holds everything else in `folder`.
pub fn write(folder: &Path, profile: Profile) -> Result<()> {
    let settings = shell::read(&root().join("static/app/site.json"))?;
    shell::write(&folder.join("site.json"), &settings)?;
    shell::write(&folder.join("site.example.json"), &settings)?;
    shell::write(&folder.join("licences.txt"), licences::text()?)?;
    for (source, name) in [("main.js", "host.js"), ("footer.js", "footer.js")] {
        let script = esbuild(&Path::new("static/js/host").join(source), profile)?.read()?;
        shell::write(&folder.join(name), script)?;
    }

    let mut files = shell::files(folder)?;
    files.retain(|file| !NOT_PASSED_ON.contains(&file.as_str()));
    files.push(LIST.into());
    shell::write(&folder.join(LIST), miniserde::json::to_string(&files))?;
    let effort = if profile == Profile::Release { "small" } else { "quick" };
    command("node --input-type=module --eval").arg(PACK).arg(folder).arg(effort).run()
}
