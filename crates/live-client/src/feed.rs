//! One game on one connection: what the relay has of it, and what it still needs.

use std::collections::BTreeSet;

use baghchal_live::{Bytes32, Id};

use crate::game::{Game, MAX_EVENTS_IN_ENVELOPE};

#[derive(Default)]
pub struct Feed {
    /// The relay has sent all that it stores of the game, at least once.
    pub has_listed: bool,
    /// The others have yet to hear through this relay that the player is here.
    pub is_new: bool,
    /// The events that the relay is known to have.
    pub held: BTreeSet<Id>,
    /// Envelopes that have been read, and need no second check of their signatures when they are
    /// listed again.
    pub envelopes: BTreeSet<Bytes32>,
    /// The other player's events that the relay lacks are being sent too, even if there is none of
    /// one's own.
    pub is_repairing: bool,
    pub post: Option<Post>,
    /// The last post was refused, and there is still something to send.
    pub is_held_up: bool,
    /// The envelope of the last note that went by itself.
    pub note: Option<Bytes32>,
}

/// An envelope that awaits the relay's word.
pub struct Post {
    pub envelope: Bytes32,
    pub events: Vec<Id>,
    /// The texts of events that say how late the others are. They are true only if the relay takes
    /// this envelope.
    pub postmarks: Vec<String>,
    pub sent_at: u64,
}

impl Feed {
    /// What no relay has taken goes first. `is_complete` says that the relay's list is up to date.
    pub fn due(&mut self, game: &Game, is_complete: bool) -> Vec<Id> {
        // Each may need room for a postmark.
        let mut due: Vec<Id> = game.unsent().take(MAX_EVENTS_IN_ENVELOPE / 2).collect();
        if is_complete {
            let missing: Vec<(Id, bool)> =
                game.publishable().filter(|(id, _)| !self.held.contains(id)).collect();
            // Otherwise the other's move would be sent to every relay but the one that brought it
            // first.
            self.is_repairing = missing.iter().any(|&(_, is_own)| is_own || self.is_repairing);
            if self.is_repairing {
                let more = missing.into_iter().map(|(id, _)| id).filter(|&id| !game.is_unsent(id));
                due.extend(more.take(MAX_EVENTS_IN_ENVELOPE - 2 * due.len()));
            }
        }
        due
    }
}
