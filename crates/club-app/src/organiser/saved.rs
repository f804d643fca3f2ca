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
    /// The last attempt of each phone that the organiser has said no to.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) turned_away: BTreeMap<Key, u32>,
    /// The site's address that the organiser has chosen for the code, where it has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) address: Option<Revised<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Member {
    /// Their place in the order of joining.
    pub(crate) number: usize,
    pub name: String,
    pub is_removed: bool,
    /// They have a line among the pasted names, which alone then says whether they play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_pasted: bool,
}

impl Document for SavedRoom {
    const KIND: &str = "room ";

    fn id(&self) -> String {
        format!("{}{}", Self::KIND, self.key)
    }

    fn merge(&mut self, other: &Self) -> bool {
        self.is_open.merge(&other.is_open);
        self.clock.merge(&other.clock);
        self.address = self.address.take().max(other.address.clone());
        for (key, member) in &other.members {
            self.members.entry(*key).or_insert_with(|| member.clone()).merge(member);
        }
        for (&key, &attempt) in &other.turned_away {
            self.turn_away(key, attempt);
        }
        true
    }
}

impl SavedRoom {
    pub fn clock(&self) -> Option<Clock> {
        *self.clock.get()
    }

    pub fn address(&self) -> Option<&str> {
        Some(self.address.as_ref()?.get())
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

    pub fn phone_of(&self, wanted: &str) -> Option<Key> {
        let mut members = self.members().into_iter();
        members.find(|(_, member)| name::are_same(&member.name, wanted)).map(|(key, _)| key)
    }

    pub(crate) fn admit(&mut self, key: Key, name: &str, is_pasted: bool) {
        let number = self.members.len();
        let member = Member { number, name: name.into(), is_removed: false, is_pasted };
        self.members.insert(key, Revised::new(member));
    }

    pub(crate) fn turn_away(&mut self, key: Key, attempt: u32) {
        let last = self.turned_away.entry(key).or_default();
        *last = attempt.max(*last);
    }

    /// Frees a name for another phone.
    pub(crate) fn remove_phone_of(&mut self, name: &str) {
        if let Some(key) = self.phone_of(name) {
            self.change_member(key, |member| member.is_removed = true);
        }
    }

    pub(crate) fn change_member(&mut self, key: Key, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.get_mut(&key) {
            change(member.revise());
        }
    }

    fn those(&self, are_removed: bool) -> Vec<(Key, &Member)> {
        let all = self.members.iter().map(|(&key, member)| (key, member.get()));
        let mut those: Vec<_> =
            all.filter(|(_, member)| member.is_removed == are_removed).collect();
        those.sort_by_key(|(_, member)| member.number);
        those
    }
}
