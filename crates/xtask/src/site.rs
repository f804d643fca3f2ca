//! Writes `dist/`.

use std::fs;

use anyhow::Result;
use baghchal_site::{names::PAGE, page::name_relays};

use crate::{compress, profile::Profile, shell::root, trunk};

pub fn build(profile: Profile, relays: &[&str]) -> Result<()> {
    trunk::build(profile)?;
    let folder = root().join("dist");
    let page = folder.join(PAGE);
    fs::write(&page, name_relays(&fs::read_to_string(&page)?, relays)?)?;
    // A debug build is meant to be quick, and its modules are many times larger.
    if profile == Profile::Release {
        compress::write_copies(&folder)?;
    }
    Ok(())
}
