//! Which event to send: for what the player does, and for what the protocol asks of their device.

use crate::event::{Action, Draft, Key, Step, tidy_name};
use crate::history::History;
use crate::limits::MAX_GREETINGS;
use crate::report::{Problem, Role};
use crate::request::{Act, Offer};
use crate::standing::{Standing, joins};
use crate::view::View;

impl View<'_> {
    /// The event that carries an act out. `Attend` and `Close` have none.
    pub fn draft(&self, act: &Act) -> Result<Draft, Problem> {
        if let Act::SetTerms(terms) = act {
            terms.check()?;
        }
        let draft = match (act, self.standing) {
            (Act::SetName(name), _) => self.naming(name),
            (_, &Standing::Inviting { id, number, .. }) if self.role() == Role::Host => {
                match *act {
                    Act::SetTerms(terms) => Some(Draft::after(
                        id,
                        Action::Invite { number: number.saturating_add(1), terms },
                    )),
                    Act::Cancel => Some(Draft::after(id, Action::Cancel)),
                    _ => None,
                }
            }
            (_, Standing::Provisional(history) | Standing::Admitted(history)) => self
                .player()
                .and_then(|key| self.action(history, key, act))
                .map(|action| self.at_head(history, action)),
            _ => None,
        };
        draft.ok_or(Problem::NotNow)
    }

    /// The next event that is due without the player. None is decided on a history that may be
    /// incomplete.
    pub fn duty(&self) -> Option<Draft> {
        if !self.moment.is_current {
            return None;
        }
        let key = self.key?;
        if !self.name.is_empty()
            && self.name_of(key).is_none()
            && let Some(draft) = self.naming(self.name)
        {
            return Some(draft);
        }
        match self.standing {
            &Standing::Inviting { id, .. } => match (joins(self.log, id).next(), self.role()) {
                (Some(join), Role::Host) => {
                    Some(Draft::after(join.id, Action::Admit { guest: join.body.author }))
                }
                (None, Role::Watcher) => Some(Draft::after(id, Action::Join)),
                _ => None,
            },
            _ => {
                let (history, key) = self.seated()?;
                self.duty_in_play(history, key).map(|action| self.at_head(history, action))
            }
        }
    }

    fn at_head(&self, history: &History, action: Action) -> Draft {
        let is_dated = history.terms.clock.is_some() && matches!(action, Action::Step(_));
        let at = if is_dated { self.moment.game_time(self.moment.now) } else { None };
        Draft { at, ..Draft::after(history.head(), action) }
    }

    fn naming(&self, name: &str) -> Option<Draft> {
        let number = self.name_of(self.player()?).map_or(0, |(number, _)| number.saturating_add(1));
        let prev = match self.standing {
            Standing::Inviting { id, .. } => *id,
            standing => standing.history()?.head(),
        };
        Some(Draft::after(prev, Action::Name { number, name: tidy_name(name) }))
    }

    fn action(&self, history: &History, key: Key, act: &Act) -> Option<Action> {
        let side = history.side(key);
        let allowed = |step| history.round.allows(side, step).then_some(Action::Step(step));
        let offered = self.open_offer(history, history.other(key));
        match *act {
            Act::Play(played) if self.can_move() => allowed(Step::Move {
                played,
                spent_ms: self.spent_ms(history),
                forgiven_ms: self.forgiven_ms(history),
            }),
            Act::Resign => allowed(Step::Resign),
            Act::Abort => allowed(Step::Abort),
            Act::ClaimWin if self.can_claim_win() => self.claim().map(Action::Step),
            Act::Accept(offer) if offered == Some(offer) => allowed(Step::Agree(offer)),
            Act::Decline(offer) if offered == Some(offer) => Some(Action::Decline(offer)),
            Act::Offer(offer) if offered == Some(offer) && is_mutual(offer) => {
                allowed(Step::Agree(offer))
            }
            Act::Offer(offer) if self.can_offer(offer) => Some(Action::Offer(offer)),
            Act::Greet(greeting) => {
                let number = self.greeting_of(history, key).map_or(0, |(number, ..)| number) + 1;
                (number <= MAX_GREETINGS).then_some(Action::Greet { number, greeting })
            }
            _ => None,
        }
    }

    fn duty_in_play(&self, history: &History, key: Key) -> Option<Action> {
        let head = self.log.get(history.head())?;
        if history.round.ending.is_some()
            && head.body.author != key
            && !self.log.has(head.id, key, &Action::Confirm)
        {
            if !matches!(head.body.action, Action::Step(Step::Claim { .. })) {
                return Some(Action::Confirm);
            }
            if self.moment.is_comparing {
                return None;
            }
            return Some(if self.is_unjust(history, key, head) {
                Action::Contest
            } else {
                Action::Confirm
            });
        }
        if let Some(action) = self.duty_to_clocks(history, key) {
            return Some(action);
        }
        // When two offers cross, only the host agrees, so that there are not two agreements to
        // race.
        let offer = self
            .open_offer(history, key)
            .filter(|&offer| is_mutual(offer) && key == history.host)?;
        (self.open_offer(history, history.guest) == Some(offer))
            .then_some(Action::Step(Step::Agree(offer)))
    }

    fn duty_to_clocks(&self, history: &History, key: Key) -> Option<Action> {
        if !history.round.is_timed() || self.moment.is_comparing {
            return None;
        }
        if let Some(correction) = self.correction(history, key) {
            return Some(correction);
        }
        if self.is_out_of_time(history, history.side(key)) && !self.may_be_corrected(history) {
            return Some(Action::Step(Step::Timeout));
        }
        self.claim().map(Action::Step)
    }
}

/// Whether the offer means the same from either player.
fn is_mutual(offer: Offer) -> bool {
    offer != Offer::Takeback
}
