//! What games and studies are known by.

use std::hash::Hasher;

use fnv::FnvHasher;

pub type GameId = u64;

/// New ids are below this, so that any reader of JSON holds them exactly.
pub const ID_LIMIT: GameId = 1 << 48;

/// An id that follows from a text, so that what is imported twice is kept once.
pub fn id_from(text: &str) -> GameId {
    // FNV gives the same hash in every release, which the standard hasher does not promise.
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() % ID_LIMIT
}
