//! The club's list: a tournament's players and a room's members, who are one by their name.

use std::collections::BTreeMap;

use baghchal_club::{Error, PlayerId, Presence, Roster, name};
use baghchal_live::Key;

use crate::entry::Entry;
use crate::state::{Club, Dialog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonId {
    Player(PlayerId),
    /// A member who is in no tournament.
    Member(Key),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// `None` for somebody who is in no tournament.
    pub presence: Option<Presence>,
    pub phone: Option<Key>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Somebody has come late.
    Add(String),
    Rename(PersonId, String),
    SetPresence(PlayerId, Presence),
    /// They leave the room, and any tournament. Their results stay.
    Remove(PersonId),
    /// They play on at a wooden board, or join again with another phone.
    RemovePhone(Key),
    /// Undoes the removal of a phone.
    Readmit(Key),
}

impl Club {
    /// The players in their order, and then the other members in theirs.
    pub fn people(&self) -> Vec<Person> {
        let mut members = self.hosted().map(|room| room.members()).unwrap_or_default();
        let mut phones: BTreeMap<String, Key> =
            members.iter().map(|(key, member)| (name::key(&member.name), *key)).collect();
        let mut people = Vec::new();
        for player in self.contest.iter().flat_map(|contest| contest.tournament().players()) {
            people.push(Person {
                id: PersonId::Player(player.id()),
                name: player.name().into(),
                presence: Some(player.presence()),
                phone: phones.remove(&name::key(player.name())),
            });
        }
        members.retain(|(key, _)| people.iter().all(|person| person.phone != Some(*key)));
        people.extend(members.into_iter().map(|(key, member)| Person {
            id: PersonId::Member(key),
            name: member.name.clone(),
            presence: None,
            phone: Some(key),
        }));
        people
    }

    pub fn person(&self, id: PersonId) -> Option<Person> {
        self.people().into_iter().find(|person| person.id == id)
    }

    pub(crate) fn update_people(&mut self, message: Message) {
        let outcome = match message {
            Message::Add(name) => self.try_change(|one| one.add(&name).map(drop)),
            Message::SetPresence(id, presence) => {
                self.try_change(|one| one.set_presence(id, presence))
            }
            Message::Rename(id, name) => self.rename(id, &name).map(|()| self.open(Dialog::People)),
            Message::Remove(id) => self.remove(id).map(|()| self.open(Dialog::People)),
            Message::RemovePhone(key) => {
                self.change_member(key, |member| member.is_removed = true);
                Ok(())
            }
            Message::Readmit(key) => self.readmit(key),
        };
        self.problem = outcome.err();
    }

    fn rename(&mut self, id: PersonId, text: &str) -> Result<(), Error> {
        let new = name::checked(text)?;
        let person = self.person(id).ok_or(Error::UnknownPlayer)?;
        let is_other_name = name::key(&new) != name::key(&person.name);
        if is_other_name && self.people().iter().any(|other| name::are_same(&other.name, &new)) {
            return Err(Error::SameName(new));
        }
        match id {
            PersonId::Player(player) => self.try_change(|one| one.rename(player, &new))?,
            PersonId::Member(_) => self.rename_entrant(&person.name, &new),
        }
        if let Some(key) = person.phone {
            self.change_member(key, |member| member.name = new);
        }
        Ok(())
    }

    /// A member who is among the pasted names would otherwise be entered under both.
    fn rename_entrant(&mut self, old: &str, new: &str) {
        let entry = self.entry();
        let Ok(Roster { mut names, .. }) = Roster::read(&entry.names) else { return };
        let Some(pasted) = names.iter_mut().find(|pasted| name::are_same(pasted, old)) else {
            return;
        };
        *pasted = new.into();
        self.keep_entry(Entry { names: names.join("\n"), ..entry });
    }

    fn remove(&mut self, id: PersonId) -> Result<(), Error> {
        let person = self.person(id).ok_or(Error::UnknownPlayer)?;
        if let PersonId::Player(player) = id {
            self.try_change(|one| one.set_presence(player, Presence::Left))?;
        }
        if let Some(key) = person.phone {
            self.change_member(key, |member| member.is_removed = true);
        }
        Ok(())
    }

    fn readmit(&mut self, key: Key) -> Result<(), Error> {
        let room = self.hosted().ok_or(Error::UnknownPlayer)?;
        let name = room.member(key).ok_or(Error::UnknownPlayer)?.name.clone();
        if room.has_member_called(&name) {
            return Err(Error::SameName(name));
        }
        self.change_member(key, |member| member.is_removed = false);
        self.enter_late(&name);
        Ok(())
    }
}
