//! The whole application, with no browser in it.
//!
//! Whatever happens comes in as a [`Message`]. [`App::update`] changes the [`State`], and returns
//! the [`Effect`]s that it wants carried out. The page draws the state and runs the effects, and so
//! can a test.
//!
//! This crate is the page's own: its items may change in any release.

mod app;
pub mod board;
pub mod club;
pub mod context;
pub mod dialogs;
pub mod effect;
pub mod embed;
pub mod engines;
pub mod games;
pub mod insights;
pub mod learning;
pub mod live;
mod message;
pub mod navigation;
pub mod notice;
pub mod screens;
mod state;
pub mod storage;
pub mod studies;
pub mod time;

pub use app::{App, Visit};
pub use effect::Effect;
pub use message::{Message, Shortcut};
pub use state::State;
