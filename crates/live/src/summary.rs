//! The part of a report that follows from the events and the time.

use crate::event::{Action, Key};
use crate::history::History;
use crate::limits::LIFETIME_MS;
use crate::marks::Mark;
use crate::report::{Ending, Player, Report, Round, Stage};
use crate::request::Offer;
use crate::standing::Standing;
use crate::terms::Terms;
use crate::view::View;

impl View<'_> {
    pub(crate) fn report(&self) -> Report {
        let (stage, terms) = match self.standing {
            Standing::Unknown => (Stage::Looking, Terms::default()),
            Standing::Inviting { terms, .. } => (Stage::Waiting, *terms),
            Standing::Cancelled(terms) => (Stage::Cancelled, *terms),
            Standing::Provisional(history) | Standing::Admitted(history) => {
                (Stage::Playing, history.terms)
            }
        };
        let (near, far) = self.players();
        Report {
            role: self.role(),
            stage,
            terms,
            rounds: self.standing.history().map_or(Vec::new(), |history| rounds(history, near)),
            near: self.describe(near),
            far: far.map(|far| self.describe(far)).unwrap_or_default(),
            can_move: self.can_move(),
            can_offer: Offer::ALL.into_iter().filter(|&offer| self.can_offer(offer)).collect(),
            can_abort: self.can_abort(),
            can_claim_win: self.can_claim_win(),
            unsent: self.unsent,
            is_settled: self.is_settled(),
            ..Report::default()
        }
    }

    fn describe(&self, key: Key) -> Player {
        let name = self.name_of(key).map_or("", |(_, name)| name).to_owned();
        let Some(history) = self.standing.history() else {
            return Player { name, ..Player::default() };
        };
        let clock = self.read_clock(history, history.side(key));
        let greeting = self.greeting_of(history, key);
        Player {
            name,
            is_present: false,
            wins: history
                .rounds()
                .filter(|round| round.winner() == Some(history.side_in(round, key)))
                .count() as u32,
            remaining_ms: clock.remaining_ms,
            is_running: clock.is_running,
            is_out_of_time: history.terms.clock.is_some() && clock.remaining_ms == 0,
            offer: self.open_offer(history, key),
            declined: self.declined_offer(history, key),
            greeting: greeting.and_then(|(_, greeting, is_recent)| is_recent.then_some(greeting)),
            greetings: greeting.map_or(0, |(number, ..)| number),
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        let history = match self.standing {
            Standing::Cancelled(_) => return self.unsent == 0,
            Standing::Admitted(history) if history.round.ending.is_some() => history,
            Standing::Provisional(history) if history.round.ending == Some(Ending::Aborted) => {
                history
            }
            _ => return false,
        };
        let Some(last) = self.log.get(history.head()) else { return false };
        let is_confirmed = self.log.has(last.id, history.other(last.body.author), &Action::Confirm);
        // An aborted round has no result to dispute.
        let is_final = is_confirmed || history.round.ending == Some(Ending::Aborted);
        let is_on_offer = [history.host, history.guest]
            .into_iter()
            .any(|player| self.open_offer(history, player).is_some());
        // A player who has left for good will never confirm, nor answer an offer.
        let own_events = self
            .log
            .after(last.id)
            .chain([last])
            .filter(|event| Some(event.body.author) == self.key);
        let last_sent =
            own_events.filter_map(|event| self.marks.get(Mark::Crossed(event.id))).max();
        let is_abandoned =
            last_sent.is_some_and(|sent| self.moment.now.saturating_sub(sent) > LIFETIME_MS);
        self.unsent == 0 && (is_final && !is_on_offer || is_abandoned)
    }
}

fn rounds(history: &History, near: Key) -> Vec<Round> {
    let all = history.rounds();
    all.map(|round| Round {
        near_side: history.side_in(round, near),
        moves: round.game.moves().to_vec(),
        ending: round.ending,
    })
    .collect()
}
