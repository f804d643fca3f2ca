//! Carries live games and a club's room over Nostr relays. `docs/live.md` has the protocol. This is the page's own
//! crate.
//!
//! A [`Client`] opens no socket and reads no clock: `live.js` does that for it in a browser, and
//! `baghchal-live-testing` in tests.

mod backoff;
mod channel;
mod client;
mod crypto;
mod envelope;
mod feed;
mod frames;
mod game;
mod game_time;
mod link;
mod manners;
mod nip44;
mod note;
mod pace;
mod presence;
mod refusal;
mod relay;
mod relays;
mod room;
mod room_feed;
mod room_presence;
mod saved;
mod session;
mod subscription;
mod time;

pub use client::{Client, Input, Output, Setup};
