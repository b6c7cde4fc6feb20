//! The released site's wasm, cut into parts that load when they are needed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::shell::{self, Run, announce, command, root, target};
use crate::tools::WASM_TARGET;
use crate::trunk::{self, Profile};
use crate::{bundle, imports};

/// Everything but the custom elements.
pub const FEATURES: &str = "site,teach,privacy,split";

/// Rebuilding the control flow between the rounds saves about 1 kB a page. The parts don't say
/// which features of wasm they use.
const OPTIMISE: &str = "wasm-opt -Oz --flatten --rereloop -Oz -Oz \
    --one-caller-inline-max-function-size 20 --strip-producers \
    --strip-target-features --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

pub struct SplitSite {
    /// The glue and the loader, as an ES module.
    pub module: String,
    /// Packed, as the parts are.
    pub main: Vec<u8>,
    pub parts: BTreeMap<String, Part>,
}

pub struct Part {
    pub wasm: Vec<u8>,
    /// One of these must be loaded with it.
    pub bases: Vec<String>,
}

/// Trunk can't do this, since the cut comes between the linker and wasm-bindgen.
pub fn build() -> Result<SplitSite> {
    announce("Compiling the site in parts");
    let mut compile =
        command("cargo rustc --locked --release --bin nimtower --no-default-features");
    compile.args(["--features", FEATURES, "--target", WASM_TARGET]);
    compile.args(["--", "-Cstrip=none", "-Clink-arg=--emit-relocs"]);
    compile.env("CARGO_ENCODED_RUSTFLAGS", trunk::path_remapping()?).run()?;

    let folder = target().join("parts");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let mut cut = command("cargo run --locked --quiet --package nimtower-splitter");
    cut.arg(target().join(WASM_TARGET).join("release/nimtower.wasm")).arg(&folder);
    let bases: BTreeMap<String, Vec<String>> = miniserde::json::from_str(&cut.read()?)?;

    let mut bind =
        command("wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports");
    bind.arg(folder.join("main.wasm")).arg("--out-dir").arg(&folder).run()?;
    imports::number(&folder.join("main.js"), &folder.join("main_bg.wasm"))?;
    let module = module(&folder, bases.keys())?;

    let mut parts = BTreeMap::new();
    for (name, bases) in bases {
        let wasm = packed(&folder.join(format!("{name}.wasm")))?;
        parts.insert(name, Part { wasm, bases });
    }
    Ok(SplitSite { module, main: packed(&folder.join("main_bg.wasm"))?, parts })
}

fn packed(wasm: &Path) -> Result<Vec<u8>> {
    let optimised = wasm.with_extension("optimised");
    command(OPTIMISE).arg(wasm).arg("--output").arg(&optimised).run()?;
    trunk::check_paths(&optimised)?;
    bundle::compress(&optimised, Profile::Release)
}

/// The glue imports a function for each part from a file beside it.
fn module<'a>(folder: &Path, parts: impl Iterator<Item = &'a String>) -> Result<String> {
    let mut loaders =
        format!("import {{ loaderOf }} from {:?};\n", root().join("static/js/parts/loader.js"));
    loaders.extend(
        parts.map(|it| format!("export const __wasm_split_load_{it} = loaderOf({it:?});\n")),
    );
    shell::write(&folder.join("__wasm_split.js"), loaders)?;
    let glue = folder.join("guarded.mjs");
    shell::write(&glue, bundle::guarded(&folder.join("main.js"))?)?;
    bundle::esbuild(Path::new("static/js/parts/main.js"), Profile::Release)?
        // The glue lists that file once for each of the functions.
        .args(["--format=esm", "--log-override:duplicate-object-key=silent"])
        .arg(format!("--alias:nimtower-site-glue={}", glue.display()))
        .read()
}
