//! Which event to send: for what the player does, and for what the protocol asks of their device.

use crate::event::{Action, Draft, Event, Key, Step, tidy_name};
use crate::limits::{GRACE_MS, MAX_GREETINGS};
use crate::line::Line;
use crate::marks::Mark;
use crate::report::{Problem, Role};
use crate::request::{Act, Offer};
use crate::standing::{Standing, joins};
use crate::view::View;

impl View<'_> {
    /// The event that carries an act out. `Attend` and `Close` have none.
    pub fn draft(&self, act: &Act) -> Result<Draft, Problem> {
        let draft = match (act, self.standing) {
            (Act::SetTerms(terms), _) if !terms.is_within_limits() => return Err(Problem::ClockOutOfRange),
            (Act::SetName(name), _) => self.naming(name),
            (_, &Standing::Inviting { id, number, .. }) if self.role() == Role::Host => match *act {
                Act::SetTerms(terms) => {
                    Some(Draft::after(id, Action::Invite { number: number.saturating_add(1), terms }))
                }
                Act::Cancel => Some(Draft::after(id, Action::Cancel)),
                _ => None,
            },
            (_, Standing::Provisional(line) | Standing::Admitted(line)) => self
                .player()
                .and_then(|key| self.action(line, key, act))
                .map(|action| Draft::after(line.head(), action)),
            _ => None,
        };
        draft.ok_or(Problem::NotNow)
    }

    /// The next event that is due without the player. None is decided on a history that may be incomplete.
    pub fn duty(&self) -> Option<Draft> {
        let key = self.key.filter(|_| self.is_current)?;
        if !self.name.is_empty()
            && self.name_of(key).is_none()
            && let Some(draft) = self.naming(self.name)
        {
            return Some(draft);
        }
        match self.standing {
            &Standing::Inviting { id, .. } => match (joins(self.log, id).next(), self.role()) {
                (Some(join), Role::Host) => Some(Draft::after(join.id, Action::Admit { guest: join.body.author })),
                (None, Role::Watcher) => Some(Draft::after(id, Action::Join)),
                _ => None,
            },
            _ => {
                let (line, key) = self.seated()?;
                self.duty_in_play(line, key).map(|action| Draft::after(line.head(), action))
            }
        }
    }

    fn naming(&self, name: &str) -> Option<Draft> {
        let number = self.name_of(self.player()?).map_or(0, |(number, _)| number.saturating_add(1));
        let prev = match self.standing {
            Standing::Inviting { id, .. } => *id,
            standing => standing.line()?.head(),
        };
        Some(Draft::after(prev, Action::Name { number, name: tidy_name(name) }))
    }

    fn action(&self, line: &Line, key: Key, act: &Act) -> Option<Action> {
        let side = line.side(key);
        let allowed = |step| line.round.allows(side, step).then_some(Action::Step(step));
        let offered = self.open_offer(line, line.other(key));
        match *act {
            Act::Play(_) if self.is_out_of_time(line, side) => allowed(Step::Timeout),
            Act::Play(played) => allowed(Step::Move { played, spent_ms: self.elapsed_ms(line).unwrap_or(0) as u32 }),
            Act::Resign => allowed(Step::Resign),
            Act::ClaimFlag if self.can_claim_flag() => {
                allowed(Step::Claim { number: line.contested_claims(self.log).count() as u32 })
            }
            Act::Accept(offer) if offered == Some(offer) => allowed(Step::Agree(offer)),
            Act::Decline(offer) if offered == Some(offer) => Some(Action::Decline(offer)),
            Act::Offer(offer) if offered == Some(offer) && is_mutual(offer) => allowed(Step::Agree(offer)),
            Act::Offer(offer) if self.can_offer(offer) => Some(Action::Offer(offer)),
            Act::Greet(greeting) => {
                let number = self.greeting_of(line, key).map_or(0, |(number, ..)| number) + 1;
                (number <= MAX_GREETINGS).then_some(Action::Greet { number, greeting })
            }
            _ => None,
        }
    }

    fn duty_in_play(&self, line: &Line, key: Key) -> Option<Action> {
        let head = self.log.get(line.head())?;
        if line.round.ending.is_some() && head.body.author != key && !self.log.has(head.id, key, &Action::Confirm) {
            return Some(if self.is_premature(line, key, head) { Action::Contest } else { Action::Confirm });
        }
        if self.is_out_of_time(line, line.side(key)) {
            return Some(Action::Step(Step::Timeout));
        }
        // When two offers cross, only the host agrees, so that there are not two agreements to race.
        let offer = self.open_offer(line, key).filter(|&offer| is_mutual(offer) && key == line.host)?;
        (self.open_offer(line, line.guest) == Some(offer)).then_some(Action::Step(Step::Agree(offer)))
    }

    /// Whether this device can tell that a claim is wrong. The claimant's wait cannot have begun before this player's
    /// previous step was made and then thought over. So if the claim is here, or a relay had the move, sooner after
    /// that than the clock allowed, then no flag had fallen.
    fn is_premature(&self, line: &Line, key: Key, claim: &Event) -> bool {
        let (Action::Step(Step::Claim { .. }), Some(turn)) = (&claim.body.action, claim.body.prev) else {
            return false;
        };
        // Half of the grace is left for clocks that run at different rates.
        let mut allowance = u64::from(line.round.remaining_ms(line.side(key))) + GRACE_MS / 2;
        let own_moves = self
            .log
            .after(turn)
            .filter(|event| event.body.author == key && matches!(event.body.action, Action::Step(Step::Move { .. })));
        let moved = own_moves.filter_map(|event| self.marks.get(Mark::Crossed(event.id))).min().unwrap_or(self.now);
        for event in line.steps.iter().rev().filter_map(|&id| self.log.get(id)) {
            if event.body.author == key {
                return self.marks.get(Mark::Made(event.id)).is_some_and(|made| moved.saturating_sub(made) < allowance);
            }
            if let Action::Step(Step::Move { spent_ms, .. }) = event.body.action {
                allowance += u64::from(spent_ms);
            }
        }
        false
    }
}

/// Whether the offer means the same from either player.
fn is_mutual(offer: Offer) -> bool {
    offer != Offer::Takeback
}
