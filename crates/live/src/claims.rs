//! When the waiting player may end a round that the other does not go on with, and when the other
//! objects.

use crate::event::{Action, Event, Key, Step};
use crate::history::History;
use crate::limits::{GRACE_MS, SILENCE_MS};
use crate::marks::Mark;
use crate::publication::{cost_ms, delay_ms};
use crate::view::View;

impl View<'_> {
    /// Whether a claim waits only for a relay to show that the connection is alive, and that no
    /// move is on its way.
    pub fn needs_check(&self) -> bool {
        self.claim_time()
            .is_some_and(|time| self.moment.checked_at < time && time <= self.moment.now)
    }

    /// The claim that this player may make now.
    pub(crate) fn claim(&self) -> Option<Step> {
        if !self.moment.is_current || self.moment.checked_at < self.claim_time()? {
            return None;
        }
        Some(Step::Claim {
            number: self.standing.history()?.contested_claims(self.log).count() as u32,
        })
    }

    /// A flag needs no asking, so this is for a game without a clock.
    pub(crate) fn can_claim_win(&self) -> bool {
        self.standing.history().is_some_and(|history| history.terms.clock.is_none())
            && self.claim().is_some()
    }

    /// Whether this device can tell that the other player's claim, which is the last step, is
    /// wrong.
    pub(crate) fn is_unjust(&self, history: &History, key: Key, claim: &Event) -> bool {
        let Some(before) = claim.body.prev.and_then(|id| self.log.get(id)) else { return false };
        if self.has_moved_in_time(history, key, before) {
            return true;
        }
        if history.terms.clock.is_some() {
            return self.has_time_left(history, key, before, claim);
        }
        // The silence cannot have begun before this player's last step.
        let mut steps = history.steps.iter().rev().filter_map(|&id| self.log.get(id));
        let made = steps
            .find(|step| step.body.author == key)
            .and_then(|step| self.marks.get(Mark::Made(step.id)));
        made.is_some_and(|made| self.moment.now.saturating_sub(made) + GRACE_MS < SILENCE_MS)
    }

    /// By this device's clock. After a contest the whole wait begins again.
    fn claim_time(&self) -> Option<u64> {
        let (history, key) = self.seated()?;
        let side = history.side(key);
        if !history.round.allows(side, Step::Claim { number: 0 }) {
            return None;
        }
        let start = match history.contested_claims(self.log).max_by_key(|&(number, _)| number) {
            Some((_, contest)) => self.marks.get(Mark::Crossed(contest.id)),
            None => self.turn_start(history, self.log.get(history.head())?),
        };
        let wait = match history.terms.clock {
            Some(_) => u64::from(history.round.remaining_ms(side.opponent())) + GRACE_MS,
            None => SILENCE_MS,
        };
        Some(start? + wait)
    }

    fn has_moved_in_time(&self, history: &History, key: Key, before: &Event) -> bool {
        let remaining = history.round.remaining_ms(history.side(key));
        self.log.after(before.id).any(|event| {
            event.body.author == key
                && matches!(event.body.action, Action::Step(Step::Move { .. }))
                && self.marks.get(Mark::Crossed(event.id)).is_some()
                && cost_ms(event, delay_ms(self.log, event)) <= remaining
        })
    }

    fn has_time_left(&self, history: &History, key: Key, before: &Event, claim: &Event) -> bool {
        let Some(start) = self.turn_start(history, before) else { return false };
        let is_start_known =
            self.moment.offset_ms.is_some() && self.published_at(history, before).is_some();
        let was_on_screen =
            self.marks.get(Mark::Crossed(before.id)) < self.marks.get(Mark::Crossed(claim.id));
        let remaining = history.round.remaining_ms(history.side(key));
        (is_start_known || was_on_screen)
            && self.moment.now.saturating_sub(start) < remaining.into()
    }
}
