//! What the organiser keeps of a room.

use std::collections::BTreeMap;

use baghchal_club::{Revised, name};
use baghchal_live::{Clock, Key};
use serde::{Deserialize, Serialize};

use crate::shelf::Document;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    /// The organiser's public key.
    pub(crate) key: Key,
    /// The room's token with the organiser's private key.
    pub(crate) seat: String,
    /// Rooms count from 1.
    pub(crate) number: usize,
    pub(crate) is_open: Revised<bool>,
    /// Of the tournament's games on phones.
    pub(crate) clock: Revised<Option<Clock>>,
    pub(crate) members: BTreeMap<Key, Revised<Member>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Member {
    /// Their place in the order of joining.
    pub(crate) number: usize,
    pub name: String,
    pub is_removed: bool,
}

impl Document for SavedRoom {
    const KIND: &str = "room ";

    fn id(&self) -> String {
        format!("{}{}", Self::KIND, self.key)
    }

    fn merge(&mut self, other: &Self) -> bool {
        self.is_open.merge(&other.is_open);
        self.clock.merge(&other.clock);
        for (key, member) in &other.members {
            self.members.entry(*key).or_insert_with(|| member.clone()).merge(member);
        }
        true
    }
}

impl SavedRoom {
    pub fn clock(&self) -> Option<Clock> {
        *self.clock.get()
    }

    /// In the order in which they joined.
    pub fn members(&self) -> Vec<(Key, &Member)> {
        self.those(false)
    }

    pub fn removed(&self) -> Vec<(Key, &Member)> {
        self.those(true)
    }

    /// Also one who has been removed.
    pub(crate) fn member(&self, key: Key) -> Option<&Member> {
        self.members.get(&key).map(Revised::get)
    }

    pub(crate) fn has_member_called(&self, wanted: &str) -> bool {
        self.members().iter().any(|(_, member)| name::are_same(&member.name, wanted))
    }

    fn those(&self, are_removed: bool) -> Vec<(Key, &Member)> {
        let all = self.members.iter().map(|(&key, member)| (key, member.get()));
        let mut those: Vec<_> =
            all.filter(|(_, member)| member.is_removed == are_removed).collect();
        those.sort_by_key(|(_, member)| member.number);
        those
    }
}
