//! The browser's localStorage, which may be missing, blocked or full, and is shared with the whole origin.

use super::Backend;
use crate::dom;

/// `theme.js` knows this too.
const PREFIX: &str = "baghchal.";

pub struct Local(Option<web_sys::Storage>);

impl Local {
    pub fn open() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }
}

/// A key of localStorage without its prefix, if it is the game's.
pub fn own_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

impl Backend for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let key = |index| Some(own_key(&storage.key(index).ok()??)?.into());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn put(&self, key: &str, value: Option<&str>) -> bool {
        let key = format!("{PREFIX}{key}");
        self.0.as_ref().is_some_and(|storage| match value {
            Some(value) => storage.set_item(&key, value).is_ok(),
            None => storage.remove_item(&key).is_ok(),
        })
    }
}
