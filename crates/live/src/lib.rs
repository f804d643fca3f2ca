//! A live game between two distant players, with no sockets and no cryptography. `docs/live.md` has the protocol.
//!
//! The page sends a [`Request`] and shows a [`Report`], and links nothing else from here.

pub mod limits;
mod report;
mod request;
mod side_json;
mod terms;

pub use report::{Connection, Ending, Invitation, Player, Problem, Reply, Report, Role, Round, Stage};
pub use request::{Act, Greeting, LiveId, Offer, Request, is_link};
pub use terms::{Clock, Terms};
