//! The computer player as a service: a line of JSON in, and lines of JSON out.
//!
//! Positions and moves are strings in the game's own notation. The page and the worker always come
//! from the same release, so the format may change freely.

mod game_json;
mod hope;
#[cfg(feature = "master")]
mod probe;
mod reply;
mod request;
mod review_json;
mod service;

pub use hope::is_dead;
pub use reply::Reply;
pub use request::{Limit, Request};
pub use service::{Port, Service};
