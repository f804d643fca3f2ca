//! What players tell each other.

use baghchal::Move;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::bytes::Bytes32;
use crate::limits::{MAX_EVENT_BYTES, MAX_GREETINGS, MAX_NAME_CHARS};
use crate::request::{Greeting, Offer};
use crate::terms::Terms;

const VERSION: u32 = 1;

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
}

/// An event that is yet to be signed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub prev: Option<Id>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The one with the highest number holds.
    Invite {
        number: u32,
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
        /// By the mover's own clock, from the arrival of the step before.
        spent_ms: u32,
    },
    Resign,
    /// The mover's own clock has run out.
    Timeout,
    /// The waiting player says that the mover's has. The number tells a second claim from one that was contested.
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

impl Draft {
    pub fn invitation(terms: Terms) -> Self {
        Self { prev: None, action: Action::Invite { number: 0, terms } }
    }

    pub fn after(prev: Id, action: Action) -> Self {
        Self { prev: Some(prev), action }
    }

    pub fn by(self, author: Key) -> Body {
        Body { version: VERSION, author, prev: self.prev, action: self.action }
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
            Action::Invite { terms, .. } => terms.is_within_limits(),
            Action::Name { name, .. } => *name == tidy_name(name),
            Action::Greet { number, .. } => *number <= MAX_GREETINGS,
            _ => true,
        };
        self.version == VERSION && is_within_limits
    }
}

/// One short line, without the characters that would reorder the text around it.
pub(crate) fn tidy_name(name: &str) -> String {
    let is_shown = |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let short: String = name.trim().chars().filter(is_shown).take(MAX_NAME_CHARS).collect();
    short.trim().to_owned()
}
