//! Bundling JavaScript with esbuild.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use lzma_rust2::{CheckType, XzOptions, XzWriter};

use crate::shell::{self, Run, command, root, target};
use crate::tools;
use crate::trunk::{Build, Profile};

/// Asks the wasm which elements and calls it has, so that the script can define them at once.
const DESCRIBE_BUILD: &str = "
    const [glue, wasm] = process.argv.slice(1);
    const app = await import((await import('node:url')).pathToFileURL(glue));
    app.initSync({ module: (await import('node:fs')).readFileSync(wasm) });
    console.log(app.describeBuild?.() ?? JSON.stringify({ elements: [], calls: '' }));";

/// Older than the supported browsers, so that an outdated one can still be told so.
const SCRIPT_TARGET: &str =
    "--target=es2019 --supported:dynamic-import=true --supported:import-meta=true";
const STYLE_TARGET: &str = "--target=safari15.4,ios15.4,chrome111,firefox121";

pub fn esbuild(entry: &Path, profile: Profile) -> Result<Command> {
    tools::require_node_packages()?;
    let is_style = entry.extension().is_some_and(|it| it == "css");
    let target = if is_style { STYLE_TARGET } else { SCRIPT_TARGET };
    let mut esbuild = command(&format!("esbuild --bundle {target} --log-level=warning"));
    esbuild.arg(entry);
    if profile == Profile::Release {
        esbuild.arg("--minify");
    }
    Ok(esbuild)
}

/// wasm-bindgen's glue as a module, with the guard that notices a crash.
pub fn module(build: &Build) -> Result<String> {
    esbuild(&guarded_glue(build)?, build.profile)?.arg("--format=esm").read()
}

/// One script that holds the wasm, leaks no name, and can stand inside a `<script>` element.
pub fn classic_script(build: &Build) -> Result<String> {
    let glue = guarded_glue(build)?;
    let mut describe = command("node --input-type=module --eval");
    let description = describe.arg(DESCRIBE_BUILD).args([&glue, &build.wasm]).read()?;
    let packed = scratch("wasm.xz", compress(&build.wasm, build.profile)?)?;
    let entry = match description.contains("nimtower-code") {
        true => "static/js/script/with-code.js",
        false => "static/js/script/main.js",
    };
    let body = esbuild(Path::new(entry), build.profile)?
        .args(["--format=iife", "--loader:.xz=base64"])
        .arg(format!("--define:BUILD={}", description.trim()))
        .arg(format!("--alias:nimtower-glue={}", glue_factory(&glue)?.display()))
        .arg(format!("--alias:nimtower-wasm={}", packed.display()))
        .read()?;
    let version = env!("CARGO_PKG_VERSION");
    // A server-side build imports it too, and there it does nothing.
    let script = format!(
        "(function nimtowerScript() {{\n/*! Nimtower {version}, MIT OR Apache-2.0 */\n\
         if (typeof document === \"undefined\" || typeof customElements === \"undefined\") return;\n\
         {body}}})();\n"
    );
    ensure!(!breaks_out(&script), "the script would end its <script> element");
    let is_portable = script.is_ascii() || build.profile == Profile::Development;
    ensure!(is_portable, "the script depends on the page's charset");
    Ok(script)
}

/// Whether a script would end the `<script>` element that it stands in.
pub fn breaks_out(script: &str) -> bool {
    script.contains("<!--") || script.to_ascii_lowercase().contains("</script")
}

/// Base64 hides repetition from a server's gzip, so the wasm is compressed first. With its decoder
/// of 9 kB, xz still makes the whole app a seventh smaller than gzip does.
pub fn compress(wasm: &Path, profile: Profile) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(match profile {
        Profile::Development => 0,
        Profile::Release => 9,
    });
    // The decoder allocates this much, and knows no other checksum.
    options.lzma_options.dict_size = 2 << 20;
    options.set_check_sum_type(CheckType::Crc32);
    // Wasm has no alignment for the coder to learn.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&shell::read(wasm)?)?;
    Ok(writer.finish()?)
}

fn guarded_glue(build: &Build) -> Result<PathBuf> {
    scratch("glue.mjs", guarded(&build.glue)?)
}

pub fn guarded(glue: &Path) -> Result<String> {
    Ok(shell::read_text(glue)? + &shell::read_text(&root().join("static/js/guard.js"))?)
}

/// The glue inside a function, since it serves only one instance of the wasm.
fn glue_factory(glue: &Path) -> Result<PathBuf> {
    let body = esbuild(glue, Profile::Development)?
        .args(["--format=iife", "--global-name=app", "--define:import.meta.url=undefined"])
        .read()?;
    scratch("glue-factory.mjs", format!("export default function () {{\n{body}return app;\n}}\n"))
}

fn scratch(name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
    let path = target().join("bundle").join(name);
    shell::write(&path, contents)?;
    Ok(path)
}
