//! Carries live games over Nostr relays. `docs/live.md` has the protocol. This is the page's own
//! crate.
//!
//! A [`Client`] opens no socket and reads no clock: `live.js` does that for it in a browser, and
//! `baghchal-live-testing` in tests.

mod backoff;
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
mod qr;
mod refusal;
mod relay;
mod relays;
mod room;
mod saved;
mod session;
mod subscription;
mod time;

pub use client::{Client, Input, Output, Setup};
