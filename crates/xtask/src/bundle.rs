//! Turns Trunk's output into a release.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::html;

pub fn finish_trunk_build() -> Result<()> {
    let folder = env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this command")?;
    let index = PathBuf::from(folder).join("index.html");
    let page = fs::read_to_string(&index)?;
    fs::write(
        index,
        html::insert_into_head(&page, &html::security_policy(&page)?)?,
    )?;
    Ok(())
}
