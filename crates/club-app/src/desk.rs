//! Running a tournament: its rounds, its results, and changing to another.

use baghchal_app::effect::Focus;
use baghchal_app::{self as game, club};
use baghchal_club::{GameId, Outcome, Presence, Tournament};

use crate::contest::SavedTournament;
use crate::entry::Entry;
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
        }
    }

    fn offer_players_again(&mut self) {
        let Some(contest) = &self.contest else { return };
        let tournament = contest.tournament();
        let staying = tournament.players().iter().filter(|one| one.presence() != Presence::Left);
        let names: String = staying.map(|player| format!("{}\n", player.name())).collect();
        self.keep_entry(Entry { names, games: tournament.games(), ..Entry::default() });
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
