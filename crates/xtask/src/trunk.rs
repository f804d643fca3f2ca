//! Starts Trunk, and carries a build's settings through it to the hook that it runs at the end.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::{
    profile::Profile,
    shell::{command, execute, output, root},
    tools::{self, WASM_FLAGS_VARIABLE, WASM_TARGET},
};

const URL_VARIABLE: &str = "BAGHCHAL_URL";
const OTHER_BUILD_VARIABLE: &str = "BAGHCHAL_OTHER_BUILD";
/// LLVM's options for a small page.
const SIZE_OPTIONS: [&str; 6] = [
    // A value is copied or filled with one instruction, in place of a row of loads and stores.
    "max-store-memcpy=1",
    "max-store-memmove=1",
    "max-store-memset=1",
    // These passes add local variables to save work, as a browser's compiler will do by itself.
    "disable-machine-cse",
    "disable-machine-licm",
    "disable-lsr",
];
/// Cargo's settings for compiling the standard library with the game, so that a panic is a bare trap with no message.
const SMALL_STD: [(&str, &str); 6] = [
    // Lets a stable compiler take the others, which are unstable.
    ("RUSTC_BOOTSTRAP", "1"),
    ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort"),
    ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "optimize_for_size"),
    ("CARGO_UNSTABLE_PANIC_IMMEDIATE_ABORT", "true"),
    ("CARGO_PROFILE_WEB_PANIC", "immediate-abort"),
    ("CARGO_PROFILE_WORKER_PANIC", "immediate-abort"),
];

/// Writes `dist/`, and `target/other-build/` for the tests of updating.
pub fn build(profile: Profile) -> Result<()> {
    // The hook would find a bad address only after minutes of compiling.
    site_url()?;
    tools::install_for_build()?;
    let mut trunk = command("trunk build --skip-version-check --config")?;
    trunk.arg(write_configuration()?);
    if profile == Profile::Release {
        trunk.arg("--release").envs(size_settings()?);
    }
    execute(trunk.env(OTHER_BUILD_VARIABLE, root().join("target/other-build")))
}

/// As `Trunk.toml`, but the hook is this very program. Through Cargo, [`SMALL_STD`] would have it compiled again.
fn write_configuration() -> Result<PathBuf> {
    // Unlike `current_exe`, this stays right when Cargo replaces the file meanwhile.
    let program = std::path::absolute(env::args_os().next().context("this program has no name")?)?;
    let configuration = json!({
        "build": { "target": "../index.html", "dist": "../dist", "public_url": "./", "minify": "never" },
        "hooks": [{ "stage": "post_build", "command": program, "command_arguments": ["trunk-hook"] }],
    });
    let path = root().join("target/Trunk.json");
    fs::create_dir_all(root().join("target"))?;
    fs::write(&path, configuration.to_string()).with_context(|| format!("writing {}", path.display()))?;
    Ok(path)
}

/// The environment for a small release. No compiler promises to keep these settings, so each kind is tried first.
fn size_settings() -> Result<Vec<(&'static str, String)>> {
    let mut settings = Vec::new();
    let flags = SIZE_OPTIONS.map(|option| format!("-Cllvm-args=-{option}")).join(" ");
    if output(&format!("rustc {flags} --print target-cpus")).is_some() {
        settings.push((WASM_FLAGS_VARIABLE, flags));
    }
    // The release needs the decoder anyway, so this trial costs nothing.
    let mut trial = command(&format!("cargo build --target {WASM_TARGET} --profile web --package baghchal-decoder"))?;
    trial.envs(settings.clone()).envs(SMALL_STD);
    match tools::install_std_source().and_then(|()| execute(&mut trial)) {
        Ok(()) => settings.extend(SMALL_STD.map(|(name, value)| (name, value.to_owned()))),
        Err(error) => eprintln!("Using the standard library as it comes, so the build will be larger: {error:#}"),
    }
    Ok(settings)
}

/// What the hook is asked to do.
pub struct Hook {
    /// Holds what Trunk has built, and becomes `dist/`.
    pub folder: PathBuf,
    pub profile: Profile,
    /// Where the site will be, with a slash at the end. Empty if that is not known.
    pub site_url: String,
    /// Where to write a second release, if one is wanted.
    pub other_build: Option<PathBuf>,
}

impl Hook {
    pub fn from_environment() -> Result<Self> {
        let profile = match env::var("TRUNK_PROFILE").as_deref() {
            Ok("release") => Profile::Release,
            _ => Profile::Debug,
        };
        Ok(Self {
            folder: env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this command")?.into(),
            profile,
            site_url: site_url()?,
            other_build: env::var_os(OTHER_BUILD_VARIABLE).map(PathBuf::from),
        })
    }
}

fn site_url() -> Result<String> {
    folder_url(&env::var_os(URL_VARIABLE).unwrap_or_default().to_string_lossy())
}

fn folder_url(url: &str) -> Result<String> {
    if url.is_empty() {
        return Ok(String::new());
    }
    let place = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    let is_plain = !place.contains(|c: char| c.is_whitespace() || "?#\"<>&".contains(c));
    ensure!(
        is_plain && !place.is_empty() && !place.starts_with('/') && !place.ends_with(".html"),
        "{URL_VARIABLE} is {url:?}, but must be the address of a folder, such as https://example.org/bagh-chal/"
    );
    Ok(format!("{}/", url.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sites_address_names_a_folder() {
        assert_eq!(folder_url("").unwrap(), "");
        assert_eq!(folder_url("https://example.org").unwrap(), "https://example.org/");
        assert_eq!(folder_url("http://example.org/game/").unwrap(), "http://example.org/game/");
        for url in ["example.org", "https://", "https:///a", "https://a/?b", "https://a/\"", "https://a/index.html"] {
            assert!(folder_url(url).unwrap_err().to_string().contains("BAGHCHAL_URL"), "{url}");
        }
    }
}
