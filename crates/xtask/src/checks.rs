//! Everything that `cargo xtask test` runs.

use std::{sync::OnceLock, thread};

use anyhow::Result;

use crate::{
    profile::Profile,
    server,
    shell::{execute, run},
    site,
    tools::{self, WASM_TARGET},
};

/// The packages that run in the browser; Cargo lints their dependencies in the workspace too.
const BROWSER_PACKAGES: &str =
    "--package baghchal-decoder --package baghchal-worker --package baghchal-web";
/// Every native build names these, so that the libraries get one set of features and are compiled
/// once. Keep in step with `tests/browser/support/engines.ts`.
pub const TESTED_TOGETHER: &str =
    "--workspace --exclude xtask --exclude baghchal-bindgen --features baghchal-web/prerender";

type Step = fn() -> Result<()>;

pub fn run_all() -> Result<()> {
    tools::install_compilers()?;
    side_by_side(&[
        // Some tests use one core for long, so they run while the site is still being built.
        &[test_rust, lint_rust],
        &[|| site::build(Profile::Release, &[])],
        &[
            tools::install_script_checkers,
            lint_scripts,
            tools::install_chromium,
            tools::install_python_relay,
        ],
    ])?;
    run("npm run --silent lint:build")?;
    server::build_for_tests()?;
    run("npm test --silent")
}

/// Much of each lane uses one core or waits for the network. Once a step has failed, no lane starts
/// another.
fn side_by_side(lanes: &[&[Step]]) -> Result<()> {
    let failure = OnceLock::new();
    let follow = |lane: &[Step]| {
        for step in lane {
            if failure.get().is_some() {
                return;
            }
            if let Err(error) = step() {
                _ = failure.set(error);
            }
        }
    };
    thread::scope(|scope| {
        for lane in lanes {
            scope.spawn(|| follow(lane));
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

fn lint_scripts() -> Result<()> {
    for checker in ["ruff format --check training", "ruff check training", "mypy"] {
        execute(&mut tools::python(&format!("-m {checker}"))?)?;
    }
    run("npm run --silent lint")
}

fn lint_rust() -> Result<()> {
    run("cargo fmt --all --check")?;
    // The page is linted below, for the target that it runs on.
    run("cargo clippy --locked --workspace --exclude baghchal-web --all-targets -- -D warnings")?;
    run(&format!(
        "cargo clippy --target {WASM_TARGET} {BROWSER_PACKAGES} --all-targets --all-features -- -D warnings"
    ))?;
    run(&format!(
        "cargo check --target {WASM_TARGET} --package no-std-proof --features panic-handler"
    ))
}

fn test_rust() -> Result<()> {
    // Alone, xtask keeps the features that it was just compiled with, and bindgen has no tests.
    run("cargo test --package xtask")?;
    run(&format!("cargo test {TESTED_TOGETHER}"))?;
    run("cargo package --package baghchal --allow-dirty")
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_failure_ends_its_lane_and_fails_the_whole() {
        assert!(side_by_side(&[&[|| Ok(()), || Ok(())], &[|| Ok(())]]).is_ok());
        let failed =
            side_by_side(&[&[|| Ok(())], &[|| Ok(()), || bail!("a lint"), || panic!("too late")]]);
        assert_eq!(failed.unwrap_err().to_string(), "a lint");
    }
}
