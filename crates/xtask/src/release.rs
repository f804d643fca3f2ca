//! The folder of a release, where a file is named after its content so that browsers may keep it
//! for ever.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use baghchal_site::names::HASH_DIGITS;
use sha2::{Digest, Sha256};

use crate::html;

/// Endings that change nothing when they are run: a custom section named "other", and comments.
const WASM_MARK: &[u8] = b"\x00\x06\x05other";
const SCRIPT_MARK: &[u8] = b"\n// other\n";
const STYLE_MARK: &[u8] = b"\n/* other */\n";

pub struct Release {
    folder: PathBuf,
    is_marked: bool,
}

impl Release {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder, is_marked: false }
    }

    /// A copy in which every script, style sheet and module that is added gets other bytes, and so
    /// another name. A browser takes it for a different release, and nothing has to be compiled
    /// twice.
    pub fn marked_copy(&self, folder: &Path) -> Result<Self> {
        if folder.exists() {
            fs::remove_dir_all(folder).with_context(|| format!("emptying {}", folder.display()))?;
        }
        fs::create_dir_all(folder)?;
        let copy = Self { folder: folder.to_owned(), is_marked: true };
        for name in self.names()? {
            copy.write(&name, &self.read(&name)?)?;
        }
        Ok(copy)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.folder.join(name)).with_context(|| format!("reading {name}"))
    }

    /// The files' names, in order.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in self.folder.read_dir()? {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.sort();
        Ok(names)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<()> {
        fs::write(self.folder.join(name), content).with_context(|| format!("writing {name}"))
    }

    /// Writes a file with its content's hash in its name, and returns that name.
    pub fn add(&self, name: &str, content: &[u8]) -> Result<String> {
        let (stem, extension) =
            name.rsplit_once('.').with_context(|| format!("{name} has no extension"))?;
        let mark = match extension {
            "wasm" if self.is_marked => WASM_MARK,
            "js" if self.is_marked => SCRIPT_MARK,
            "css" if self.is_marked => STYLE_MARK,
            _ => &[],
        };
        let content = [content, mark].concat();
        let hashed = format!("{stem}-{:.HASH_DIGITS$x}.{extension}", Sha256::digest(&content));
        self.write(&hashed, &content)?;
        Ok(hashed)
    }

    /// Gives a file the hashed form of a name, and returns that.
    pub fn rename(&self, old: &str, new: &str) -> Result<String> {
        let content = self.read(old)?;
        fs::remove_file(self.folder.join(old))?;
        self.add(new, &content)
    }

    /// `NAME#INTEGRITY`, with which a script can fetch a file and check it.
    pub fn entry(&self, name: &str) -> Result<String> {
        Ok(format!("{name}#{}", html::integrity(&self.read(name)?)))
    }
}

#[cfg(test)]
mod tests {
    use baghchal_site::names::has_hash;

    use super::*;

    #[test]
    fn a_marked_copy_shares_its_data_and_none_of_its_code() {
        let folders = [tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap()];
        let release = Release::in_folder(folders[0].path().into());
        let copy = release.marked_copy(folders[1].path()).unwrap();
        for (name, is_shared) in [("a.wasm", false), ("a.js", false), ("a.bin", true)] {
            let hashed = release.add(name, b"content").unwrap();
            assert!(has_hash(&hashed) && !has_hash(name), "{hashed}");
            assert_eq!(release.read(&hashed).unwrap(), b"content");
            assert_eq!(copy.add(name, b"content").unwrap() == hashed, is_shared, "{name}");
        }
    }
}
