//! What the page asks of the live module.

use baghchal::Move;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::fixture::Fixture;
use crate::terms::Terms;

/// Names a live game with all of its rematches. It is the same in every browser, and gives no
/// secret away.
pub type LiveId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Makes an invitation. A name may be empty.
    Host {
        terms: Terms,
        name: String,
    },
    /// Opens an invitation or a seat's link: an address, a fragment, or a message that holds one.
    /// Saved games are to be resumed first, so that a player who opens their link again keeps their
    /// seat.
    Open {
        link: String,
        name: String,
    },
    /// Goes on with a saved game. If that is open already, this adds what another tab has saved.
    Resume(LiveId, Vec<String>),
    Act(LiveId, Act),
    /// Opens one of a member's games in the room that has been entered.
    Play {
        fixture: Fixture,
        name: String,
    },
    /// A packed [`RoomRequest`](crate::RoomRequest), which the game's application only passes on.
    Room(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// For the host, until a guest has joined.
    SetTerms(Terms),
    /// Withdraws an invitation that nobody has joined.
    Cancel,
    SetName(String),
    Play(#[serde(with = "As::<DisplayFromStr>")] Move),
    Resign,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Greet(Greeting),
    /// Ends a round with no result, until both have moved.
    Abort,
    /// Wins a round without a clock, in which the other player has stopped moving. A flag is
    /// claimed without asking.
    ClaimWin,
    /// Whether the game is on the screen of a visible page, which the other player sees. At first
    /// it is not.
    Attend(bool),
    /// Stops following the game, and sends nothing more. With the last game, the connections close.
    Close,
}

/// An offer lapses with the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    /// Of the last move of the one who asks, and of the reply if there is one.
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Greeting {
    Hello,
    GoodLuck,
    GoodMove,
    Oops,
    GoodGame,
    Thanks,
}

impl Offer {
    pub const ALL: [Self; 3] = [Self::Draw, Self::Takeback, Self::Rematch];
}

impl Greeting {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::GoodMove, Self::Oops, Self::GoodGame, Self::Thanks];
}

impl Request {
    /// In postcard's format.
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// Whether an address, a fragment with its `#`, or a message is meant for [`Request::Open`]. It may
/// be damaged.
pub fn is_link(text: &str) -> bool {
    ["#live=", "&live=", "#live%3", "%23live%3"].iter().any(|&start| text.contains(start))
}
