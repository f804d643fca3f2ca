//! Everything that `cargo xtask test` runs, the quickest to fail first.

use std::thread;

use anyhow::Result;

use crate::{
    profile::Profile,
    relays,
    shell::{execute, run},
    tools::{self, WASM_TARGET},
    trunk,
};

/// The packages that run in the browser; Cargo lints their dependencies in the workspace too.
const BROWSER_PACKAGES: &str = "--package baghchal-decoder --package baghchal-worker --package baghchal-web";

pub fn run_all() -> Result<()> {
    tools::install_for_tests()?;

    side_by_side(lint_rust, || lint_scripts().and_then(|()| relays::install_for_tests()))?;
    side_by_side(test_rust, || trunk::build(Profile::Release))?;
    run("npm run --silent lint:build")?;
    run("npm test --silent")
}

/// Much of each job uses only one core.
fn side_by_side(one: fn() -> Result<()>, other: fn() -> Result<()>) -> Result<()> {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        one().and(other.join().expect("a check does not panic"))
    })
}

fn lint_scripts() -> Result<()> {
    for checker in ["ruff format --check training", "ruff check training", "mypy"] {
        execute(&mut tools::python(&format!("-m {checker}"))?)?;
    }
    run("npm run --silent lint")
}

fn lint_rust() -> Result<()> {
    run("cargo fmt --all --check")?;
    run("cargo fmt --check --manifest-path crates/relay/Cargo.toml")?;
    // The page is linted below, for the target that it runs on.
    run("cargo clippy --locked --workspace --exclude baghchal-web --all-targets -- -D warnings")?;
    run(&format!(
        "cargo clippy --target {WASM_TARGET} {BROWSER_PACKAGES} --all-targets --all-features -- -D warnings"
    ))?;
    run(&format!("cargo check --target {WASM_TARGET} --package no-std-proof --features panic-handler"))
}

fn test_rust() -> Result<()> {
    run("cargo test --workspace")?;
    run("cargo package --package baghchal --allow-dirty")
}
