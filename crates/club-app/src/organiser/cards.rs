//! What the organiser tells each phone.

use std::collections::BTreeMap;

use baghchal_club::{PlayerId, Round};
use baghchal_live::Key;

use crate::contest::Contest;
use crate::people::PersonId;
use crate::posts::{Card, Membership, Part, Progress, Sign};
use crate::state::Club;

impl Club {
    /// `cards` are those of the phones that were not admitted.
    pub(super) fn post_cards(&mut self, mut cards: BTreeMap<Key, Card>) {
        let removed = self.hosted().map(|room| room.removed()).unwrap_or_default();
        cards.extend(removed.into_iter().map(|(key, _)| (key, Card::Removed)));
        let left_out = self.members_left_out();
        for person in self.people() {
            let Some(key) = person.phone else { continue };
            let progress = match (person.id, &self.contest) {
                (PersonId::Player(player), Some(contest)) => self.progress_of(player, contest),
                _ => None,
            };
            let is_left_out = left_out.contains(&person.name);
            let membership = Membership { name: person.name, progress, is_left_out };
            cards.insert(key, Card::Member(membership));
        }
        let post =
            |(key, card): (Key, Card)| (key.to_string(), serde_json::json!(card).to_string());
        self.post(cards.into_iter().map(post).chain([sign(false)]).collect());
    }

    pub(super) fn post_closure(&mut self) {
        self.post(BTreeMap::from([sign(true)]));
    }

    fn progress_of(&self, player: PlayerId, contest: &Contest) -> Option<Progress> {
        let round = contest.rounds.last()?;
        let standing = contest.standings.iter().find(|standing| standing.player == player)?;
        Some(Progress {
            tournament: contest.tournament().seed(),
            round: round.number,
            points: standing.points,
            place: if round.is_complete() { Some(standing.place) } else { None },
            part: self.part_of(player, round, contest),
        })
    }

    fn part_of(&self, player: PlayerId, round: &Round, contest: &Contest) -> Part {
        if contest.podium.is_some() {
            return Part::Finished;
        }
        if round.byes.contains(&player) {
            return Part::Bye;
        }
        let mut boards = (1..).zip(&round.pairings);
        let Some((board, pairing)) = boards.find(|(_, pairing)| pairing.players.contains(&player))
        else {
            return Part::Waits;
        };
        let to_play = || pairing.games.iter().filter(|game| game.outcome.is_none());
        let Some(next) = to_play().next() else { return Part::Waits };
        let has_goats = next.id.goats == player;
        let opponent = if has_goats { next.id.tigers } else { next.id.goats };
        let fixtures = to_play().filter_map(|game| self.hosting.fixtures.get(&game.id));
        Part::Plays {
            board,
            opponent: contest.name(opponent).into(),
            has_goats,
            fixtures: fixtures.cloned().collect(),
        }
    }
}

fn sign(is_closed: bool) -> (String, String) {
    (String::new(), serde_json::json!(Sign { is_closed }).to_string())
}
