//! The facts that both deciding and reporting rest on.

use crate::event::{Action, Key, Step};
use crate::history::History;
use crate::limits::{EVENTS_FOR_A_ROUND, MAX_EVENTS};
use crate::log::Log;
use crate::marks::Marks;
use crate::moment::Moment;
use crate::report::Role;
use crate::request::{Greeting, Offer};
use crate::standing::Standing;

/// A live game at one moment, from one seat.
pub struct View<'a> {
    pub(crate) log: &'a Log,
    pub(crate) marks: &'a Marks,
    pub(crate) standing: &'a Standing,
    pub(crate) key: Option<Key>,
    pub(crate) name: &'a str,
    pub(crate) unsent: u32,
    pub(crate) moment: Moment,
}

impl View<'_> {
    pub fn role(&self) -> Role {
        match self.standing {
            _ if self.key == Some(self.log.host()) => Role::Host,
            Standing::Provisional(_) => Role::Provisional,
            Standing::Admitted(history) if self.key == Some(history.guest) => Role::Guest,
            _ => Role::Watcher,
        }
    }

    /// Whether there are two players and a clock, so that the game's time matters.
    pub fn needs_time(&self) -> bool {
        matches!(self.standing, Standing::Admitted(history) if history.terms.clock.is_some())
            && !self.is_settled()
    }

    /// Whether a round has ended, and no other has begun.
    pub fn is_between_rounds(&self) -> bool {
        matches!(self.standing, Standing::Admitted(history) if history.round.ending.is_some())
    }

    /// The keys of the report's near and far players, as far as they are known.
    pub fn players(&self) -> (Key, Option<Key>) {
        let near = self.player().unwrap_or(self.log.host());
        (near, self.standing.history().map(|history| history.other(near)))
    }

    /// The viewer's key, unless they are only watching.
    pub(crate) fn player(&self) -> Option<Key> {
        if self.role() == Role::Watcher { None } else { self.key }
    }

    /// The history and the viewer's key, if both seats are fixed and one is the viewer's.
    pub(crate) fn seated(&self) -> Option<(&History, Key)> {
        let Standing::Admitted(history) = self.standing else { return None };
        Some((history, self.player()?))
    }

    pub(crate) fn can_move(&self) -> bool {
        let (Some(history), Some(key)) = (self.standing.history(), self.player()) else {
            return false;
        };
        let side = history.side(key);
        // Any move but the first starts a clock, and should say when.
        let starts_clock = history.terms.clock.is_some() && !history.round.game.moves().is_empty();
        let awaits_time =
            starts_clock && self.moment.is_comparing && self.moment.offset_ms.is_none();
        history.round.mover() == Some(side) && !self.is_out_of_time(history, side) && !awaits_time
    }

    pub(crate) fn can_abort(&self) -> bool {
        let (Some(history), Some(key)) = (self.standing.history(), self.player()) else {
            return false;
        };
        history.round.allows(history.side(key), Step::Abort)
    }

    pub(crate) fn open_offer(&self, history: &History, player: Key) -> Option<Offer> {
        self.offers(history, player).find(|&offer| !self.is_declined(history, player, offer))
    }

    pub(crate) fn declined_offer(&self, history: &History, player: Key) -> Option<Offer> {
        self.offers(history, player).find(|&offer| self.is_declined(history, player, offer))
    }

    /// A player has one offer open at a time, and makes each kind once between two steps.
    pub(crate) fn can_offer(&self, offer: Offer) -> bool {
        self.seated().is_some_and(|(history, key)| {
            let has_room = self
                .log
                .players()
                .all(|player| self.log.count(player) + EVENTS_FOR_A_ROUND <= MAX_EVENTS);
            history.round.allows_offer(history.side(key), offer)
                && self.open_offer(history, key).is_none()
                && !self.offers(history, key).any(|made| made == offer)
                && (offer != Offer::Rematch || has_room)
        })
    }

    /// A player's latest name, with its number.
    pub(crate) fn name_of(&self, player: Key) -> Option<(u32, &str)> {
        let names = self.log.by(player).filter_map(|event| match &event.body.action {
            Action::Name { number, name } => Some((*number, name.as_str())),
            _ => None,
        });
        names.max()
    }

    /// A player's latest greeting, with its number, and whether it came within the last two steps.
    pub(crate) fn greeting_of(
        &self,
        history: &History,
        player: Key,
    ) -> Option<(u32, Greeting, bool)> {
        let recent = &history.steps[history.steps.len().saturating_sub(3)..];
        let greetings = self.log.by(player).filter_map(|event| match event.body.action {
            Action::Greet { number, greeting } => {
                Some((number, greeting, recent.contains(&event.body.prev?)))
            }
            _ => None,
        });
        greetings.max_by_key(|&(number, ..)| number)
    }

    fn offers(&self, history: &History, player: Key) -> impl Iterator<Item = Offer> {
        Offer::ALL.into_iter().filter(move |&offer| {
            history.round.allows_offer(history.side(player), offer)
                && self.log.has(history.head(), player, &Action::Offer(offer))
        })
    }

    fn is_declined(&self, history: &History, player: Key, offer: Offer) -> bool {
        self.log.has(history.head(), history.other(player), &Action::Decline(offer))
    }
}
