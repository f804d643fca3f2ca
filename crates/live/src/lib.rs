//! A live game between two distant players, with no sockets and no cryptography. `docs/live.md` has
//! the protocol.
//!
//! The page sends a [`Request`] and shows a [`Report`]. The rest is for the live module: a [`Seat`]
//! takes [`Event`]s in any order, and its [`View`] says how the game stands and what to send.

mod bytes;
mod claims;
mod clocks;
mod drafts;
mod event;
mod fixture;
mod history;
pub mod limits;
mod log;
mod marks;
mod moment;
mod overturns;
mod publication;
mod qr;
mod report;
mod request;
mod room;
mod rules;
mod seat;
mod standing;
mod summary;
mod terms;
mod view;

pub use bytes::Bytes32;
pub use event::{Action, Body, Draft, Event, Id, Key, Step, Unreadable, tidy_line};
pub use fixture::Fixture;
pub use log::Log;
pub use marks::Mark;
pub use moment::Moment;
pub use qr::QrCode;
pub use report::{
    Connection, Ending, Invitation, Overturned, Player, Problem, Reason, Reply, Report, Role,
    Round, Stage,
};
pub use request::{Act, Greeting, LiveId, Offer, Request, is_link};
pub use room::{Activity, Board, Post, RoomReply, RoomReport, RoomRequest};
pub use seat::Seat;
pub use terms::{Clock, Terms};
pub use view::View;
