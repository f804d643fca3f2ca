//! Reaches the files of this release, which the service worker keeps for offline play.

use baghchal_app::learning::Files;
use baghchal_app::storage::settings::Language;
use gloo_net::http::{Request, Response};

use crate::dom;

/// Where a file of the first load, such as `worker.js`, is. The build puts a hash in each name.
pub fn address(file: &str) -> Option<String> {
    find(&dom::find("meta[name=files]")?.get_attribute("content")?, file).map(String::from)
}

/// Fetches a file that is not in the first load, by the name of its list in the page, such as
/// `puzzles`. `None` if it cannot be had whole.
pub async fn fetch(list: &str) -> Option<Response> {
    let entry = dom::find(&format!("meta[name={list}]"))?.get_attribute("content")?;
    let (address, integrity) = entry.split_once('#')?;
    Request::get(address).integrity(integrity).send().await.ok()
}

/// The text of what [`fetch`] brings.
pub async fn text(list: &str) -> Option<String> {
    fetch(list).await?.text().await.ok()
}

pub async fn dailies() -> Option<String> {
    Request::get(&address("dailies.tsv")?).send().await.ok()?.text().await.ok()
}

pub async fn course(language: Language) -> Option<Files> {
    let exercises = text("course").await?;
    let texts = text(&format!("course-{}", language.tag())).await?;
    Some(Files { exercises, language, texts })
}

/// The list's entries read `STEM-HASH.EXTENSION#INTEGRITY`.
fn find<'a>(list: &'a str, file: &str) -> Option<&'a str> {
    let (stem, extension) = file.split_once('.')?;
    let is_wanted = |name: &&str| {
        name.strip_prefix(stem)
            .is_some_and(|rest| rest.starts_with('-') && rest.ends_with(extension))
    };
    list.split(' ').filter_map(|entry| entry.split('#').next()).find(is_wanted)
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn a_file_is_found_by_its_whole_stem_and_its_extension() {
        let list = "workers-1a.js#sha256-A worker-2b.wasm#sha256-B worker-3c.js#sha256-C";
        assert_eq!(find(list, "worker.js"), Some("worker-3c.js"));
        assert_eq!(find(list, "puzzles.tsv"), None);
    }
}
