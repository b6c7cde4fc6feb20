//! `cargo xtask test`: every check and test, the quickest first.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::browsers::{CHROMEDRIVER, CHROMIUM, FIREFOX};
use crate::shell::{self, Run, Step, announce, command, find_program, target};
use crate::tools::{self, GECKODRIVER, WASM_TARGET};
use crate::{dist, sizes};

pub const STEPS: &[Step] = &[
    ("fmt", format),
    ("js", javascript),
    ("clippy", clippy),
    ("native", native),
    ("package", package),
    ("chromium", components_in_chromium),
    ("firefox", components_in_firefox),
    ("dist", dist::release),
    ("sizes", sizes::check),
    ("e2e", end_to_end),
];

/// Goes on after a failure, so that one run shows them all.
pub fn run(names: &[&str]) -> Result<()> {
    let mut report = String::new();
    let mut failed = Vec::new();
    for (name, step) in shell::select_steps(STEPS, names)? {
        announce(&format!("Step {name}"));
        let start = Instant::now();
        let mut verdict = "passed";
        if let Err(error) = step() {
            eprintln!("error: {error:#}");
            verdict = "FAILED";
            failed.push(name);
        }
        report += &format!("{name:<10}{verdict}{:>6} s\n", start.elapsed().as_secs());
        // The steps after it would test an older build.
        if failed.contains(&"dist") {
            break;
        }
    }
    println!("\n{report}");
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

fn format() -> Result<()> {
    tools::require_component("rustfmt", "fmt")?;
    command("cargo fmt --all --check").run()
}

fn javascript() -> Result<()> {
    tools::require_node_packages()?;
    command("eslint --max-warnings 0").run()?;
    command("tsc").run()?;
    command("tsc --project static/js/worker").run()
}

fn clippy() -> Result<()> {
    tools::require_component("clippy", "clippy")?;
    tools::require_wasm()?;
    let lint =
        |scope: &str| command(&format!("cargo clippy --locked {scope} -- -D warnings")).run();
    let wasm = format!("--target {WASM_TARGET} --package nimtower");
    lint("--workspace --all-targets")?;
    lint(&format!("{wasm} --package nimtower-bench --all-targets"))?;
    let scripts = dist::LIGHT_SCRIPTS.iter().map(|(_, features)| *features);
    scripts.chain([dist::FIRST_STAGE]).try_for_each(|features| {
        lint(&format!(
            "{wasm} --no-default-features --features {features}"
        ))
    })
}

fn native() -> Result<()> {
    command("cargo test --locked --workspace --no-fail-fast").run()
}

fn package() -> Result<()> {
    command("cargo package --locked --package nimtower-core --allow-dirty").run()
}

fn components_in_chromium() -> Result<()> {
    let options = format!(
        r#"{{"goog:chromeOptions": {{"binary": {:?}, "args": ["disable-gpu", "disable-quic",
            "disable-background-networking", "disable-component-update", "disable-sync"]}}}}"#,
        CHROMIUM.require()?
    );
    components(CHROMEDRIVER.variable, CHROMEDRIVER.require()?, &options)
}

fn components_in_firefox() -> Result<()> {
    FIREFOX.require()?;
    GECKODRIVER.require()?;
    // The driver finds a `firefox` by itself, and refuses a launcher script as its `binary`.
    let options = match std::env::var(FIREFOX.variable) {
        Ok(binary) => format!(r#"{{"moz:firefoxOptions": {{"binary": {binary:?}}}}}"#),
        Err(_) => "{}".into(),
    };
    let driver = find_program("geckodriver").unwrap_or_default();
    components("GECKODRIVER", driver, &options)
}

/// Runs the wasm-bindgen tests through the WebDriver that `variable` selects.
fn components(variable: &str, driver: std::path::PathBuf, capabilities: &str) -> Result<()> {
    tools::require_wasm()?;
    let settings = target().join("webdriver.json");
    shell::write(&settings, capabilities)?;
    command("cargo test --locked --package nimtower --tests --no-fail-fast --target")
        .arg(WASM_TARGET)
        .env_remove("CHROMEDRIVER")
        .env_remove("GECKODRIVER")
        .env(variable, driver)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "300")
        .env("WASM_BINDGEN_TEST_DRIVER_TIMEOUT", "60")
        .run()
}

fn end_to_end() -> Result<()> {
    tools::require_node_packages()?;
    // Some tests drive Firefox.
    FIREFOX.require()?;
    GECKODRIVER.require()?;
    command("playwright test --workers 2")
        .env(CHROMIUM.variable, CHROMIUM.require()?)
        .run()
}
