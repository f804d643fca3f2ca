//! Lists the files of the folder that `BAGHCHAL_SITE` names, for `main.rs` to include.
//!
//! Without that variable the list is empty, so that the crate can be checked and tested while the
//! site is still being built.

use std::{env, error::Error, fs, path::Path};

const VARIABLE: &str = "BAGHCHAL_SITE";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let mut entries = String::new();
    if let Some(folder) = env::var_os(VARIABLE) {
        entries = list(Path::new(&folder))?;
    }
    let file = Path::new(&env::var("OUT_DIR")?).join("site.rs");
    Ok(fs::write(file, format!("&[{entries}]"))?)
}

fn list(folder: &Path) -> Result<String, Box<dyn Error>> {
    if !folder.is_absolute() || !folder.join("index.html").is_file() {
        return Err(
            format!("{VARIABLE} must be the full path of a built site, and is {folder:?}").into()
        );
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Trunk works in a hidden folder there.
        if !name.starts_with('.') {
            entries.push(format!("({name:?}, include_bytes!({:?})),", entry.path()));
        }
    }
    entries.sort();
    Ok(entries.concat())
}
