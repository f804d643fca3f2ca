//! Running a tournament: its rounds, its results, and changing to another.

use std::rc::Rc;

use baghchal_app::effect::Focus;
use baghchal_app::{self as game, club};
use baghchal_club::{GameId, Outcome, Presence, Tournament};

use crate::contest::SavedTournament;
use crate::entry::Entry;
use crate::shelf::Document;
use crate::state::Club;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Pair,
    /// Takes back the latest round, while it has no results.
    Unpair,
    /// Enters, corrects or clears a result.
    Enter(GameId, Option<Outcome>),
    ShowRound(usize),
    SetRounds(usize),
    /// Lists the tournament among the earlier ones, and offers its players for a new one.
    PutAway,
    /// Goes back to the tournament with this seed.
    Reopen(u32),
    /// Deletes the earlier tournament with this seed.
    Delete(u32),
    Restore(u32),
}

impl Club {
    pub(crate) fn update_desk(&mut self, message: Message) {
        match message {
            Message::Pair => {
                self.change(Tournament::pair);
                if self.problem.is_none() {
                    self.ask(club::Message::Focus(Focus::Screen));
                }
            }
            Message::Unpair => self.change(Tournament::unpair),
            Message::Enter(game, outcome) => self.change(|one| one.enter(game, outcome)),
            Message::SetRounds(rounds) => self.change(|one| one.set_rounds(rounds)),
            Message::ShowRound(number) => {
                let paired = self.contest.as_ref().map_or(0, |contest| contest.rounds.len());
                self.earlier_round =
                    if (1..paired).contains(&number) { Some(number) } else { None };
            }
            Message::PutAway => {
                self.offer_players_again();
                self.keep_open(None);
            }
            Message::Reopen(seed) => self.keep_open(Some(seed)),
            Message::Delete(seed) => self.delete(seed),
            Message::Restore(seed) => self.restore(seed),
        }
    }

    fn delete(&mut self, seed: u32) {
        let mut earlier = self.earlier_tournaments().into_iter();
        let Some(saved) = earlier.find(|one| one.tournament.seed() == seed).cloned() else {
            return;
        };
        self.ask(club::Message::Delete(saved.id()));
        self.deleted.retain(|one| one.tournament.seed() != seed);
        self.deleted.push(saved);
    }

    fn restore(&mut self, seed: u32) {
        let is_wanted = |one: &&Rc<SavedTournament>| one.tournament.seed() == seed;
        let deleted = self.deleted.iter().find(is_wanted).filter(|one| self.is_deleted(one));
        if let Some(saved) = deleted {
            self.keep_tournament(SavedTournament::clone(saved));
        }
    }

    fn offer_players_again(&mut self) {
        let Some(contest) = &self.contest else { return };
        let games = contest.tournament().games();
        let staying = self.people().into_iter().filter(|one| one.presence != Some(Presence::Left));
        let names: String = staying.map(|person| person.name + "\n").collect();
        self.keep_entry(Entry { names, games, ..Entry::default() });
        self.change_room(self.hosted().cloned(), |room| {
            for member in room.members.values_mut() {
                member.revise().is_pasted = true;
            }
        });
    }

    /// Puts away every tournament but the one with this seed.
    fn keep_open(&mut self, seed: Option<u32>) {
        let all: Vec<_> = self.tournaments.iter().cloned().collect();
        for saved in all {
            let is_put_away = Some(saved.tournament.seed()) != seed;
            if *saved.is_put_away.get() != is_put_away {
                let mut saved = SavedTournament::clone(&saved);
                *saved.is_put_away.revise() = is_put_away;
                self.keep_tournament(saved);
            }
        }
        self.send(game::Message::CloseDialog);
        self.ask(club::Message::Focus(Focus::Screen));
    }
}
