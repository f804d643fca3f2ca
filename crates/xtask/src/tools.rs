//! Installs missing tools, into the git-ignored `.tools/` wherever that is possible.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::shell::{TOOLS, command, conda_prefix, execute, find, output, root, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
const BINARYEN_VERSION: &str = "121";
const ESBUILD_VERSION: &str = "0.28";
const CONDA_RUST_VERSION: &str = "1.96.0";
const OLDEST_NODE: &str = "20";
const OLDEST_PYTHON: &str = "3.9";
/// NumPy is here for its types. The Python that comes with macOS is 3.9, which gets the last mypy
/// that runs on it.
const PYTHON_CHECKERS: &str =
    "ruff==0.17.8 mypy==2.5.0;python_version>='3.10' mypy==1.19.1;python_version<'3.10' numpy>=2";
/// A second relay program for the browser tests, with the libraries that it is most likely to fall
/// out with.
const PYTHON_RELAY: &str = "nostr-relay==1.14 aionostr==0.20.0 falcon==4.* sqlalchemy==2.*";
/// Keep in step with `tests/browser/support/chromium.ts`.
const CHROMIUM_NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

pub fn install_for_build() -> Result<()> {
    install_wasm_target()?;
    let trunk = format!("trunk@{TRUNK_VERSION}");
    install_program("trunk", "trunk", TRUNK_VERSION, || cargo_install(&trunk))?;
    // These two packages have the same name on conda-forge and npm.
    for (program, package, version) in
        [("wasm-opt", "binaryen", BINARYEN_VERSION), ("esbuild", "esbuild", ESBUILD_VERSION)]
    {
        let from_npm =
            format!("npm install --no-audit --no-fund --prefix {TOOLS} {package}@{version}");
        if let Err(error) = install_program(program, package, version, || run(&from_npm)) {
            eprintln!(
                "Could not install {program}, so the build will be a little larger: {error:#}"
            );
        }
    }
    install_wasm_bindgen()
}

/// What every other step of the checks may need. npm is one of the sources of wasm-opt and esbuild.
pub fn install_compilers() -> Result<()> {
    install_node()?;
    install_wasm_target()?;
    install_rust_checkers()
}

pub fn install_script_checkers() -> Result<()> {
    install_python_checkers()?;
    run("npm ci --no-audit --no-fund")
}

fn install_rust_checkers() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(&format!("cargo {subcommand} --version")).is_none() {
            run(&format!("rustup component add {component}"))?;
        }
    }
    Ok(())
}

fn install_wasm_target() -> Result<()> {
    let libraries = output(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(());
    }
    run(&format!("rustup target add {WASM_TARGET}"))
        .or_else(|_| install_conda_rust())
        .with_context(|| format!("neither rustup nor micromamba could install {WASM_TARGET}"))
}

/// A standard library fits only its own compiler, so this brings both.
fn install_conda_rust() -> Result<()> {
    let packages = ["rust", &format!("rust-std-{WASM_TARGET}")];
    conda_install(
        "rust",
        &packages.map(|package| format!("{package}={CONDA_RUST_VERSION}")).join(" "),
    )
}

/// Unless this version or a later one is here, takes it from conda-forge, or else the other way.
fn install_program(
    program: &str,
    package: &str,
    version: &str,
    other_way: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if has_version(program, version) {
        return Ok(());
    }
    conda_install(package, &format!("{package}={version}")).or_else(|_| other_way())
}

fn install_wasm_bindgen() -> Result<()> {
    let lock_file = fs::read_to_string(root().join("Cargo.lock")).context("reading Cargo.lock")?;
    let wanted = locked_version(&lock_file, "wasm-bindgen")
        .context("Cargo.lock does not list wasm-bindgen")?;
    if version_of("wasm-bindgen") == Some(numbers_in(wanted)) {
        return Ok(());
    }
    cargo_install("--force --path crates/bindgen")
}

/// The interpreter of the project's own virtual environment.
pub fn python(arguments: &str) -> Result<Command> {
    let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    command(&format!("{TOOLS}/python/{program} {arguments}"))
}

/// `pip_options` come before the command, where they can name another environment.
fn pip_install(pip_options: &str, packages: &str) -> Result<()> {
    execute(&mut python(&format!(
        "-m pip {pip_options} install --quiet --disable-pip-version-check {packages}"
    ))?)
}

