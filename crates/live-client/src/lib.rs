//! Carries live games over Nostr relays. `docs/live.md` has the protocol. This is the page's own crate.
//!
//! A [`Client`] opens no socket and reads no clock: `live.js` does that for it in a browser, and [`memory`] in tests.

mod backoff;
mod client;
mod crypto;
mod envelope;
mod feed;
mod frames;
mod game;
mod link;
pub mod memory;
mod nip44;
mod presence;
mod qr;
mod relay;
mod room;
mod saved;
mod time;

pub use client::{Client, Input, Output, Setup};
