//! `cargo xtask test`: every check and test, the quickest first.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use nimtower_languages::CONTENT_VARIABLE;

use crate::shell::{self, Run, Step, announce, command, find_program, target};
use crate::system::{
    self, CHROMEDRIVER, CHROMIUM, FIREFOX, MKDOCS, WEBKIT_DRIVER, WORDPRESS, XVFB,
};
use crate::tools::{self, ACTIONLINT, GECKODRIVER, WASM_TARGET};
use crate::{dist, released, sizes, split};

pub const STEPS: &[Step] = &[
    ("fmt", format),
    ("js", javascript),
    ("clippy", clippy),
    ("native", native),
    ("package", package),
    ("released", released::check),
    ("chromium", components_in_chromium),
    ("firefox", components_in_firefox),
    ("language", test_language),
    ("dist", dist::release),
    ("sizes", sizes::check),
    ("e2e", end_to_end),
    ("wordpress", wordpress),
    ("workflows", workflows),
];

/// The steps that need neither a browser nor a release build.
pub const QUICK: &[&str] = &["fmt", "js", "clippy", "native"];

/// The steps that run only when they are named.
const ON_REQUEST: &[&str] = &["wordpress", "workflows"];

/// Goes on after a failure, so that one run shows them all.
pub fn run(names: &[&str]) -> Result<()> {
    let mut report = String::new();
    let mut failed = Vec::new();
    for (name, step) in shell::select_steps(STEPS, names)? {
        if names.is_empty() && ON_REQUEST.contains(&name) {
            continue;
        }
        if names.is_empty() && name == "released" && !released::is_in_history() {
            report += "released  skipped: the release is not in this checkout's history\n";
            continue;
        }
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
    command("node --test tests/compat/styles.test.js").run()?;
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
    scripts.chain([split::FEATURES]).try_for_each(|features| {
        lint(&format!("{wasm} --no-default-features --features {features}"))
    })
}

fn native() -> Result<()> {
    system::require_latex()?;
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

/// Builds the app with a made-up language that runs from right to left, and tries it in a browser.
fn test_language() -> Result<()> {
    let folder = target().join("other-content");
    let content = folder.join("content");
    command("node tests/language/generate.js").arg(&content).run()?;
    let mut xtask = Command::new(std::env::current_exe()?);
    xtask.args(["dist", "--dev"]).env(CONTENT_VARIABLE, content).run()?;
    playwright("language")?.env("DIST", folder.join("dist")).run()
}

fn end_to_end() -> Result<()> {
    FIREFOX.require()?;
    GECKODRIVER.require()?;
    let mut playwright = playwright("e2e")?;
    for program in [WEBKIT_DRIVER, XVFB, MKDOCS] {
        playwright.env(program.variable, program.require()?);
    }
    playwright.run()
}

/// Tests what is in `dist/`.
fn wordpress() -> Result<()> {
    playwright("wordpress")?.env(WORDPRESS.variable, WORDPRESS.require()?).run()
}

fn workflows() -> Result<()> {
    ACTIONLINT.require()?;
    command("actionlint").run()
}

/// Runs the specs in `tests/<suite>`.
fn playwright(suite: &str) -> Result<Command> {
    tools::require_node_packages()?;
    let mut playwright = command("playwright test --workers 2");
    playwright.env("SUITE", suite).env(CHROMIUM.variable, CHROMIUM.require()?);
    Ok(playwright)
}
