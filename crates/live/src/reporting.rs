//! The part of a report that follows from the events and the time.

use crate::event::{Action, Key};
use crate::limits::LIFETIME_MS;
use crate::line::Line;
use crate::marks::Mark;
use crate::report::{Ending, Player, Report, Round, Stage};
use crate::request::Offer;
use crate::standing::Standing;
use crate::terms::Terms;
use crate::view::View;

impl View<'_> {
    /// Leaves the links, the connection, presence and what is saved to the caller.
    pub fn report(&self) -> Report {
        let (stage, terms) = match self.standing {
            Standing::Unknown => (Stage::Looking, Terms::default()),
            Standing::Inviting { terms, .. } => (Stage::Waiting, *terms),
            Standing::Cancelled(terms) => (Stage::Cancelled, *terms),
            Standing::Provisional(line) | Standing::Admitted(line) => (Stage::Playing, line.terms),
        };
        let (near, far) = self.players();
        Report {
            role: self.role(),
            stage,
            terms,
            rounds: self.standing.line().map_or(Vec::new(), |line| rounds(line, near)),
            near: self.describe(near),
            far: far.map(|far| self.describe(far)).unwrap_or_default(),
            can_move: self.can_move(),
            can_offer: Offer::ALL.into_iter().filter(|&offer| self.can_offer(offer)).collect(),
            can_claim_flag: self.can_claim_flag(),
            unsent: self.unsent,
            is_settled: self.is_settled(),
            ..Report::default()
        }
    }

    fn describe(&self, key: Key) -> Player {
        let name = self.name_of(key).map_or("", |(_, name)| name).to_owned();
        let Some(line) = self.standing.line() else { return Player { name, ..Player::default() } };
        let side = line.side(key);
        let running_for = self.elapsed_ms(line).filter(|_| line.round.mover() == Some(side));
        let remaining_ms = match line.round.ending {
            Some(Ending::OutOfTime(loser)) if loser == side => 0,
            _ => u64::from(line.round.remaining_ms(side)).saturating_sub(running_for.unwrap_or(0)) as u32,
        };
        let rounds = line.earlier.iter().chain([&line.round]);
        let greeting = self.greeting_of(line, key);
        Player {
            name,
            is_present: false,
            wins: rounds.filter(|round| round.winner() == Some(line.side_in(round, key))).count() as u32,
            remaining_ms,
            is_running: running_for.is_some(),
            offer: self.open_offer(line, key),
            declined: self.declined_offer(line, key),
            greeting: greeting.and_then(|(_, greeting, is_recent)| is_recent.then_some(greeting)),
            greetings: greeting.map_or(0, |(number, ..)| number),
        }
    }

    fn is_settled(&self) -> bool {
        let line = match self.standing {
            Standing::Cancelled(_) => return self.unsent == 0,
            Standing::Admitted(line) if line.round.ending.is_some() => line,
            _ => return false,
        };
        let Some(last) = self.log.get(line.head()) else { return false };
        let is_confirmed = self.log.has(last.id, line.other(last.body.author), &Action::Confirm);
        let is_on_offer = [line.host, line.guest].into_iter().any(|player| self.open_offer(line, player).is_some());
        // A player who has left for good will never confirm, nor answer an offer.
        let own_events = self.log.after(last.id).chain([last]).filter(|event| Some(event.body.author) == self.key);
        let last_sent = own_events.filter_map(|event| self.marks.get(Mark::Crossed(event.id))).max();
        let is_abandoned = last_sent.is_some_and(|sent| self.now.saturating_sub(sent) > LIFETIME_MS);
        self.unsent == 0 && (is_confirmed && !is_on_offer || is_abandoned)
    }
}

fn rounds(line: &Line, near: Key) -> Vec<Round> {
    let all = line.earlier.iter().chain([&line.round]);
    all.map(|round| Round {
        near_side: line.side_in(round, near),
        moves: round.game.moves().to_vec(),
        ending: round.ending,
    })
    .collect()
}
