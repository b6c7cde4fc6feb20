//! `cargo xtask`: serves, tests, builds and measures Nimtower, installing the tools it lacks.

mod bench;
mod bundle;
mod checks;
mod checksum;
mod dist;
mod hosting;
mod imports;
mod licences;
mod prebuilt;
mod python;
mod released;
mod shell;
mod site;
mod sizes;
mod split;
mod system;
mod tools;
mod trunk;

use std::process::ExitCode;

use anyhow::{Result, bail};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{}", usage());
            Ok(())
        }
        ["serve", "--hook"] => dist::complete_served_site(),
        ["serve", options @ ..] => trunk::serve(options),
        ["test", "--quick"] => checks::run(checks::QUICK),
        ["test", steps @ ..] => checks::run(steps),
        ["dist"] => dist::release(),
        ["dist", "--site", address] => dist::release_for(Some(&dist::site_address(address)?)),
        ["dist", "--prepare"] => dist::prepare_package(),
        ["dist", "--dev"] => dist::development(trunk::ALL_FEATURES),
        ["dist", "--dev", "--features", features] => dist::development(features),
        ["bench", parts @ ..] => bench::run(parts),
        _ => bail!("unknown command `{}`\n\n{}", arguments.join(" "), usage()),
    }
}

fn usage() -> String {
    format!(
        "Usage: cargo xtask COMMAND

  serve [--port N] [--release]   Serve the app on loopback, and rebuild it on every change
  test [STEP...]                 Run all checks but the last two, or some of: {}
  test --quick                   Run the checks that need no browser and no release build
  dist [--site URL]              Write the release to dist/. With its address, it gets a sitemap
  dist --dev [--features LIST]   Write a quick, unoptimised build to dist/
  bench [PART...]                Print all measurements, or some of: {}",
        shell::step_names(checks::STEPS),
        shell::step_names(bench::PARTS),
    )
}
