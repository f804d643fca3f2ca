//! The computer player as a service: a line of text in, lines of text out.
//!
//! Messages are fields between semicolons, in the game's own notation. The page has the code for
//! that already, so they add next to nothing to its size. The page and the worker always come from
//! the same release, so the format may change freely.

mod fields;
mod reply;
mod request;
mod review;
mod service;

pub use reply::Reply;
pub use request::{Limit, Request};
pub use service::{Port, answer};
