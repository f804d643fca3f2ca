//! What is said in a room. The names of the fields are part of the protocol; see `docs/live.md`.

use baghchal_live::{Fixture, Key};
use serde::{Deserialize, Serialize};

/// A member's one post.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    /// They say that they are the player of this name who is on the list already.
    pub is_listed: bool,
    /// Counts the times that they have asked to join.
    pub attempt: u32,
    pub challenge: Option<Challenge>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub to: Key,
    /// Drawn by lot. It tells one challenge from the next, and decides the sides.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub to: Key,
    pub number: u32,
    pub is_yes: bool,
}

/// The organiser's post about the whole room, which has no subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sign {
    pub is_closed: bool,
}

/// The organiser's post about one phone, whose key is its subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Member(Membership),
    /// Somebody on the list has the name that was given.
    NameTaken {
        name: String,
    },
    /// The phone says that it is theirs, and the organiser has yet to answer.
    Asked {
        name: String,
    },
    /// The organiser has said no to this attempt.
    TurnedAway {
        attempt: u32,
    },
    Full,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub name: String,
    /// `None` for somebody who is in no tournament.
    pub progress: Option<Progress>,
    /// They are not in the tournament, or not on the list for the next.
    pub is_left_out: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The tournament's seed.
    pub tournament: u32,
    pub round: usize,
    pub points: f64,
    /// Only between rounds, since any result would change everybody's card.
    pub place: Option<usize>,
    pub part: Part,
}

/// What a player has to do in the present round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Plays {
        board: usize,
        opponent: String,
        /// In the next game.
        has_goats: bool,
        /// The games that have no result yet, in order. There is none at a wooden board.
        fixtures: Vec<Fixture>,
    },
    Bye,
    /// They have played, or are not in this round.
    Waits,
    /// The tournament is over.
    Finished,
}

impl Challenge {
    pub fn fixture(self, from: Key) -> Fixture {
        let [goats, tigers] =
            if self.number.is_multiple_of(2) { [from, self.to] } else { [self.to, from] };
        let label = format!("challenge {}", self.number);
        Fixture { label, goats, tigers, clock: None, is_friendly: true }
    }
}

impl Membership {
    pub fn fixtures(&self) -> &[Fixture] {
        match self.progress.as_ref().map(|progress| &progress.part) {
            Some(Part::Plays { fixtures, .. }) => fixtures,
            _ => &[],
        }
    }

    /// Whether they have a game of this round still to play, on any board.
    pub fn has_to_play(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| matches!(progress.part, Part::Plays { .. }))
    }
}
