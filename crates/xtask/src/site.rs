//! Turning Trunk's output into the released site: hashed assets, the service worker, and the
//! whole app in one file.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::bundle::{self, esbuild};
use crate::checksum::{fingerprint, integrity};
use crate::dist::{self, WHOLE_APP};
use crate::python;
use crate::shell::{self, Run, root};
use crate::split::SplitSite;
use crate::trunk::{Build, Profile};

const ICON: &str = "icon.svg";
const PREVIEW: &str = "preview.png";
const SHEETS: [&str; 2] = ["tokens.css", "page.css"];
/// Copied from `static/app/`. Their names must not change, since installed apps remember them.
const APP_FILES: [&str; 3] = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const APP_TAGS: &str = r#"<link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />"#;

/// The parts that the offline copy holds from the start. It has `nimtower.js` for all the rest.
const OFFLINE_PARTS: [&str; 3] = ["hanoi", "hanoi_more", "share"];

/// `index.html`, and the address and integrity hash of everything that it needs.
struct Site {
    page: String,
    assets: Vec<(String, String)>,
}

/// Writes the site of `build` into `dist/`, where `script` is `nimtower.js`. A release runs on
/// `split` in place of the build's own wasm. `address` is where the site will be.
pub fn write(
    build: &Build,
    script: &str,
    split: Option<&SplitSite>,
    address: Option<&str>,
) -> Result<()> {
    let page = shell::read_text(&build.folder.join("index.html"))?;
    let icon = shell::read(&build.folder.join(ICON))?;
    let mut sheets = Vec::new();
    for name in SHEETS {
        let mut esbuild = esbuild(&build.folder.join(name), build.profile)?;
        sheets.push(esbuild.arg(format!("--external:{ICON}")).read()?);
    }
    let offline = one_file(&page, &sheets.concat(), &icon, script)?;
    shell::write(&dist::folder().join("nimtower-offline.html"), offline)?;

    python::write(&dist::folder())?;

    let mut site = Site { page, assets: Vec::new() };
    site.add(ICON, &icon)?;
    for name in APP_FILES {
        site.add(name, &shell::read(&root().join("static/app").join(name))?)?;
    }
    for (name, sheet) in SHEETS.iter().zip(&sheets) {
        site.add_hashed(name, sheet.as_bytes())?;
    }
    let boot = esbuild(Path::new("static/js/release.js"), build.profile)?.read()?;
    site.add_hashed("boot.js", boot.as_bytes())?;
    let editor = esbuild(Path::new("static/js/python/main.js"), build.profile)?.read()?;
    let editor = write_hashed("editor.js", editor.as_bytes())?;
    if let Some(split) = split {
        site.add_hashed(&file_name(&build.glue), split.module.as_bytes())?;
        site.add_parts(&file_name(&build.wasm), split)?;
    } else {
        site.add_hashed(&file_name(&build.glue), bundle::module(build)?.as_bytes())?;
        site.add_hashed(&file_name(&build.wasm), &shell::read(&build.wasm)?)?;
    }
    // Other pages know the script by its plain name.
    let whole_app = format!("{WHOLE_APP}?v={}", fingerprint(script.as_bytes()));
    site.assets.push((whole_app.clone(), integrity(script.as_bytes())));
    site.edit("<html", &format!("<html data-whole-app=\"{whole_app}\" data-editor=\"{editor}\""))?;
    site.edit("</head>", &format!("  {APP_TAGS}\n  </head>"))?;
    shell::write(
        &dist::folder().join(PREVIEW),
        shell::read(&root().join("static/app").join(PREVIEW))?,
    )?;
    // Chats need the picture's absolute address.
    site.edit(PREVIEW, &format!("{}{PREVIEW}", address.unwrap_or_default()))?;
    site.finish(build.profile)
}

impl Site {
    fn add(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.assets.push((name.into(), integrity(contents)));
        shell::write(&dist::folder().join(name), contents)
    }

    /// Adds an asset that the page names, and gives its new name.
    fn add_hashed(&mut self, name: &str, contents: &[u8]) -> Result<String> {
        let hashed = write_hashed(name, contents)?;
        self.assets.push((hashed.clone(), integrity(contents)));
        self.edit(&format!("/{name}\""), &format!("/{hashed}\""))?;
        Ok(hashed)
    }

    /// Puts the main module in the place of `wasm`, and the table of parts beside it.
    fn add_parts(&mut self, wasm: &str, split: &SplitSite) -> Result<()> {
        // Some servers refuse an ending that they don't know, such as `.xz`.
        let main = "parts/main.bin";
        self.edit(&format!("/{wasm}\""), &format!("/{main}\""))?;
        let main = self.add_hashed(main, &split.main)?;
        // This spares a round trip. After the script that fetches it, Chromium would load it twice.
        let preload = format!("<link rel=\"preload\" as=\"fetch\" href=\"{main}\" />");
        self.edit("<script ", &format!("{preload}\n    <script "))?;
        let mut table = BTreeMap::new();
        for (name, part) in &split.parts {
            let file = write_hashed(&format!("parts/{name}.bin"), &part.wasm)?;
            if OFFLINE_PARTS.contains(&name.as_str()) {
                self.assets.push((file.clone(), integrity(&part.wasm)));
            }
            table.insert(name.clone(), [&[file], &part.bases[..]].concat());
        }
        let table = miniserde::json::to_string(&table);
        self.edit(" data-wasm=", &format!(" data-parts='{table}' data-wasm="))
    }

    fn edit(&mut self, old: &str, new: &str) -> Result<()> {
        ensure!(self.page.contains(old), "index.html has no `{old}`");
        self.page = self.page.replacen(old, new, 1);
        Ok(())
    }

    /// Writes the page and its service worker, both marked with the version of the whole.
    fn finish(mut self, profile: Profile) -> Result<()> {
        let entry = |(address, hash): &(String, String)| format!("\"{address}\":\"{hash}\"");
        let assets = self.assets.iter().map(entry).collect::<Vec<_>>().join(",");
        let version = fingerprint([self.page.as_str(), &assets].concat().as_bytes());
        self.edit("<html", &format!("<html data-release=\"{version}\""))?;
        let worker = esbuild(Path::new("static/js/worker/service-worker.js"), profile)?
            .arg(format!(r#"--define:RELEASE={{"version":"{version}","assets":{{{assets}}}}}"#))
            .read()?;
        shell::write(&dist::folder().join("service-worker.js"), worker)?;
        shell::write(&dist::folder().join("index.html"), self.page)
    }
}

/// The page with its styles, its icon and the script inside, in place of all that it would load.
fn one_file(page: &str, styles: &str, icon: &[u8], script: &str) -> Result<String> {
    let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(icon));
    let styles = styles.replace(ICON, &icon);
    let (head, _) = page.split_once("<link").context("index.html has no <link>")?;
    let (_, body) = page.split_once("<body>").context("index.html has no <body>")?;
    let python = python::script()?;
    let body = body.replacen(
        "</body>",
        &format!("<script>{python}</script><script data-site>{script}</script></body>"),
        1,
    );
    Ok(format!(
        "{head}<link rel=\"icon\" href=\"{icon}\" /><style>{styles}</style></head><body>{body}"
    ))
}

/// Writes a file under a name that changes with it, so that no cache can mix two releases.
fn write_hashed(name: &str, contents: &[u8]) -> Result<String> {
    let hashed = name.replacen('.', &format!("-{}.", fingerprint(contents)), 1);
    shell::write(&dist::folder().join(&hashed), contents)?;
    Ok(hashed)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
