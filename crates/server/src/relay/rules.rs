//! Which events the relay takes, and for how long. A refusal begins with one of NIP-01's prefixes.

use baghchal_live::limits::LIFETIME_MS;
use nostr_relay_builder::prelude::{Event, Timestamp};

use crate::limits::{EVENT_BYTES, TAGS};

/// A game's events, presence, and a room's posts; see `docs/live.md`.
const KINDS: [u16; 3] = [7325, 27325, 37325];
const LIFETIME_SECONDS: u64 = LIFETIME_MS / 1000;

/// `bytes` is the length of the message that brought it.
pub fn check(event: &Event, bytes: usize, now: Timestamp) -> Result<(), String> {
    if !KINDS.contains(&event.kind.as_u16()) {
        return Err("blocked: this relay takes only Bagh-Chal's events".into());
    }
    if bytes > EVENT_BYTES {
        return Err(format!("invalid: an event may have at most {EVENT_BYTES} bytes"));
    }
    if event.tags.len() > TAGS {
        return Err(format!("invalid: an event may have at most {TAGS} tags"));
    }
    if has_expired(event, now) {
        return Err(
            "invalid: the event has expired; check the date on this device and on the server"
                .into(),
        );
    }
    // The margin is wide because a device that is never online can have a very wrong date.
    if event.created_at.as_secs() > now.as_secs() + LIFETIME_SECONDS {
        return Err("invalid: the event is from the future; check the date on this device and on the server".into());
    }
    Ok(())
}

/// By its NIP-40 tag, or by its age if that asks for longer than the game does.
pub fn has_expired(event: &Event, now: Timestamp) -> bool {
    let age = now.as_secs().saturating_sub(event.created_at.as_secs());
    event.is_expired_at(&now) || age > LIFETIME_SECONDS
}
