//! The site's files, in memory.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use baghchal_site::{compress, names::LIVE_PAGES};
use bytes::Bytes;

pub struct Site {
    files: BTreeMap<String, Bytes>,
}

impl Site {
    pub fn new(files: &[(&str, &'static [u8])]) -> Self {
        let files = files.iter().map(|&(name, content)| (name.into(), Bytes::from_static(content)));
        Self { files: files.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub(crate) fn files(&self) -> &BTreeMap<String, Bytes> {
        &self.files
    }

    /// Changes the pages that have live games, and makes their compressed copies afresh.
    pub(crate) fn edit_pages(&mut self, edit: impl Fn(&str) -> Result<String>) -> Result<()> {
        for name in LIVE_PAGES {
            let page = self.files.get(name).with_context(|| format!("the site has no {name}"))?;
            let page = edit(str::from_utf8(page)?)?;
            for (extension, copy) in compress::copies(page.as_bytes())? {
                self.files.insert(format!("{name}.{extension}"), copy.into());
            }
            self.files.insert(name.into(), page.into());
        }
        Ok(())
    }
}
