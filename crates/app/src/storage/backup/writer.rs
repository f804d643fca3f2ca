//! Writes a backup.

use serde::de::IgnoredAny;
use serde_json::json;

use super::{Count, HEADING, is_about_this_browser};
use crate::storage::{Item, Saved, format};

pub fn write(saved: &Saved) -> String {
    let keys = saved.keys();
    let items = keys.iter().filter_map(|key| saved.item(key));
    let lines: Vec<String> =
        items.filter(|item| !is_about_this_browser(item)).map(|item| line(&item)).collect();
    let count = json!(Count::Backup { items: lines.len() });
    let mut file = format!("{HEADING} {}\n{count}\n", format::VERSION);
    for line in lines {
        file += &line;
        file.push('\n');
    }
    file
}

fn line(item: &Item) -> String {
    match item {
        Item::Unreadable { name, value } => unreadable_line(name, value),
        _ => format::encode(item),
    }
}

/// The value as it is, if it has the form of an item. Anything else is quoted, with its name.
pub(super) fn unreadable_line(name: &str, value: &str) -> String {
    let is_object = value.starts_with("{\"") && serde_json::from_str::<IgnoredAny>(value).is_ok();
    if is_object {
        return value.into();
    }
    json!({ "unreadable": { "name": name, "value": value } }).to_string()
}
