//! The present round's games on phones. The organiser's page watches each, and so needs nobody's
//! word for a result.

use std::collections::BTreeMap;
use std::rc::Rc;

use baghchal::{Position, Side};
use baghchal_club::{GameId, Outcome, PlayerId, Round};
use baghchal_live::{Board, Ending, Fixture, Key, RoomRequest};

use crate::people::PersonId;
use crate::state::Club;

#[derive(Clone, Debug, PartialEq)]
pub struct LiveBoard {
    pub position: Position,
    /// One player says that they have won on time, and the other's phone has not agreed.
    pub(super) claimed_by: Option<Side>,
    outcome: Option<Outcome>,
}

impl Club {
    pub(super) fn watch_games(&mut self) {
        let fixtures = self.fixtures();
        let round = self.contest.as_ref().and_then(|contest| contest.rounds.last());
        // Any change has the relay list every game again, so one that has ended stays.
        let mut watched = Vec::new();
        for game in round.into_iter().flat_map(Round::games) {
            let Some(fixture) = fixtures.get(&game.id) else { continue };
            if game.outcome.is_none() || self.hosting.watched.contains(fixture) {
                watched.push(fixture.clone());
            }
        }
        let hosting = &mut self.hosting;
        let is_same_game = |id: &GameId| hosting.fixtures.get(id) == fixtures.get(id);
        Rc::make_mut(&mut hosting.boards).retain(|id, _| is_same_game(id));
        hosting.fixtures = fixtures.into();
        if *hosting.watched != watched {
            hosting.watched = watched.clone().into();
            self.ask_room(RoomRequest::Watch(watched));
        }
        self.enter_results();
    }

    pub(crate) fn take_board(&mut self, Board { fixture, round, is_settled }: Board) {
        let mut fixtures = self.hosting.fixtures.iter();
        let Some((&id, _)) = fixtures.find(|(_, known)| **known == fixture) else { return };
        let Some(round) = round else { return };
        let game = round.game(fixture.terms());
        let mut claimed_by = None;
        let outcome = match round.ending {
            None | Some(Ending::Aborted) => None,
            Some(Ending::OnBoard) => game.outcome().map(|outcome| won_by(outcome.winner())),
            Some(Ending::Agreed) => Some(Outcome::Draw),
            Some(Ending::OutOfTime(loser) | Ending::Abandoned(loser)) if !is_settled => {
                claimed_by = Some(loser.opponent());
                None
            }
            Some(Ending::Resigned(loser) | Ending::OutOfTime(loser) | Ending::Abandoned(loser)) => {
                Some(won_by(Some(loser.opponent())))
            }
        };
        let board = LiveBoard { position: game.position(), claimed_by, outcome };
        Rc::make_mut(&mut self.hosting.boards).insert(id, board);
        self.enter_results();
    }

    /// A game may also have ended while a result stood by mistake, which is now cleared.
    fn enter_results(&mut self) {
        let Some(contest) = self.contest.clone() else { return };
        for game in contest.rounds.last().into_iter().flat_map(Round::games) {
            let played = self.hosting.boards.get(&game.id).and_then(|board| board.outcome);
            if let Some(outcome) = played
                && game.takes_report(outcome)
            {
                _ = self.try_change(|tournament| tournament.report(game.id, outcome));
            }
        }
    }

    /// A game is on phones if both of its players have one.
    fn fixtures(&self) -> BTreeMap<GameId, Fixture> {
        let mut fixtures = BTreeMap::new();
        let (Some(contest), Some(room)) = (&self.contest, self.hosted()) else { return fixtures };
        let mut phones: BTreeMap<PlayerId, Key> = BTreeMap::new();
        for person in self.people() {
            if let (PersonId::Player(player), Some(key)) = (person.id, person.phone) {
                phones.insert(player, key);
            }
        }
        for game in contest.rounds.last().into_iter().flat_map(Round::games) {
            let id = game.id;
            let (Some(&goats), Some(&tigers)) = (phones.get(&id.goats), phones.get(&id.tigers))
            else {
                continue;
            };
            let kind = if id.is_decider { "decider" } else { "game" };
            let label =
                format!("{} {} {kind} {}", contest.tournament().seed(), id.round, game.replays);
            let fixture = Fixture { label, goats, tigers, clock: room.clock(), is_friendly: false };
            fixtures.insert(id, fixture);
        }
        fixtures
    }
}

fn won_by(winner: Option<Side>) -> Outcome {
    match winner {
        Some(Side::Goats) => Outcome::GoatsWin,
        Some(Side::Tigers) => Outcome::TigersWin,
        None => Outcome::Draw,
    }
}
