//! The computer player as a service: a line of JSON in, and lines of JSON out.
//!
//! Positions and moves are strings in the game's own notation. The page and the worker always come
//! from the same release, so the format may change freely.
//!
//! serde_json writes the messages, and serde-json-core, which is a fraction of the size, reads them. It is given no
//! room to unescape in, so a message may hold notation but no free text.

mod game_json;
#[cfg(feature = "master")]
mod probe;
mod reply;
mod request;
mod review_json;
mod service;

pub use reply::Reply;
pub use request::{Limit, Request};
pub use service::{Port, Service};
