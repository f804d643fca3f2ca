//! The whole application, with no browser in it.
//!
//! Whatever happens comes in as a [`Message`]. [`App::update`] changes the [`State`], and returns the [`Effect`]s that
//! it wants carried out. The page draws the state and runs the effects, and so can a test.
//!
//! This crate is the page's own: its items may change in any release.

mod app;
pub mod board;
pub mod card;
pub mod catalogue;
mod collections;
pub mod context;
pub mod dialogs;
pub mod effect;
pub mod engines;
pub mod fetched;
pub mod findings;
pub mod games;
mod json;
mod keeping;
pub mod line;
mod links;
pub mod live;
mod message;
pub mod notice;
pub mod objection;
mod persistence;
pub mod place;
pub mod progress;
pub mod puzzle;
pub mod rating;
mod recording;
mod relaying;
pub mod route;
pub mod saved;
pub mod screens;
pub mod settings;
pub mod setup;
mod state;
pub mod step;
pub mod storage;
pub mod study;
pub mod syllabus;
pub mod time;

pub use app::{App, Visit};
pub use effect::Effect;
pub use message::{Message, Shortcut};
pub use state::State;
