use crate::revised::Revised;
use crate::round::Schedule;
use crate::saved::MAX_STORED_PLAYERS;
use crate::{Error, Player, Round, Tournament};

impl Tournament {
    /// Takes in another tab's copy. Both tabs come to the same tournament, with every player and
    /// every result of each.
    ///
    /// If they paired a round differently, the rounds with more results stand, and the results of
    /// other pairings are [set aside](Self::set_aside). If they entered different results for a
    /// game, the one that was corrected more often stands, or else the game
    /// [is disputed](crate::Game::is_disputed).
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        let is_same_format =
            std::mem::discriminant(&self.format()) == std::mem::discriminant(&other.format());
        if self.seed != other.seed || self.games != other.games || !is_same_format {
            return Err(Error::OtherTournament);
        }
        let players = merged_players(&self.players, &other.players);
        if players.len() > MAX_STORED_PLAYERS {
            return Err(Error::TooManyPlayers(players.len()));
        }
        self.players = players;
        self.format.merge(&other.format);
        self.results.merge(&other.results);

        let ours = (self.results_in(&self.schedule), &self.schedule);
        let theirs = (self.results_in(&other.schedule), &other.schedule);
        self.schedule = ours.max(theirs).1.clone();
        Ok(())
    }

    fn results_in(&self, schedule: &Revised<Schedule>) -> usize {
        let rounds = self.rounds_of(schedule.get());
        rounds.iter().flat_map(Round::games).filter(|game| game.outcome.is_some()).count()
    }
}

fn merged_players(ours: &[Player], theirs: &[Player]) -> Vec<Player> {
    let mut players = ours.to_vec();
    for other in theirs {
        match players.iter_mut().find(|player| player.id == other.id) {
            Some(player) => {
                player.number = player.number.min(other.number);
                player.name.merge(&other.name);
                player.presence.merge(&other.presence);
            }
            None => players.push(other.clone()),
        }
    }
    players.sort_by_key(|player| (player.number, player.id));
    players
}
