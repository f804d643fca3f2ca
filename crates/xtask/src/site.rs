//! Writes `dist/`.

use std::fs;

use anyhow::Result;
use baghchal_site::{names::LIVE_PAGES, page::name_relays};

use crate::{compress, profile::Profile, shell::root, trunk};

pub fn build(profile: Profile, relays: &[&str]) -> Result<()> {
    trunk::build(profile)?;
    let folder = root().join("dist");
    for page in LIVE_PAGES.map(|name| folder.join(name)) {
        fs::write(&page, name_relays(&fs::read_to_string(&page)?, relays)?)?;
    }
    // A debug build is meant to be quick, and its modules are many times larger.
    if profile == Profile::Release {
        compress::write_copies(&folder)?;
    }
    Ok(())
}
