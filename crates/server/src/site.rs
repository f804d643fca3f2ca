//! The site's files, in memory.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use baghchal_site::{compress, names::PAGE};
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

    /// Changes the page, and makes its compressed copies afresh.
    pub(crate) fn edit_page(&mut self, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let page = self.files.get(PAGE).context("the site has no page")?;
        let page = edit(str::from_utf8(page)?)?;
        for (extension, copy) in compress::copies(page.as_bytes())? {
            self.files.insert(format!("{PAGE}.{extension}"), copy.into());
        }
        self.files.insert(PAGE.into(), page.into());
        Ok(())
    }
}
