//! Entering the players of a new tournament, and choosing how they play.

use std::collections::BTreeSet;

use baghchal_app::effect::Focus;
use baghchal_app::time::Time;
use baghchal_app::{self as game, club};
use baghchal_club::{Error, Format, Games, MIN_PLAYERS, Revised, Roster, Tournament, name};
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
    /// The whole list.
    pub names: Vec<String>,
    /// Where in it the name stood.
    pub places: Vec<usize>,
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

    /// The pasted names, and then those of the room's members who are not among them.
    pub fn entrants(&self) -> Result<Roster, Error> {
        let mut roster = Roster::read(&self.entry().names)?;
        let pasted: BTreeSet<String> = roster.names.iter().map(|one| name::key(one)).collect();
        let members = self.hosted().map(|room| room.members()).unwrap_or_default();
        let names = members.into_iter().map(|(_, member)| member.name.clone());
        roster.names.extend(names.filter(|one| !pasted.contains(&name::key(one))));
        Ok(roster)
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
            (Message::Start, _) => match self.entrants() {
                Ok(roster) => self.start(roster.names, now),
                Err(error) => self.problem = Some(error),
            },
            (Message::Rename(place, name), Some(Dialog::Namesakes(question))) => {
                if let Some(old) = question.names.get_mut(place) {
                    *old = name;
                }
            }
            (Message::KeepOne, Some(Dialog::Namesakes(question))) => {
                let mut names = question.names.clone();
                for &place in question.places[1..].iter().rev() {
                    names.remove(place);
                }
                self.start(names, now);
            }
            (Message::KeepAll, Some(Dialog::Namesakes(question))) => {
                let names = question.names.clone();
                self.start(names, now);
            }
            (Message::Rename(..) | Message::KeepOne | Message::KeepAll, _) => {}
        }
    }

    fn start(&mut self, names: Vec<String>, now: Time) {
        // Another tab may have begun one meanwhile.
        if self.contest.is_some() {
            return self.send(game::Message::CloseDialog);
        }
        if let Some(places) = name::namesakes(names.iter().map(String::as_str)).into_iter().next() {
            return self.open(Dialog::Namesakes(Namesakes::about(names, places)));
        }
        let entry = self.entry();
        let format = entry.format_for(names.len());
        let paired = Tournament::new(&names, format, entry.games, self.chance.u32(..))
            .and_then(|mut tournament| tournament.pair().map(|()| tournament));
        match paired {
            Ok(tournament) => {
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
}

impl Namesakes {
    /// All but the first get a number, which will do if the organiser has nothing better.
    fn about(mut names: Vec<String>, places: Vec<usize>) -> Self {
        for (number, &place) in (1..).zip(&places).skip(1) {
            names[place] += &format!(" ({number})");
        }
        Self { name: names[places[0]].clone(), names, places }
    }
}
