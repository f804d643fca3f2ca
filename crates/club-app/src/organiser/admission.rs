//! Who comes onto the list.

use std::collections::{BTreeMap, BTreeSet};

use baghchal_club::{MAX_PLAYERS, Revised, Roster, name};
use baghchal_live::Key;

use super::saved::{Member, SavedRoom};
use crate::posts::Card;
use crate::state::Club;

impl Club {
    /// Admits everybody who has given a free name. Returns the cards of the others.
    pub(super) fn admit_newcomers(&mut self) -> BTreeMap<Key, Card> {
        let mut refused = BTreeMap::new();
        let Some(room) = self.hosted() else { return refused };
        let mut room = SavedRoom::clone(room);
        let mut phones: BTreeSet<String> =
            room.members().iter().map(|(_, member)| name::key(&member.name)).collect();
        let listed = self.listed_names();
        let mut admitted = Vec::new();
        for (&key, hello) in self.room.hellos.iter() {
            if room.member(key).is_some() {
                continue;
            }
            let Ok(given) = name::checked(&hello.name) else { continue };
            let name_key = name::key(&given);
            let has_phone = phones.contains(&name_key);
            let spelling = listed.get(&name_key);
            if has_phone || (spelling.is_some() && !hello.is_listed) {
                refused.insert(key, Card::NameTaken { name: hello.name.clone(), has_phone });
            } else if phones.len() >= MAX_PLAYERS {
                refused.insert(key, Card::Full);
            } else {
                let name = spelling.cloned().unwrap_or(given);
                let number = room.members.len();
                admitted.push(name.clone());
                phones.insert(name_key);
                room.members.insert(key, Revised::new(Member { number, name, is_removed: false }));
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

    /// Puts a member into the tournament under way. One for whom it has no place can still play
    /// the other members.
    pub(crate) fn enter_late(&mut self, name: &str) {
        let Some(contest) = &self.contest else { return };
        if contest.podium.is_none() && contest.player_called(name).is_none() {
            _ = self.try_change(|tournament| tournament.add(name).map(drop));
        }
    }

    pub(crate) fn change_member(&mut self, key: Key, change: impl FnOnce(&mut Member)) {
        self.change_room(self.hosted().cloned(), |room| {
            if let Some(member) = room.members.get_mut(&key) {
                change(member.revise());
            }
        });
    }

    /// The players' names or, before a tournament, the pasted ones, by their keys.
    fn listed_names(&self) -> BTreeMap<String, String> {
        let names = match &self.contest {
            Some(contest) => {
                contest.tournament().players().iter().map(|one| one.name().into()).collect()
            }
            None => Roster::read(&self.entry().names).map_or(Vec::new(), |roster| roster.names),
        };
        names.into_iter().map(|listed| (name::key(&listed), listed)).collect()
    }
}
