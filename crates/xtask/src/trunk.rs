//! Starts Trunk, and carries a build's settings through it to the hook that it runs at the end.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use baghchal_site::page::folder_url;
use serde_json::json;

use crate::{
    profile::Profile,
    shell::{command, execute, root},
    tools,
};

const URL_VARIABLE: &str = "BAGHCHAL_URL";
const OTHER_BUILD_VARIABLE: &str = "BAGHCHAL_OTHER_BUILD";

/// Fills `dist/`, and `target/other-build/` for the tests of updating.
pub fn build(profile: Profile) -> Result<()> {
    // The hook would find a bad address only after minutes of compiling.
    site_url()?;
    tools::install_for_build()?;
    let mut trunk = command("trunk build --skip-version-check --config")?;
    trunk.arg(write_configuration()?);
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    execute(trunk.env(OTHER_BUILD_VARIABLE, root().join("target/other-build")))
}

/// As `Trunk.toml`, but the hook is this very program. Through Cargo it would wait for any other
/// build's lock.
fn write_configuration() -> Result<PathBuf> {
    // Unlike `current_exe`, this stays right when Cargo replaces the file meanwhile.
    let program = std::path::absolute(env::args_os().next().context("this program has no name")?)?;
    let configuration = json!({
        "build": { "target": "../index.html", "dist": "../dist", "public_url": "./", "minify": "never" },
        "hooks": [{ "stage": "post_build", "command": program, "command_arguments": ["trunk-hook"] }],
    });
    let path = root().join("target/Trunk.json");
    fs::create_dir_all(root().join("target"))?;
    fs::write(&path, configuration.to_string())
        .with_context(|| format!("writing {}", path.display()))?;
    Ok(path)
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
            folder: env::var_os("TRUNK_STAGING_DIR")
                .context("only Trunk runs this command")?
                .into(),
            profile,
            site_url: site_url()?,
            other_build: env::var_os(OTHER_BUILD_VARIABLE).map(PathBuf::from),
        })
    }
}

fn site_url() -> Result<String> {
    let url = env::var_os(URL_VARIABLE).unwrap_or_default();
    if url.is_empty() {
        return Ok(String::new());
    }
    folder_url(&url.to_string_lossy()).context(URL_VARIABLE)
}
