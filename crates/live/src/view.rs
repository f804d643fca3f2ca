//! The facts that both deciding and reporting rest on.

use baghchal::Side;

use crate::event::{Action, Key};
use crate::limits::{EVENTS_FOR_A_ROUND, GRACE_MS, MAX_EVENTS};
use crate::line::Line;
use crate::log::Log;
use crate::marks::{Mark, Marks};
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
    pub(crate) now: u64,
    pub(crate) is_current: bool,
}

impl View<'_> {
    pub fn role(&self) -> Role {
        match self.standing {
            _ if self.key == Some(self.log.host()) => Role::Host,
            Standing::Provisional(_) => Role::Provisional,
            Standing::Admitted(line) if self.key == Some(line.guest) => Role::Guest,
            _ => Role::Watcher,
        }
    }

    /// The keys of the report's near and far players, as far as they are known.
    pub fn players(&self) -> (Key, Option<Key>) {
        let near = self.player().unwrap_or(self.log.host());
        (near, self.standing.line().map(|line| line.other(near)))
    }

    /// The viewer's key, unless they are only watching.
    pub(crate) fn player(&self) -> Option<Key> {
        self.key.filter(|_| self.role() != Role::Watcher)
    }

    /// The line and the viewer's key, if both seats are fixed and one is the viewer's.
    pub(crate) fn seated(&self) -> Option<(&Line, Key)> {
        let Standing::Admitted(line) = self.standing else { return None };
        Some((line, self.player()?))
    }

    /// How long the present turn has lasted here, if a clock runs.
    pub(crate) fn elapsed_ms(&self, line: &Line) -> Option<u64> {
        let start = self.marks.get(Mark::Crossed(line.head())).filter(|_| line.round.is_timed())?;
        Some(self.now.saturating_sub(start))
    }

    pub(crate) fn is_out_of_time(&self, line: &Line, side: Side) -> bool {
        line.round.mover() == Some(side) && self.elapsed_ms(line) > Some(line.round.remaining_ms(side).into())
    }

    pub(crate) fn can_move(&self) -> bool {
        self.standing.line().zip(self.player()).is_some_and(|(line, key)| {
            line.round.mover() == Some(line.side(key)) && !self.is_out_of_time(line, line.side(key))
        })
    }

    /// After a contest the whole wait begins again.
    pub(crate) fn can_claim_flag(&self) -> bool {
        self.seated().is_some_and(|(line, key)| {
            let mover = line.side(key).opponent();
            let last_contest = line.contested_claims(self.log).max_by_key(|&(number, _)| number);
            let since = self.marks.get(Mark::Crossed(last_contest.map_or(line.head(), |(_, contest)| contest.id)));
            let wait = u64::from(line.round.remaining_ms(mover)) + GRACE_MS;
            let has_waited = since.is_some_and(|since| self.now.saturating_sub(since) >= wait);
            self.is_current && self.is_out_of_time(line, mover) && has_waited
        })
    }

    pub(crate) fn open_offer(&self, line: &Line, player: Key) -> Option<Offer> {
        self.offers(line, player).find(|&offer| !self.is_declined(line, player, offer))
    }

    pub(crate) fn declined_offer(&self, line: &Line, player: Key) -> Option<Offer> {
        self.offers(line, player).find(|&offer| self.is_declined(line, player, offer))
    }

    /// A player has one offer open at a time, and makes each kind once between two steps.
    pub(crate) fn can_offer(&self, offer: Offer) -> bool {
        self.seated().is_some_and(|(line, key)| {
            let has_room = self.log.players().all(|player| self.log.count(player) + EVENTS_FOR_A_ROUND <= MAX_EVENTS);
            line.round.allows_offer(line.side(key), offer)
                && self.open_offer(line, key).is_none()
                && !self.offers(line, key).any(|made| made == offer)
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
    pub(crate) fn greeting_of(&self, line: &Line, player: Key) -> Option<(u32, Greeting, bool)> {
        let recent = &line.steps[line.steps.len().saturating_sub(3)..];
        let greetings = self.log.by(player).filter_map(|event| match event.body.action {
            Action::Greet { number, greeting } => Some((number, greeting, recent.contains(&event.body.prev?))),
            _ => None,
        });
        greetings.max_by_key(|&(number, ..)| number)
    }

    fn offers(&self, line: &Line, player: Key) -> impl Iterator<Item = Offer> {
        Offer::ALL.into_iter().filter(move |&offer| {
            line.round.allows_offer(line.side(player), offer)
                && self.log.has(line.head(), player, &Action::Offer(offer))
        })
    }

    fn is_declined(&self, line: &Line, player: Key, offer: Offer) -> bool {
        self.log.has(line.head(), line.other(player), &Action::Decline(offer))
    }
}
