//! Runs other programs from the project's root, with the project's own tools first on PATH.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

/// Where tools are installed, under the root.
pub const TOOLS: &str = ".tools";

pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when the clone has been moved since compiling.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let root = Path::new(&package).ancestors().nth(2);
    root.expect("xtask lies in crates/").to_owned()
}

/// Where Cargo has put a program that it compiled for this machine.
pub fn compiled(profile_folder: &str, program: &str) -> PathBuf {
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    target.join(profile_folder).join(format!("{program}{EXE_SUFFIX}"))
}

/// The folder of the conda-forge environment with this name.
pub fn conda_prefix(name: &str) -> PathBuf {
    root().join(TOOLS).join("conda").join(name)
}

fn search_path() -> Result<OsString> {
    let installed = conda_prefix("").read_dir().into_iter().flatten().flatten();
    let mut folders =
        vec![root().join(TOOLS).join("bin"), root().join(TOOLS).join("node_modules/.bin")];
    folders.extend(installed.map(|environment| environment.path().join("bin")));
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    Ok(env::join_paths(folders)?)
}

pub fn find(program: &str) -> Option<PathBuf> {
    which::which_in(program, search_path().ok(), root()).ok()
}

/// Prepares a command line whose words are separated by spaces.
pub fn command(line: &str) -> Result<Command> {
    let mut words = line.split_whitespace();
    let program = words.next().context("empty command")?;
    let path = find(program).with_context(|| format!("`{program}` is not on PATH"))?;
    let mut command = Command::new(path);
    command.args(words).current_dir(root()).env("PATH", search_path()?);
    // Trunk accepts only "true" or "false" here, where the convention is any value at all.
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        command.env("NO_COLOR", "true");
    } else {
        command.env_remove("NO_COLOR");
    }
    Ok(command)
}

pub fn run(line: &str) -> Result<()> {
    execute(&mut command(line)?)
}

pub fn execute(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a command prints, if it exists and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).ok()?.output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| text.trim().to_owned())
}
