//! What players tell each other.

use baghchal::Move;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::bytes::Bytes32;
use crate::limits::{MAX_EVENT_BYTES, MAX_GREETINGS, MAX_NAME_CHARS};
use crate::request::{Greeting, Offer};
use crate::terms::{Terms, TermsInEvent};

/// Saved games hold events of every version up to this.
const VERSION: u32 = 3;
/// An event that needs nothing newer says this version, so that a page that knows no other can
/// play.
const USUAL_VERSION: u32 = 2;

/// The hash of an event's body. Since the body names an earlier event, events cannot form a circle.
pub type Id = Bytes32;
/// A player's public key.
pub type Key = Bytes32;

/// An event whose signature has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub id: Id,
    pub body: Body,
}

/// What is hashed and signed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    version: u32,
    pub author: Key,
    /// The event that this one follows. Only the first invitation has none.
    pub prev: Option<Id>,
    pub action: Action,
    /// When a step was made, in the game's time. There is none without a clock, or if the device
    /// did not know it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<u64>,
}

/// An event that is yet to be signed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub prev: Option<Id>,
    pub action: Action,
    pub at: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The one with the highest number holds.
    Invite {
        number: u32,
        #[serde(serialize_with = "TermsInEvent::serialize")]
        terms: Terms,
    },
    Cancel,
    /// Follows an invitation, and begins a line of steps.
    Join,
    /// The host's acceptance. It follows a `Join`, and so fixes the guest and the terms.
    Admit {
        guest: Key,
    },
    Step(Step),
    /// This and the rest follow a step but stand beside the line, so they never race a move.
    Offer(Offer),
    Decline(Offer),
    /// The other player has seen the step that ended a round.
    Confirm,
    /// Voids a claim that came too soon.
    Contest,
    /// One's own step reached a relay this long after it was made.
    Delayed {
        ms: u32,
    },
    /// The turn after the other player's step began no sooner than this, in the game's time.
    Began {
        at: u64,
    },
    Name {
        number: u32,
        name: String,
    },
    Greet {
        number: u32,
        greeting: Greeting,
    },
}

/// What changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Move {
        #[serde(with = "As::<DisplayFromStr>")]
        played: Move,
        /// From the start of the turn until the move was made, less what is forgiven.
        spent_ms: u32,
        /// The delay with which the step before arrived.
        #[serde(default, skip_serializing_if = "is_zero")]
        forgiven_ms: u32,
    },
    /// Ends a round with no result, until both have moved.
    Abort,
    Resign,
    /// The mover's own clock has run out.
    Timeout,
    /// The waiting player says that the mover's has, or without a clock that the mover has gone.
    /// The number tells a second claim from one that was contested.
    Claim {
        number: u32,
    },
    Agree(Offer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Oversized,
    Malformed,
    LaterVersion,
}

impl Action {
    /// Whether a page that reads only the usual version would take it for something else.
    fn needs_latest_version(&self) -> bool {
        matches!(self, Self::Invite { terms, .. } if !terms.fit_version_2())
    }
}

impl Draft {
    pub fn invitation(terms: Terms) -> Self {
        Self { prev: None, action: Action::Invite { number: 0, terms }, at: None }
    }

    pub fn after(prev: Id, action: Action) -> Self {
        Self { prev: Some(prev), action, at: None }
    }

    pub fn by(self, author: Key) -> Body {
        let version = if self.action.needs_latest_version() { VERSION } else { USUAL_VERSION };
        Body { version, author, prev: self.prev, action: self.action, at: self.at }
    }
}

impl Body {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn parse(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        if json.len() > MAX_EVENT_BYTES {
            return Err(Unreadable::Oversized);
        }
        if serde_json::from_str(json).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(Unreadable::LaterVersion);
        }
        serde_json::from_str(json).ok().filter(Self::is_sound).ok_or(Unreadable::Malformed)
    }

    fn is_sound(&self) -> bool {
        let is_within_limits = match &self.action {
            Action::Invite { terms, .. } => terms.check().is_ok(),
            Action::Name { name, .. } => *name == tidy_name(name),
            Action::Greet { number, .. } => *number <= MAX_GREETINGS,
            _ => true,
        };
        let earliest = if self.action.needs_latest_version() { VERSION } else { 1 };
        (earliest..=VERSION).contains(&self.version) && is_within_limits
    }
}

fn is_zero(ms: &u32) -> bool {
    *ms == 0
}

/// One short line, without the characters that would reorder the text around it.
pub fn tidy_line(text: &str, max_chars: usize) -> String {
    let is_shown = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let short: String = text.trim().chars().filter(is_shown).take(max_chars).collect();
    short.trim().to_owned()
}

pub(crate) fn tidy_name(name: &str) -> String {
    tidy_line(name, MAX_NAME_CHARS)
}
