//! Edits to a finished page: where its relays are, and where it is itself.

use anyhow::{Context, Result, ensure};
use regex_lite::{NoExpand, Regex};

use crate::names::PREVIEW;

/// The part of the security policy to which relays are added.
pub const CONNECT_SOURCES: &str = "connect-src 'self'";
/// Where `baghchal-server` has its relay, relative to the page.
pub const OWN_RELAY: &str = "relay";
const RELAYS_TAG: &str = r#"<meta name="relays" content="#;
const PREVIEW_TAG: &str = r#"<meta property="og:image" content="#;

/// Adds tags right after the character set, so that a policy comes before all that it governs.
pub fn insert_into_head(page: &str, tags: &str) -> Result<String> {
    let charset = Regex::new("<meta charset[^>]*>")?.find(page);
    let (before, after) = page.split_at(charset.context("the page has no <meta charset>")?.end());
    Ok(format!("{before}{tags}{after}"))
}

/// Whether this is the page of any release of the game.
pub fn is_the_game(page: &str) -> bool {
    page.contains(r#"<meta name="master-files" content="#)
}

/// Refuses what a security policy could not hold as one source.
pub fn check_relay(url: &str) -> Result<()> {
    let plain =
        Regex::new(r"^wss?://[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*(:(?<port>\d+))?(/[\w.~/-]*)?$")?;
    let parts = plain.captures(url);
    let is_sound = parts.is_some_and(|parts| {
        parts.name("port").is_none_or(|port| port.as_str().parse::<u16>().is_ok())
    });
    ensure!(is_sound, "{url:?} is not the address of a relay, such as wss://relay.example.org");
    Ok(())
}

/// Lists each relay once, and lets the policy allow it.
pub fn name_relays(page: &str, relays: &[impl AsRef<str>]) -> Result<String> {
    let mut distinct = Vec::new();
    for relay in relays.iter().map(AsRef::as_ref) {
        check_relay(relay)?;
        if !distinct.contains(&relay) {
            distinct.push(relay);
        }
    }
    if distinct.is_empty() {
        return Ok(page.into());
    }
    ensure!(page.contains(CONNECT_SOURCES), "the page has no security policy");
    let list = distinct.join(" ");
    let allowing = page.replacen(CONNECT_SOURCES, &format!("{CONNECT_SOURCES} {list}"), 1);
    list_relays(&allowing, &list)
}

/// Names the relay beside the page. The address is relative, so it holds however the page was
/// reached. The policy's `'self'` covers a WebSocket since Chrome 71 and Safari 16.
pub fn name_own_relay(page: &str) -> Result<String> {
    list_relays(page, OWN_RELAY)
}

fn list_relays(page: &str, list: &str) -> Result<String> {
    ensure!(!page.contains(RELAYS_TAG), "the page already names relays");
    insert_into_head(page, &format!(r#"{RELAYS_TAG}"{list}">"#))
}

/// A site's public address, with one slash at its end.
pub fn folder_url(url: &str) -> Result<String> {
    let place = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    let is_plain = !place.contains(|c: char| c.is_whitespace() || "?#\"<>&".contains(c));
    ensure!(
        is_plain && !place.is_empty() && !place.starts_with('/') && !place.ends_with(".html"),
        "{url:?} is not the address of a folder, such as https://example.org/bagh-chal/"
    );
    Ok(format!("{}/", url.trim_end_matches('/')))
}

/// The tag from which a messenger takes a link's picture. `folder` is empty or a [`folder_url`].
pub fn preview_tag(folder: &str) -> String {
    format!(r#"{PREVIEW_TAG}"{folder}{PREVIEW}">"#)
}

/// Gives messengers the full address of the picture, which is all that needs the site's own.
pub fn set_address(page: &str, url: &str) -> Result<String> {
    let old = Regex::new(&format!("{PREVIEW_TAG}[^>]*>"))?;
    ensure!(old.is_match(page), "the page names no picture for links");
    let new = preview_tag(&folder_url(url)?);
    Ok(old.replace(page, NoExpand(&new)).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<meta charset=utf-8><policy connect-src 'self'; base-uri 'none'>";

    #[test]
    fn tags_go_before_the_first_script() {
        let page = insert_into_head("<meta charset=utf-8><script></script>", "<x>").unwrap();
        assert_eq!(page, "<meta charset=utf-8><x><script></script>");
    }

    #[test]
    fn the_policy_allows_the_named_relays_and_no_more() {
        assert_eq!(name_relays(PAGE, &[""; 0]).unwrap(), PAGE);
        let named =
            name_relays(PAGE, &["wss://a/nostr", "ws://127.0.0.1:7447", "wss://a/nostr"]).unwrap();
        assert!(
            named.contains(r#"<meta name="relays" content="wss://a/nostr ws://127.0.0.1:7447">"#)
        );
        assert!(
            named.contains("connect-src 'self' wss://a/nostr ws://127.0.0.1:7447; "),
            "{named}"
        );
        assert_eq!(
            name_own_relay(&named).unwrap_err().to_string(),
            "the page already names relays"
        );
    }

    #[test]
    fn an_address_cannot_widen_the_policy() {
        let faults = [
            "",
            "wss:",
            "wss://",
            "wss://*",
            "https://a",
            "wss://a b",
            "wss://a;b",
            "wss://a/\"",
            "wss://a:99999",
        ];
        for url in faults {
            let problem = name_relays(PAGE, &[url]).unwrap_err().to_string();
            assert!(problem.contains("not the address of a relay"), "{url}");
        }
    }

    #[test]
    fn the_sites_address_names_a_folder() {
        assert_eq!(folder_url("https://example.org").unwrap(), "https://example.org/");
        assert_eq!(folder_url("http://example.org/game/").unwrap(), "http://example.org/game/");
        for url in [
            "example.org",
            "https://",
            "https:///a",
            "https://a/?b",
            "https://a/\"",
            "https://a/index.html",
        ] {
            assert!(
                folder_url(url).unwrap_err().to_string().contains("not the address of a folder"),
                "{url}"
            );
        }
    }

    #[test]
    fn a_new_address_replaces_the_old() {
        let page =
            set_address(&preview_tag("https://old.example/"), "https://new.example/$1").unwrap();
        assert_eq!(
            page,
            r#"<meta property="og:image" content="https://new.example/$1/preview.jpg">"#
        );
    }
}
