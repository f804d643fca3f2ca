//! A live game between two distant players, with no sockets and no cryptography. `docs/live.md` has the protocol.
//!
//! The page sends a [`Request`] and shows a [`Report`], and links nothing else from here. The rest is for the live
//! module: a [`Seat`] takes [`Event`]s in any order, and its [`View`] says how the game stands and what to send.

mod bytes;
mod deciding;
mod event;
pub mod limits;
mod line;
mod log;
mod marks;
mod report;
mod reporting;
mod request;
mod rules;
mod seat;
mod side_flag;
mod standing;
mod terms;
mod view;

pub use bytes::Bytes32;
pub use event::{Action, Body, Draft, Event, Id, Key, Step, Unreadable};
pub use log::Log;
pub use marks::Mark;
pub use report::{Connection, Ending, Invitation, Player, Problem, Reply, Report, Role, Round, Stage};
pub use request::{Act, Greeting, LiveId, Offer, Request, is_link};
pub use seat::Seat;
pub use terms::{Clock, Terms};
pub use view::View;
