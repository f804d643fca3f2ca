//! Compiles `baghchal-server` around the site in `dist/`.

use std::{
    env::consts::{EXE_SUFFIX, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    checks::TESTED_TOGETHER,
    profile::Profile,
    shell::{command, compiled, execute, root},
    site,
};

/// Builds the site and the server for release, and returns the executable in `target/package/`.
pub fn package() -> Result<PathBuf> {
    // Relays are named when the program starts, or exports.
    site::build(Profile::Release, &[])?;
    compile("--locked --package baghchal-server --profile server")?;
    let program = copy_program("server", "target/package")?;
    copy_launcher(&root().join("target/package"))?;
    Ok(program)
}

/// The file that a teacher opens. macOS runs a script in a window only if it ends in `.command`.
fn copy_launcher(folder: &Path) -> Result<()> {
    let (source, extension) = match OS {
        "windows" => ("bat", "bat"),
        "macos" => ("sh", "command"),
        _ => ("sh", "sh"),
    };
    let launcher = root().join(format!("crates/server/launchers/Start the club.{source}"));
    fs::copy(launcher, folder.join(format!("Start the club.{extension}")))?;
    Ok(())
}

/// `options` are the server's own.
pub fn serve(options: &[&str]) -> Result<()> {
    let mut server = Command::new(package()?);
    server.args(options);
    // The usual folder belongs to any server that is installed here.
    if !options.contains(&"--data") {
        server.arg("--data").arg(root().join("target/server-data"));
    }
    hand_over(&mut server)
}

/// For `tests/browser/support/programs.ts`. It is copied, as the Rust tests compile it without a
/// site.
pub fn build_for_tests() -> Result<()> {
    // Asked for as the Rust tests ask, the libraries need not be compiled again.
    compile(&format!("{TESTED_TOGETHER} --test server"))?;
    copy_program("debug", "target/test-server")?;
    Ok(())
}

fn compile(options: &str) -> Result<()> {
    execute(command(&format!("cargo build {options}"))?.env("BAGHCHAL_SITE", root().join("dist")))
}

fn copy_program(profile_folder: &str, folder: impl AsRef<Path>) -> Result<PathBuf> {
    let name = format!("baghchal-server{EXE_SUFFIX}");
    let folder = root().join(folder);
    fs::create_dir_all(&folder)?;
    let copy = folder.join(&name);
    // A program that is running cannot be written to, but it can be removed.
    _ = fs::remove_file(&copy);
    fs::copy(compiled(profile_folder, "baghchal-server"), &copy)
        .with_context(|| format!("writing {}", copy.display()))?;
    Ok(copy)
}

/// The server takes this process's place, so that whatever stops the command stops the server.
#[cfg(unix)]
fn hand_over(server: &mut Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(server)).context("could not start the server")
}

#[cfg(not(unix))]
fn hand_over(server: &mut Command) -> Result<()> {
    execute(server)
}
