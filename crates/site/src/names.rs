//! The names of a site's files.

pub const PAGE: &str = "index.html";
pub const CLUB_PAGE: &str = "club.html";
pub const EMBED_PAGE: &str = "embed.html";
/// The pages that have live games, and so name the relays.
pub const LIVE_PAGES: [&str; 2] = [PAGE, CLUB_PAGE];
/// The picture that a messenger shows for a link.
pub const PREVIEW: &str = "preview.jpg";
pub const HASH_DIGITS: usize = 16;

/// Whether a file is named after its content, as `STEM-HASH.EXTENSION`.
pub fn has_hash(name: &str) -> bool {
    let hash = name.rsplit_once('.').and_then(|(stem, _)| stem.rsplit_once('-'));
    hash.is_some_and(|(_, hash)| {
        hash.len() == HASH_DIGITS && hash.chars().all(|c| c.is_ascii_hexdigit())
    })
}
