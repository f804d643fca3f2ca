//! The club's list: a tournament's players and a room's members, who are one by their name.

use std::collections::{BTreeMap, BTreeSet};

use baghchal_club::{Error, Player, PlayerId, Presence, Roster, name};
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
    /// Undoes the removal of a phone. Any other phone under that name makes way.
    Readmit(Key),
    /// Somebody with a phone is on the list twice, and stays under this other name.
    SameAs(PersonId, String),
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

    /// Those on the list whom a phone could belong to.
    pub fn names_without_phone(&self) -> Vec<String> {
        let is_taken = |one: &Person| one.phone.is_some() || one.presence == Some(Presence::Left);
        let taken = self.people().into_iter().filter(is_taken);
        let taken: BTreeSet<String> = taken.map(|person| name::key(&person.name)).collect();
        let mut names = self.listed_names();
        names.retain(|one| !taken.contains(&name::key(one)));
        names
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
            Message::SameAs(id, name) => self.unite(id, name).map(|()| self.open(Dialog::People)),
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
            PersonId::Member(_) => self.change_pasted(&person, Some(&new)),
        }
        // A phone that was removed may be let back in, and must then still be this person's.
        self.change_room(self.hosted().cloned(), |room| {
            for member in room.members.values_mut() {
                if name::are_same(&member.get().name, &person.name) {
                    member.revise().name.clone_from(&new);
                }
            }
        });
        Ok(())
    }

    /// Keeps the pasted names in step with a member, who is taken out of them by `None`.
    fn change_pasted(&mut self, person: &Person, new: Option<&str>) {
        let member = self.hosted().and_then(|room| room.member(person.phone?));
        if self.contest.is_some() || !member.is_some_and(|member| member.is_pasted) {
            return;
        }
        let entry = self.entry();
        let Ok(Roster { mut names, .. }) = Roster::read(&entry.names) else { return };
        if let Some(place) = names.iter().position(|one| name::are_same(one, &person.name)) {
            names.splice(place..=place, new.map(String::from));
            self.keep_entry(Entry { names: names.join("\n"), ..entry });
        }
    }

    fn remove(&mut self, id: PersonId) -> Result<(), Error> {
        if let Some(key) = self.strike_off(id)?.phone {
            self.change_member(key, |member| member.is_removed = true);
        }
        Ok(())
    }

    fn unite(&mut self, id: PersonId, name: String) -> Result<(), Error> {
        let key = self.person(id).and_then(|person| person.phone).ok_or(Error::UnknownPlayer)?;
        if !self.names_without_phone().contains(&name) {
            return Err(Error::UnknownPlayer);
        }
        self.strike_off(id)?;
        self.change_member(key, |member| {
            member.name = name;
            member.is_pasted = true;
        });
        Ok(())
    }

    /// Takes somebody out of the rounds that are yet to be paired.
    fn strike_off(&mut self, id: PersonId) -> Result<Person, Error> {
        let person = self.person(id).ok_or(Error::UnknownPlayer)?;
        match id {
            PersonId::Player(player) => {
                self.try_change(|one| one.set_presence(player, Presence::Left))?;
            }
            PersonId::Member(_) => self.change_pasted(&person, None),
        }
        Ok(person)
    }

    fn readmit(&mut self, key: Key) -> Result<(), Error> {
        let room = self.hosted().ok_or(Error::UnknownPlayer)?;
        let name = room.member(key).ok_or(Error::UnknownPlayer)?.name.clone();
        let is_pasted = self.listed_names().iter().any(|listed| name::are_same(listed, &name));
        self.change_room(self.hosted().cloned(), |room| {
            room.remove_phone_of(&name);
            room.change_member(key, |member| {
                member.is_removed = false;
                member.is_pasted &= is_pasted;
            });
        });
        let player = self.contest.as_ref().and_then(|contest| contest.player_called(&name));
        if let Some(id) = player.filter(|one| one.presence() == Presence::Left).map(Player::id) {
            return self.try_change(|one| one.set_presence(id, Presence::Playing));
        }
        self.enter_late(&name);
        Ok(())
    }
}
