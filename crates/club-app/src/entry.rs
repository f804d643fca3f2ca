//! Entering the players of a new tournament, and choosing how they play.

use std::collections::BTreeSet;

use baghchal_app::effect::Focus;
use baghchal_app::time::Time;
use baghchal_app::{self as game, club};
use baghchal_club::{Error, Format, Games, MIN_PLAYERS, Revised, Roster, Tournament, name};
use baghchal_live::Key;
use serde::{Deserialize, Serialize};

use crate::contest::SavedTournament;
use crate::shelf::Document;
use crate::state::{Club, Dialog};

/// The form for a new tournament. It is saved as it is typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// As they were pasted.
    pub names: String,
    /// Here and below, `None` follows the suggestion as the list grows.
    pub kind: Option<Kind>,
    /// Of a Swiss.
    pub rounds: Option<usize>,
    pub games: Games,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Swiss,
    RoundRobin,
    Knockout,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Swiss, Self::RoundRobin, Self::Knockout];

    pub fn of(format: Format) -> Self {
        match format {
            Format::Swiss { .. } => Self::Swiss,
            Format::RoundRobin => Self::RoundRobin,
            Format::Knockout => Self::Knockout,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    SetNames(String),
    SetKind(Kind),
    SetRounds(usize),
    SetGames(Games),
    /// Begins the tournament and pairs its first round, unless two players have one name.
    Start,
    /// Changes one of the names that are being asked about, by its place in the list.
    Rename(usize, String),
    /// The names that are being asked about are one player, listed more than once.
    KeepOne,
    /// They are different players, under the names that they have been given.
    KeepAll,
}

/// A question about one name that is on the list more than once.
#[derive(Clone, Debug, PartialEq)]
pub struct Namesakes {
    pub name: String,
    pub entrants: Vec<Entrant>,
    /// Where among them the name stood.
    pub places: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: String,
    /// Of one who has joined the room, and is not among the pasted names.
    pub phone: Option<Key>,
}

impl Document for Entry {
    const KIND: &str = "entry";

    fn id(&self) -> String {
        Self::KIND.into()
    }

    fn merge(&mut self, other: &Self) -> bool {
        let known: BTreeSet<&str> = self.names.lines().collect();
        let more = other.names.lines().filter(|line| !known.contains(line));
        self.names = self.names.lines().chain(more).collect::<Vec<&str>>().join("\n");
        true
    }
}

impl Entry {
    /// The organiser's choice, with no more rounds than so many can play without meeting again.
    pub fn format_for(&self, players: usize) -> Format {
        let players = players.max(MIN_PLAYERS);
        match (self.kind.unwrap_or(Kind::of(Format::suggested(players))), self.rounds) {
            (Kind::Swiss, Some(rounds)) => {
                Format::Swiss { rounds: rounds.clamp(1, Format::RoundRobin.rounds(players)) }
            }
            (Kind::Swiss, None) => Format::swiss(players),
            (Kind::RoundRobin, _) => Format::RoundRobin,
            (Kind::Knockout, _) => Format::Knockout,
        }
    }
}

impl Club {
    pub fn entry(&self) -> Entry {
        self.entries.iter().next().map(|entry| Entry::clone(entry)).unwrap_or_default()
    }

    /// The pasted names, and then those of the room's other members.
    pub fn entrants(&self) -> Result<Roster, Error> {
        let mut roster = Roster::read(&self.entry().names)?;
        roster.names.extend(self.joined().into_iter().map(|entrant| entrant.name));
        Ok(roster)
    }

    /// The members who are not in the tournament or, before one, whose line has been deleted.
    pub fn members_left_out(&self) -> Vec<String> {
        let Some(room) = self.hosted() else { return Vec::new() };
        let listed: BTreeSet<String> =
            self.listed_names().iter().map(|one| name::key(one)).collect();
        let mut members = room.members();
        members.retain(|(_, one)| one.is_pasted || self.contest.is_some());
        members.retain(|(_, one)| !listed.contains(&name::key(&one.name)));
        members.into_iter().map(|(_, one)| one.name.clone()).collect()
    }

    fn joined(&self) -> Vec<Entrant> {
        let members = self.hosted().map(|room| room.members()).unwrap_or_default();
        let others = members.into_iter().filter(|(_, member)| !member.is_pasted);
        others.map(|(key, one)| Entrant { name: one.name.clone(), phone: Some(key) }).collect()
    }

    pub(crate) fn keep_entry(&mut self, entry: Entry) {
        let item = self.entries.put(entry);
        self.keep(item);
    }

    pub(crate) fn update_entry(&mut self, message: Message, now: Time) {
        let entry = self.entry();
        match (message, &mut self.dialog) {
            (Message::SetNames(names), _) => self.keep_entry(Entry { names, ..entry }),
            (Message::SetKind(kind), _) => self.keep_entry(Entry { kind: Some(kind), ..entry }),
            (Message::SetRounds(rounds), _) => {
                self.keep_entry(Entry { rounds: Some(rounds), ..entry })
            }
            (Message::SetGames(games), _) => self.keep_entry(Entry { games, ..entry }),
            (Message::Start, _) => match Roster::read(&entry.names) {
                Ok(roster) => {
                    let pasted = roster.names.into_iter().map(|name| Entrant { name, phone: None });
                    self.start(pasted.chain(self.joined()).collect(), now);
                }
                Err(error) => self.problem = Some(error),
            },
            (Message::Rename(place, name), Some(Dialog::Namesakes(question))) => {
                if let Some(entrant) = question.entrants.get_mut(place) {
                    entrant.name = name;
                }
            }
            (Message::KeepOne, Some(Dialog::Namesakes(question))) => {
                let mut entrants = question.entrants.clone();
                for &place in question.places[1..].iter().rev() {
                    entrants.remove(place);
                }
                self.start(entrants, now);
            }
            (Message::KeepAll, Some(Dialog::Namesakes(question))) => {
                let entrants = question.entrants.clone();
                self.start(entrants, now);
            }
            (Message::Rename(..) | Message::KeepOne | Message::KeepAll, _) => {}
        }
    }

    fn start(&mut self, entrants: Vec<Entrant>, now: Time) {
        // Another tab may have begun one meanwhile.
        if self.contest.is_some() {
            return self.send(game::Message::CloseDialog);
        }
        let names: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        if let Some(places) = name::namesakes(names.iter().map(String::as_str)).into_iter().next() {
            return self.open(Dialog::Namesakes(Namesakes::about(entrants, places)));
        }
        let entry = self.entry();
        let format = entry.format_for(names.len());
        let paired = Tournament::new(&names, format, entry.games, self.chance.u32(..))
            .and_then(|mut tournament| tournament.pair().map(|()| tournament));
        match paired {
            Ok(tournament) => {
                self.rename_members(&entrants, &tournament);
                let is_put_away = Revised::new(false);
                self.keep_tournament(SavedTournament {
                    started_at: now.ms,
                    is_put_away,
                    tournament,
                });
                self.send(game::Message::CloseDialog);
                self.ask(club::Message::Focus(Focus::Screen));
            }
            Err(error) => self.problem = Some(error),
        }
    }

    /// A phone stays with its player under the name that the question about namesakes gave them.
    fn rename_members(&mut self, entrants: &[Entrant], tournament: &Tournament) {
        for (entrant, player) in entrants.iter().zip(tournament.players()) {
            let Some(key) = entrant.phone else { continue };
            let member = self.hosted().and_then(|room| room.member(key));
            if member.is_some_and(|member| member.name != player.name()) {
                self.change_member(key, |member| member.name = player.name().into());
            }
        }
    }
}

impl Namesakes {
    /// All but the first get a number, which will do if the organiser has nothing better.
    fn about(mut entrants: Vec<Entrant>, places: Vec<usize>) -> Self {
        for (number, &place) in (1..).zip(&places).skip(1) {
            entrants[place].name += &format!(" ({number})");
        }
        Self { name: entrants[places[0]].name.clone(), entrants, places }
    }
}
