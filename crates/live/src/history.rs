//! The events after a `Join` form a tree, which forks when two steps race. This picks the one line
//! that counts, by the set of events alone: neither their order nor any device's time comes into
//! it.

use std::collections::BTreeMap;
use std::mem;

use baghchal::Side;

use crate::event::{Action, Event, Id, Key, Step};
use crate::log::Log;
use crate::publication::{cost_ms, delay_ms};
use crate::request::Offer;
use crate::rules::RoundState;
use crate::terms::Terms;

#[derive(Clone, Debug)]
pub struct History {
    pub host: Key,
    pub guest: Key,
    pub terms: Terms,
    pub earlier: Vec<RoundState>,
    pub round: RoundState,
    /// The `Join`, then each step.
    pub steps: Vec<Id>,
    /// The most answers in a row that follow the `Join`.
    pub answers: u32,
}

/// Of steps that race and are equally answered, the last here wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// Below a move, which the same seat may have made in time in another browser.
    Timeout,
    Move,
    Agreement,
    /// Above an agreement, or the loser could take up a draw that was offered just before it.
    LastMove,
    Claim,
    Resignation,
    Abort,
}

impl History {
    /// `None` unless this is a `Join` whose invitation has arrived.
    pub fn follow(log: &Log, join: &Event) -> Option<Self> {
        let host = log.host();
        let guest = join.body.author;
        let invitation =
            log.get(join.body.prev?).filter(|invitation| invitation.body.author == host)?;
        let (Action::Join, &Action::Invite { terms, .. }) =
            (&join.body.action, &invitation.body.action)
        else {
            return None;
        };
        let answers = count_answers(log, join, [host, guest]);
        let round = RoundState::new(terms);
        let steps = vec![join.id];
        let mut history = Self {
            host,
            guest,
            terms,
            earlier: Vec::new(),
            round,
            steps,
            answers: answers[&join.id],
        };
        while let Some((event, step)) = history.next_step(log, &answers) {
            if step == Step::Agree(Offer::Rematch) {
                let rematch = history.round.rematch();
                history.earlier.push(mem::replace(&mut history.round, rematch));
            } else {
                history.round.take(
                    history.side(event.body.author),
                    step,
                    cost_ms(event, delay_ms(log, event)),
                );
            }
            history.steps.push(event.id);
        }
        Some(history)
    }

    /// The last step, which the next event names.
    pub fn head(&self) -> Id {
        self.steps[self.steps.len() - 1]
    }

    /// With the present one last.
    pub fn rounds(&self) -> impl Iterator<Item = &RoundState> {
        self.earlier.iter().chain([&self.round])
    }

    pub fn side(&self, player: Key) -> Side {
        self.side_in(&self.round, player)
    }

    pub fn side_in(&self, round: &RoundState, player: Key) -> Side {
        if player == self.host { round.host_side } else { round.host_side.opponent() }
    }

    pub fn other(&self, player: Key) -> Key {
        if player == self.host { self.guest } else { self.host }
    }

    /// The claims at the head, which have all been contested, or one would be the head.
    pub fn contested_claims<'a>(&self, log: &'a Log) -> impl Iterator<Item = (u32, &'a Event)> {
        log.after(self.head()).filter_map(move |claim| {
            let Action::Step(Step::Claim { number }) = claim.body.action else { return None };
            if ![self.host, self.guest].contains(&claim.body.author) {
                return None;
            }
            let contest = log.find(claim.id, self.other(claim.body.author), &Action::Contest);
            contest.map(|contest| (number, contest))
        })
    }

    fn next_step<'a>(
        &self,
        log: &'a Log,
        answers: &BTreeMap<Id, u32>,
    ) -> Option<(&'a Event, Step)> {
        let by_players = log
            .after(self.head())
            .filter(|event| [self.host, self.guest].contains(&event.body.author));
        let steps = by_players.filter_map(|event| match event.body.action {
            Action::Step(step) if self.allows(log, event, step, answers[&event.id] > 0) => {
                Some((event, step))
            }
            _ => None,
        });
        let rank =
            |&(event, step): &(&Event, Step)| (answers[&event.id], self.precedence(step), event.id);
        steps.max_by(|one, other| rank(one).cmp(&rank(other)))
    }

    fn allows(&self, log: &Log, event: &Event, step: Step, is_answered: bool) -> bool {
        let author = event.body.author;
        if !self.round.allows(self.side(author), step) {
            return false;
        }
        let other = self.other(author);
        match step {
            Step::Move { .. } if self.round.is_timed() && !is_answered => {
                cost_ms(event, delay_ms(log, event)) <= self.round.remaining_ms(self.side(author))
            }
            Step::Agree(offer) => log.has(self.head(), other, &Action::Offer(offer)),
            Step::Claim { .. } => {
                !log.has(event.id, other, &Action::Contest)
                    || log.has(event.id, other, &Action::Confirm)
            }
            _ => true,
        }
    }

    fn precedence(&self, step: Step) -> Precedence {
        match step {
            Step::Timeout => Precedence::Timeout,
            Step::Move { played, .. } if self.round.is_ended_by(played) => Precedence::LastMove,
            Step::Move { .. } => Precedence::Move,
            Step::Agree(_) => Precedence::Agreement,
            Step::Claim { .. } => Precedence::Claim,
            Step::Resign => Precedence::Resignation,
            Step::Abort => Precedence::Abort,
        }
    }
}

/// For each of the players' events, how often the author changes along the longest chain that
/// follows it. Nobody can sign for the other, so a player who goes back and forks the game cannot
/// match the line that both have played.
fn count_answers(log: &Log, join: &Event, players: [Key; 2]) -> BTreeMap<Id, u32> {
    let followers = |id| log.after(id).filter(|event| players.contains(&event.body.author));
    let mut tree = vec![join];
    let mut visited = 0;
    while let Some(event) = tree.get(visited) {
        tree.extend(followers(event.id));
        visited += 1;
    }
    let mut answers = BTreeMap::new();
    for event in tree.into_iter().rev() {
        let through =
            |next: &Event| answers[&next.id] + u32::from(next.body.author != event.body.author);
        let most = followers(event.id).map(through).max();
        answers.insert(event.id, most.unwrap_or(0));
    }
    answers
}