/// For `tests/browser/support/programs.ts`. The project's Python must be there first.
pub fn install_python_relay() -> Result<()> {
    let environment = format!("{TOOLS}/nostr-relay");
    if !root().join(&environment).exists() {
        execute(&mut python(&format!("-m venv --without-pip {environment}"))?)?;
    }
    pip_install(&format!("--python {environment}"), &format!("--no-compile {PYTHON_RELAY}"))
}

fn install_python_checkers() -> Result<()> {
    let install = || pip_install("", PYTHON_CHECKERS);
    // An environment that cannot take the checkers may be half made, or made by too old a Python.
    if install().is_ok() {
        return Ok(());
    }
    create_environment("python3")
        .or_else(|_| create_environment("python"))
        .or_else(|_| conda_install("python", "python=3.12").and_then(|()| create_environment("python")))
        .or_else(|_| apt_install("python3-venv").and_then(|()| create_environment("python3")))
        .context("checking training/ needs Python 3.9 or later with its venv module; install it, or micromamba")?;
    install()
}

fn create_environment(interpreter: &str) -> Result<()> {
    ensure!(has_version(interpreter, OLDEST_PYTHON), "`{interpreter}` is missing or too old");
    run(&format!("{interpreter} -m venv --clear {TOOLS}/python"))
}

fn install_node() -> Result<()> {
    if has_version("node", OLDEST_NODE) && find("npm").is_some() {
        return Ok(());
    }
    conda_install("node", "nodejs=22").with_context(|| {
        format!("the browser tests need Node.js {OLDEST_NODE} or later; install it, or micromamba")
    })
}

pub fn install_chromium() -> Result<()> {
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    // The tests do without it, but take longer.
    if find("chromium-headless-shell").is_none() {
        _ = apt_install("chromium-headless-shell");
    }
    if CHROMIUM_NAMES.iter().any(|name| find(name).is_some()) {
        return Ok(());
    }
    apt_install("chromium")
        .or_else(|_| run("npx playwright install chromium"))
        .context("could not install Chromium; install it, or set CHROMIUM to its path")
}

fn conda_install(name: &str, packages: &str) -> Result<()> {
    let mut create = command("micromamba create --yes --quiet --channel conda-forge --prefix")?;
    execute(create.arg(conda_prefix(name)).args(packages.split(' ')))
}

fn cargo_install(package: &str) -> Result<()> {
    // Unoptimised tools install in a fraction of the time, and are quick enough.
    run(&format!("cargo install --locked --debug --root {TOOLS} {package}"))
}

fn apt_install(packages: &str) -> Result<()> {
    ensure!(output("id -u").as_deref() == Some("0"), "apt-get needs root");
    run("apt-get update -qq")?;
    let mut install = command(&format!("apt-get install -y -qq {packages}"))?;
    execute(install.env("DEBIAN_FRONTEND", "noninteractive"))
}

fn has_version(program: &str, oldest: &str) -> bool {
    version_of(program).is_some_and(|version| version >= numbers_in(oldest))
}

fn version_of(program: &str) -> Option<Vec<u32>> {
    output(&format!("{program} --version")).map(|text| numbers_in(&text))
}

/// The parts of the first dotted number in a text.
fn numbers_in(text: &str) -> Vec<u32> {
    let from_first_digit = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let version = from_first_digit.split([' ', '-']).next().unwrap_or_default();
    version.split('.').map_while(|part| part.parse().ok()).collect()
}

fn locked_version<'a>(lock_file: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let version = lock_file.lines().skip_while(|line| *line != name).nth(1)?;
    version.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_tools_version() {
        assert_eq!(numbers_in("trunk 0.21.14"), [0, 21, 14]);
        assert_eq!(numbers_in("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(numbers_in("Python 3.9.6"), [3, 9, 6]);
        assert_eq!(numbers_in("v20.20.2"), [20, 20, 2]);
    }

    #[test]
    fn finds_a_locked_package_by_its_whole_name() {
        let lock_file =
            "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"2.1.0\"\n";
        assert_eq!(locked_version(lock_file, "a"), Some("2.1.0"));
        assert_eq!(locked_version(lock_file, "b"), None);
    }
}
