use serde::{Deserialize, Serialize};

use crate::knockout::Bracket;
use crate::results::Results;
use crate::revised::Revised;
use crate::round::{Draw, Schedule};
use crate::saved::{Unchecked, VERSION};
use crate::{Error, Format, Game, GameId, Games, Outcome, Player, PlayerId, Presence, Round};
use crate::{MAX_PLAYERS, MIN_PLAYERS, lot, name, round_robin, swiss};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tournament {
    pub(crate) version: u32,
    /// Narrow enough to pass unchanged through any program that reads JSON.
    pub(crate) seed: u32,
    pub(crate) format: Revised<Format>,
    pub(crate) games: Games,
    pub(crate) players: Vec<Player>,
    pub(crate) schedule: Revised<Schedule>,
    pub(crate) results: Results,
}

impl Tournament {
    /// The seed draws every lot. It also tells one tournament from another, so each needs its own.
    pub fn new(names: &[String], format: Format, games: Games, seed: u32) -> Result<Self, Error> {
        if names.len() < MIN_PLAYERS {
            return Err(Error::TooFewPlayers(names.len()));
        }
        if names.len() > MAX_PLAYERS {
            return Err(Error::TooManyPlayers(names.len()));
        }
        format.check(names.len(), 0)?;
        let mut tournament = Self {
            version: VERSION,
            seed,
            format: Revised::new(format),
            games,
            players: Vec::new(),
            schedule: Revised::default(),
            results: Results::default(),
        };
        for name in names {
            tournament.add(name)?;
        }
        Ok(tournament)
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn format(&self) -> Format {
        *self.format.get()
    }

    pub fn games(&self) -> Games {
        self.games
    }

    /// Everybody, in the order of entry.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    /// Makes a Swiss longer, or shorter down to the rounds that are already paired.
    pub fn set_rounds(&mut self, rounds: usize) -> Result<(), Error> {
        if !matches!(self.format(), Format::Swiss { .. }) {
            return Err(Error::NotSwiss);
        }
        let format = Format::Swiss { rounds };
        format.check(self.players.len(), self.draws().len())?;
        *self.format.revise() = format;
        Ok(())
    }

    /// Adds a player, who starts with no points in the next round. In a knockout they take the
    /// place of a bye in the first round, until the second is paired.
    pub fn add(&mut self, name: &str) -> Result<PlayerId, Error> {
        let name = self.free_name(name, None)?;
        if self.players.len() >= MAX_PLAYERS {
            return Err(Error::TooManyPlayers(self.players.len() + 1));
        }
        // The id comes from the name, so that somebody who is added in two tabs is one player.
        let mut id = PlayerId(lot::draw(self.seed, name::key(&name).chars().map(u32::from)));
        while self.player(id).is_some() {
            id.0 = id.0.wrapping_add(1);
        }
        if self.format() == Format::Knockout && !self.draws().is_empty() {
            if self.draws().len() > 1 || self.schedule.get().seeds.len().is_power_of_two() {
                return Err(Error::NoFreePlace);
            }
            let schedule = self.schedule.revise();
            schedule.seeds.push(id);
            schedule.draws[0].present.push(id);
        }
        self.players.push(Player {
            id,
            number: self.players.len(),
            name: Revised::new(name),
            presence: Revised::new(Presence::Playing),
        });
        Ok(id)
    }

    pub fn rename(&mut self, id: PlayerId, name: &str) -> Result<(), Error> {
        let name = self.free_name(name, Some(id))?;
        *self.player_mut(id)?.name.revise() = name;
        Ok(())
    }

    /// This bears on the rounds that are not yet paired.
    pub fn set_presence(&mut self, id: PlayerId, presence: Presence) -> Result<(), Error> {
        *self.player_mut(id)?.presence.revise() = presence;
        Ok(())
    }

    /// The rounds that have been paired.
    pub fn rounds(&self) -> Vec<Round> {
        self.rounds_of(self.schedule.get())
    }

    /// How many rounds its format takes with those who are in it.
    pub fn planned_rounds(&self) -> usize {
        let seeds = self.schedule.get().seeds.len();
        let staying = self.players.iter().filter(|player| player.presence() != Presence::Left);
        self.format().rounds(if seeds > 0 { seeds } else { staying.count() })
    }

    /// Pairs the next round, once every game so far has a result.
    pub fn pair(&mut self) -> Result<(), Error> {
        if let Some(round) = self.rounds().iter().find(|round| !round.is_complete()) {
            return Err(Error::Unfinished(round.number));
        }
        if self.is_fully_paired() {
            return Err(Error::Finished);
        }
        let number = self.draws().len() + 1;
        let attending = self.players.iter().filter(|player| player.attends(number));
        let present: Vec<PlayerId> = attending.map(Player::id).collect();
        let pairs = match self.format() {
            Format::Knockout => return self.pair_knockout(present),
            _ if present.len() < 2 => Vec::new(),
            Format::Swiss { .. } => swiss::pair(self, &present),
            Format::RoundRobin => round_robin::pair(self, &present),
        };
        if pairs.is_empty() {
            return Err(Error::TooFewPresent);
        }
        self.schedule.revise().draws.push(Draw { present, pairs });
        Ok(())
    }

    /// Takes back the last round while it has no results, as when somebody turns out to be away.
    pub fn unpair(&mut self) -> Result<(), Error> {
        let round = self.rounds().pop().ok_or(Error::NotStarted)?;
        if round.games().any(|game| game.outcome.is_some()) {
            return Err(Error::HasResults(round.number));
        }
        let schedule = self.schedule.revise();
        schedule.draws.pop();
        if schedule.draws.is_empty() {
            schedule.seeds.clear();
        }
        Ok(())
    }

    /// Enters, corrects or clears the result of a game in any round.
    ///
    /// In a Swiss or a round robin, the later pairings stay. In a knockout, a new winner takes the
    /// old one's place in the next round, and that pairing and those that depend on it are to be
    /// played again. Their results are [set aside](Self::set_aside), and count again if the
    /// correction is undone. The rest of the bracket is untouched.
    pub fn enter(&mut self, id: GameId, outcome: Option<Outcome>) -> Result<(), Error> {
        let game = self.game(id)?;
        if game.outcome != outcome || game.is_disputed || game.is_reported {
            self.results.enter(id, outcome);
        }
        Ok(())
    }

    /// Enters the result with which a game ended on its players' phones, unless the organiser has
    /// given one.
    pub fn report(&mut self, id: GameId, outcome: Outcome) -> Result<(), Error> {
        if self.game(id)?.takes_report(outcome) {
            self.results.report(id, outcome);
        }
        Ok(())
    }

    /// The games that have a result but are no longer in any round, after a correction in a
    /// knockout, or after two tabs paired a round differently. They count for nothing.
    pub fn set_aside(&self) -> Vec<Game> {
        let mut ids = self.results.ids();
        for game in self.rounds().iter().flat_map(Round::games) {
            ids.remove(&game.id);
        }
        let games = ids.into_iter().map(|id| self.results.game(id));
        games.filter(|game| game.outcome.is_some()).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.is_fully_paired() && self.rounds().iter().all(Round::is_complete)
    }

    pub(crate) fn draws(&self) -> &[Draw] {
        &self.schedule.get().draws
    }

    pub(crate) fn rounds_of(&self, schedule: &Schedule) -> Vec<Round> {
        if self.format() == Format::Knockout {
            return Bracket::new(self, schedule).rounds;
        }
        let draws = (1..).zip(&schedule.draws);
        draws.map(|(number, draw)| draw.round(number, self.games, &self.results)).collect()
    }

    fn is_fully_paired(&self) -> bool {
        let paired = self.draws().len();
        match self.format() {
            _ if paired == 0 => false,
            Format::Swiss { rounds } => paired >= rounds,
            Format::RoundRobin => round_robin::remaining(self).is_empty(),
            Format::Knockout => paired >= Format::Knockout.rounds(self.schedule.get().seeds.len()),
        }
    }

    fn pair_knockout(&mut self, present: Vec<PlayerId>) -> Result<(), Error> {
        let mut schedule = self.schedule.get().clone();
        if schedule.draws.is_empty() {
            let entered = self.players.iter().filter(|player| player.presence() != Presence::Left);
            schedule.seeds = entered.map(Player::id).collect();
            // Ids are drawn by lot.
            schedule.seeds.sort();
        }
        schedule.draws.push(Draw { present, pairs: Vec::new() });
        let bracket = Bracket::new(self, &schedule);
        let is_anybody_left = schedule.seeds.iter().any(|&id| bracket.is_still_in(id));
        let is_played = bracket.rounds.last().is_some_and(|round| !round.pairings.is_empty());
        if !is_anybody_left && !is_played {
            return Err(Error::TooFewPresent);
        }
        *self.schedule.revise() = schedule;
        Ok(())
    }

    fn game(&self, id: GameId) -> Result<Game, Error> {
        let rounds = self.rounds();
        let mut games = rounds.iter().flat_map(Round::games);
        games.find(|game| game.id == id).copied().ok_or(Error::UnknownGame)
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, Error> {
        self.players.iter_mut().find(|player| player.id == id).ok_or(Error::UnknownPlayer)
    }

    fn free_name(&self, text: &str, owner: Option<PlayerId>) -> Result<String, Error> {
        let name = name::checked(text)?;
        let key = name::key(&name);
        let mut others = self.players.iter().filter(|player| Some(player.id) != owner);
        if others.any(|player| name::key(player.name()) == key) {
            return Err(Error::SameName(name));
        }
        Ok(name)
    }
}
