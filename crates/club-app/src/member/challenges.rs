//! Members challenge each other directly, so the organiser need not be there.

use baghchal_live::{Activity, Key};

use crate::posts::{Answer, Card, Challenge};
use crate::state::Club;

/// Another member.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Neighbour {
    pub status: Status,
    pub name: String,
    pub key: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// They have challenged this member.
    Challenges,
    Free,
    Busy,
    Away,
}

impl Club {
    /// The other members, first those whom this one could play.
    pub fn neighbours(&self) -> Vec<Neighbour> {
        let own = self.seat().map(|seat| seat.key);
        let mut neighbours = Vec::new();
        for (&key, card) in self.room.cards.iter().filter(|(key, _)| Some(**key) != own) {
            let Card::Member(member) = card else { continue };
            let status = match self.room.activity_of(key) {
                Some(Activity::Free) if self.challenge_from(key).is_some() => Status::Challenges,
                Some(Activity::Free) => Status::Free,
                Some(Activity::Busy) => Status::Busy,
                None => Status::Away,
            };
            neighbours.push(Neighbour { status, name: member.name.clone(), key });
        }
        neighbours.sort();
        neighbours
    }

    /// Whether this member has no game of the tournament to play just now.
    pub fn is_free(&self) -> bool {
        self.membership().is_some_and(|member| {
            let has_played_all = !member.fixtures().is_empty() && self.next_fixture().is_none();
            !member.has_to_play() || has_played_all
        })
    }

    pub(super) fn challenge(&mut self, to: Key) {
        if self.challenge_from(to).is_some() {
            return self.answer(to, true);
        }
        if self.visit.challenge.is_none_or(|challenge| challenge.to != to) {
            self.visit.challenge = Some(Challenge { to, number: self.chance.u32(..) });
            self.visit.declined_by = None;
        }
    }

    pub(super) fn answer(&mut self, to: Key, is_yes: bool) {
        let Some(challenge) = self.challenge_from(to) else { return };
        self.visit.answer = Some(Answer { to, number: challenge.number, is_yes });
        if is_yes {
            self.visit.challenge = None;
            self.play(challenge.fixture(to));
        }
    }

    pub(super) fn settle_challenges(&mut self, is_in_room: bool) {
        let (Some(challenge), Some(seat)) = (self.visit.challenge, self.seat()) else { return };
        let own = seat.key;
        let answer = self.room.hellos.get(&challenge.to).and_then(|hello| hello.answer);
        let answer = answer.filter(|answer| answer.to == own && answer.number == challenge.number);
        match answer {
            _ if !is_in_room || !self.is_free() => self.visit.challenge = None,
            Some(Answer { is_yes: true, .. }) => {
                self.visit.challenge = None;
                self.play(challenge.fixture(own));
            }
            Some(_) => {
                self.visit.challenge = None;
                self.visit.declined_by = Some(challenge.to);
            }
            // When two challenges cross, only one is accepted, so that there are not two games.
            None if own < challenge.to => self.answer(challenge.to, true),
            None => {}
        }
    }

    /// A challenge that awaits this member's answer.
    fn challenge_from(&self, key: Key) -> Option<Challenge> {
        let challenge = self.room.hellos.get(&key)?.challenge?;
        let is_answered = self
            .visit
            .answer
            .is_some_and(|answer| answer.to == key && answer.number == challenge.number);
        let is_open = challenge.to == self.seat()?.key && !is_answered && self.is_free();
        if is_open { Some(challenge) } else { None }
    }
}
