//! Writes a Brotli and a gzip copy beside each file, for servers that send such copies as they are.

use std::{fs, path::Path, thread};

use anyhow::{Context, Result};
use baghchal_site::compress::copies;

/// These are compressed already. Master's data must also be sent as it is, so that a download that
/// was cut can ask for the rest.
const LEFT_ALONE: [&str; 5] = ["bin", "jpg", "png", "br", "gz"];

pub fn write_copies(folder: &Path) -> Result<()> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default();
        if path.is_file() && !LEFT_ALONE.iter().any(|left| extension == *left) {
            files.push(path);
        }
    }
    thread::scope(|scope| {
        let jobs: Vec<_> = files.iter().map(|file| scope.spawn(|| write_copies_of(file))).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("compressing does not panic"))
    })
}

fn write_copies_of(file: &Path) -> Result<()> {
    let content = fs::read(file).with_context(|| format!("reading {}", file.display()))?;
    for (extension, copy) in copies(&content)? {
        let path = file.with_added_extension(extension);
        fs::write(&path, copy).with_context(|| format!("writing {}", path.display()))?;
    }
    Ok(())
}
