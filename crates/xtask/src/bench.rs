//! `cargo xtask bench`: the core's speed, the download sizes and the app's speed in a browser.

use anyhow::Result;

use crate::shell::{self, Run, Step, announce, command, target};
use crate::system::CHROMIUM;
use crate::tools::{self, WASM_TARGET};
use crate::{dist, sizes};

pub const PARTS: &[Step] = &[
    ("core", core),
    ("dist", dist::release),
    ("sizes", || sizes::print().map(drop)),
    ("browser", browser),
];

const CARGO_OPTIONS: &str = "--quiet --package nimtower-bench --profile bench";
const HEADINGS: [&str; 8] =
    ["Benchmark", "native", "baseline", "ratio", "wasm", "baseline", "ratio", "target"];

pub fn run(names: &[&str]) -> Result<()> {
    let parts = shell::select_steps(PARTS, names)?;
    parts.iter().try_for_each(|(_, part)| part())
}

fn core() -> Result<()> {
    announce("Measuring the core natively");
    let native = command(&format!("cargo run {CARGO_OPTIONS}")).read()?;
    announce("Measuring the core in wasm, under Node");
    println!("{}", side_by_side(&native, &core_in_wasm()?));
    Ok(())
}

fn core_in_wasm() -> Result<String> {
    tools::require_wasm()?;
    command(&format!("cargo build {CARGO_OPTIONS} --target {WASM_TARGET}")).run()?;
    let folder = target().join("bench");
    command("wasm-bindgen --target nodejs --no-typescript --out-name bench --out-dir")
        .arg(&folder)
        .arg(target().join(format!("{WASM_TARGET}/release/nimtower-bench.wasm")))
        .run()?;
    // The glue is CommonJS, unlike the package that it lies in.
    shell::write(&folder.join("package.json"), "{}")?;
    command("node").arg(folder.join("bench.js")).read()
}

fn browser() -> Result<()> {
    tools::require_node_packages()?;
    announce("Measuring the app in Chromium");
    command("node tests/bench/browser.js").env(CHROMIUM.variable, CHROMIUM.require()?).run()
}

/// Joins two runs' lines of name, figure, baseline, ratio and target into one aligned table.
fn side_by_side(native: &str, wasm: &str) -> String {
    let mut rows = vec![HEADINGS.to_vec()];
    for line in native.lines() {
        let mut row: Vec<_> = line.split('\t').take(4).collect();
        let twin = wasm.lines().find(|twin| twin.split('\t').next() == Some(row[0]));
        row.extend(twin.unwrap_or_default().split('\t').skip(1));
        row.resize(HEADINGS.len(), "");
        rows.push(row);
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let aligned = |row: &Vec<&str>| {
        let pad = |(column, cell)| format!("{cell:0$}  ", width(column).unwrap_or(0));
        let line: String = row.iter().enumerate().map(pad).collect();
        format!("{}\n", line.trim_end())
    };
    rows.iter().map(aligned).collect()
}

#[test]
fn runs_are_joined_by_name() {
    let native = "product\t2 ns\t8 ns\t4×\t3×\nmemory\t1 KiB\t\t\t\n";
    let wasm = "product\t9 µs\t18 µs\t2×\t3×\n";
    let table = "\
Benchmark  native  baseline  ratio  wasm  baseline  ratio  target
product    2 ns    8 ns      4×     9 µs  18 µs     2×     3×
memory     1 KiB
";
    assert_eq!(side_by_side(native, wasm), table);
}
