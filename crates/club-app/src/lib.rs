//! The club's page, with no browser in it.
//!
//! A [`ClubApp`] holds the game's own application, which gives it storage, history, settings and
//! live games, and a [`Club`], which stands in place of the home screen. This crate is the page's
//! own: its items may change in any release.

mod app;
pub mod contest;
pub mod desk;
pub mod entry;
pub mod member;
mod message;
pub mod organiser;
pub mod people;
pub mod place;
pub mod posts;
pub mod room;
mod shelf;
mod state;
pub mod worksheet;

pub use app::ClubApp;
pub use message::Message;
pub use state::{Club, Dialog};
