//! Writes the site for a static host.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};
use baghchal_site::{names::PAGE, page};

use crate::site::Site;

/// Returns the number of files. It deletes nothing, and replaces only an earlier release's files.
pub fn export(
    mut site: Site,
    folder: &Path,
    relays: &[String],
    url: Option<&str>,
) -> Result<usize> {
    site.edit_pages(|text| {
        let text = page::name_relays(text, relays)?;
        match url {
            Some(url) => page::set_address(&text, url),
            None => Ok(text),
        }
    })?;
    if !holds_the_game(folder) {
        check_nothing_is_replaced(&site, folder)?;
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;

    // The folder may be on the air, so the pages come after the files that they name.
    let mut files: Vec<_> = site.files().iter().collect();
    files.sort_by_key(|(name, _)| (name.contains(".html"), name.starts_with(PAGE)));
    for (name, content) in &files {
        let path = folder.join(name);
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(files.len())
}

fn holds_the_game(folder: &Path) -> bool {
    fs::read_to_string(folder.join(PAGE)).is_ok_and(|text| page::is_the_game(&text))
}

fn check_nothing_is_replaced(site: &Site, folder: &Path) -> Result<()> {
    for (name, content) in site.files() {
        let path = folder.join(name);
        let is_taken = path.symlink_metadata().is_ok();
        // An export that was interrupted has left some of these very files.
        if is_taken && !fs::read(&path).is_ok_and(|present| present == *content) {
            bail!(
                "{} is not the game's, and would be replaced; move it, or name another folder",
                path.display()
            );
        }
    }
    Ok(())
}
