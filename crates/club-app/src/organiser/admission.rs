//! Who comes onto the list. A phone gets in by itself only where that changes nobody's game.

use std::collections::BTreeMap;

use baghchal_club::{Format, MAX_PLAYERS, Roster, name};
use baghchal_live::Key;

use super::saved::{Member, SavedRoom};
use crate::posts::{Card, Hello};
use crate::state::Club;

/// A phone that asks for the place of somebody on the list, which only the organiser can give.
#[derive(Clone, Debug, PartialEq)]
pub struct Applicant {
    pub key: Key,
    pub name: String,
    /// Whether another phone has that place now.
    pub replaces: bool,
    attempt: u32,
}

impl Club {
    /// Admits every phone that needs no question. Returns the cards of the others.
    pub(super) fn admit_newcomers(&mut self) -> BTreeMap<Key, Card> {
        let mut refused = BTreeMap::new();
        self.hosting.applicants.clear();
        let Some(room) = self.hosted() else { return refused };
        let mut room = SavedRoom::clone(room);
        let mut phones = by_key(room.members().iter().map(|(_, member)| member.name.clone()));
        let listed = by_key(self.listed_names());
        let mut admitted = Vec::new();
        for (&key, hello) in self.room.hellos.iter() {
            if room.member(key).is_some() {
                continue;
            }
            let attempt = hello.attempt;
            if room.turned_away.get(&key) == Some(&attempt) {
                refused.insert(key, Card::TurnedAway { attempt });
                continue;
            }
            let Ok(given) = name::checked(&hello.name) else { continue };
            let name_key = name::key(&given);
            let has_phone = phones.contains_key(&name_key);
            let known = listed.get(&name_key).or(phones.get(&name_key));
            let name = known.cloned().unwrap_or(given);
            let is_just_pasted = self.contest.is_none() && !has_phone;
            let is_open = known.is_none() || (hello.is_listed && is_just_pasted);
            let refusal = refusal_of(hello);
            // A phone that was refused may be long gone by the time that its name is free.
            if !is_open || self.room.cards.get(&key) == Some(&refusal) {
                refused.insert(key, refusal);
                if hello.is_listed {
                    let applicant = Applicant { key, name, replaces: has_phone, attempt };
                    self.hosting.applicants.push(applicant);
                }
            } else if phones.len() >= MAX_PLAYERS {
                refused.insert(key, Card::Full);
            } else {
                room.admit(key, &name, known.is_some());
                phones.insert(name_key, name.clone());
                admitted.push(name);
            }
        }
        if !admitted.is_empty() {
            self.keep_room(room);
        }
        for name in admitted {
            self.enter_late(&name);
        }
        refused
    }

    pub(super) fn answer_applicants(&mut self, keys: &[Key], is_yes: bool) {
        let listed = by_key(self.listed_names());
        let mut answered = self.hosting.applicants.clone();
        answered.retain(|applicant| keys.contains(&applicant.key));
        self.hosting.applicants.retain(|applicant| !keys.contains(&applicant.key));
        self.change_room(self.hosted().cloned(), |room| {
            for Applicant { key, name, attempt, .. } in answered {
                if is_yes {
                    room.remove_phone_of(&name);
                    room.admit(key, &name, listed.contains_key(&name::key(&name)));
                } else {
                    room.turn_away(key, attempt);
                }
            }
        });
    }

    /// Puts a member into a Swiss that has rounds to come. In the other formats one more player
    /// changes the others' games, so that is for the organiser to decide.
    pub(crate) fn enter_late(&mut self, name: &str) {
        let Some(contest) = &self.contest else { return };
        let Format::Swiss { rounds } = contest.tournament().format() else { return };
        if contest.rounds.len() < rounds && contest.player_called(name).is_none() {
            _ = self.try_change(|tournament| tournament.add(name).map(drop));
        }
    }

    pub(crate) fn change_member(&mut self, key: Key, change: impl FnOnce(&mut Member)) {
        self.change_room(self.hosted().cloned(), |room| room.change_member(key, change));
    }

    /// The players' names or, before a tournament, the pasted ones.
    pub(crate) fn listed_names(&self) -> Vec<String> {
        match &self.contest {
            Some(contest) => {
                contest.tournament().players().iter().map(|one| one.name().into()).collect()
            }
            None => Roster::read(&self.entry().names).map_or(Vec::new(), |roster| roster.names),
        }
    }
}

fn refusal_of(hello: &Hello) -> Card {
    let name = hello.name.clone();
    if hello.is_listed { Card::Asked { name } } else { Card::NameTaken { name } }
}

fn by_key(names: impl IntoIterator<Item = String>) -> BTreeMap<String, String> {
    names.into_iter().map(|one| (name::key(&one), one)).collect()
}
