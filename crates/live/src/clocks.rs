//! The clocks as this device reads them. A turn begins when the step before it was published.

use baghchal::Side;

use crate::event::{Action, Draft, Event, Id, Key, Step};
use crate::history::History;
use crate::limits::FORGIVEN_MS;
use crate::marks::Mark;
use crate::publication::{delay_ms, published_at};
use crate::report::Ending;
use crate::view::View;

/// A step that leaves sooner than this after it was made needs no word about its delay.
const PROMPT_MS: u64 = 250;
/// A relay that is slower than this to acknowledge a step may have been slow to get it.
const SLOW_ANSWER_MS: u64 = 2000;
/// An answer that comes later still has waited for a page that was frozen, and says nothing.
const STALE_ANSWER_MS: u64 = 10_000;

/// One side's clock, as it is shown.
#[derive(Default)]
pub struct Reading {
    pub remaining_ms: u32,
    pub is_running: bool,
}

impl View<'_> {
    /// What has to go with one of this player's steps that is about to be sent, if it has been held
    /// up.
    pub fn postmark(&self, step: Id) -> Option<Draft> {
        let has_clock = self.standing.history()?.terms.clock.is_some();
        let event = self.log.get(step)?;
        let waited = self.moment.now.saturating_sub(self.marks.get(Mark::Made(step))?);
        let starts_turn =
            matches!(event.body.action, Action::Step(Step::Move { .. } | Step::Agree(_)));
        if !has_clock || !starts_turn || waited <= PROMPT_MS {
            return None;
        }
        Some(Draft::after(step, Action::Delayed { ms: narrow(waited) }))
    }

    pub(crate) fn read_clock(&self, history: &History, side: Side) -> Reading {
        let round = &history.round;
        let left_after = |ms| Reading {
            remaining_ms: round.remaining_ms(side).saturating_sub(ms),
            is_running: false,
        };
        if let Some(held_ms) = self.unsent_move_ms(history) {
            // As on every other screen, the turn has not passed yet.
            if round.game.position().turn() != side && round.was_last_move_timed() {
                let remaining_ms =
                    round.remaining_before_last_move_ms(side).saturating_sub(held_ms);
                return Reading { remaining_ms, is_running: true };
            }
            return left_after(0);
        }
        if !round.have_clocks_started() || round.game.position().turn() != side {
            return left_after(0);
        }
        match round.ending {
            None => match self.elapsed_ms(history) {
                Some(elapsed) => Reading { is_running: true, ..left_after(elapsed) },
                None => left_after(0),
            },
            Some(Ending::OutOfTime(_)) => Reading::default(),
            Some(Ending::OnBoard) => left_after(0),
            Some(_) => left_after(self.last_turn_ms(history).unwrap_or(0)),
        }
    }

    /// When the turn that follows a step began, by this device's clock. `None` while the step is
    /// unsent.
    pub(crate) fn turn_start(&self, history: &History, step: &Event) -> Option<u64> {
        let seen = self.marks.get(Mark::Crossed(step.id))?;
        let Some(stated) = self.published_at(history, step) else { return Some(seen) };
        let stated = self.moment.own_time(stated);
        let is_credible = if self.moment.offset_ms.is_some() {
            stated <= self.moment.now + u64::from(FORGIVEN_MS)
        } else {
            // A date that nobody has vouched for must not make a flag fall.
            let remaining = history.round.remaining_ms(history.round.game.position().turn());
            stated <= seen && seen - stated < remaining.into()
        };
        Some(if is_credible { stated } else { seen })
    }

    pub(crate) fn published_at(&self, history: &History, step: &Event) -> Option<u64> {
        published_at(self.log, step, history.other(step.body.author))
    }

    /// How long the present turn has lasted, if a clock runs.
    pub(crate) fn elapsed_ms(&self, history: &History) -> Option<u32> {
        if !history.round.is_timed() {
            return None;
        }
        let start = self.turn_start(history, self.log.get(history.head())?)?;
        Some(narrow(self.moment.now.saturating_sub(start)))
    }

    /// The part of the present turn that passed before its step arrived. Nothing is forgiven to a
    /// player who was away.
    pub(crate) fn forgiven_ms(&self, history: &History) -> u32 {
        let start = self.log.get(history.head()).and_then(|head| self.turn_start(history, head));
        match (start, self.marks.get(Mark::Witnessed(history.head()))) {
            (Some(start), Some(arrival)) if history.round.is_timed() => {
                narrow(arrival.saturating_sub(start)).min(FORGIVEN_MS)
            }
            _ => 0,
        }
    }

    /// What a move would state if it were made now.
    pub(crate) fn spent_ms(&self, history: &History) -> u32 {
        self.elapsed_ms(history).unwrap_or(0).saturating_sub(self.forgiven_ms(history))
    }

    pub(crate) fn is_out_of_time(&self, history: &History, side: Side) -> bool {
        history.round.mover() == Some(side)
            && self.spent_ms(history) > history.round.remaining_ms(side)
    }

    /// Whether the last step has only just arrived, so that word of its delay may be on its way.
    pub(crate) fn may_be_corrected(&self, history: &History) -> bool {
        let arrival = self.marks.get(Mark::Witnessed(history.head()));
        arrival.is_some_and(|arrival| self.moment.now.saturating_sub(arrival) < SLOW_ANSWER_MS)
    }

    /// What this player knows about the start of the present turn, and the events do not say.
    pub(crate) fn correction(&self, history: &History, key: Key) -> Option<Action> {
        let head = self.log.get(history.head())?;
        if !history.round.is_timed() {
            return None;
        }
        if head.body.author == key {
            self.own_correction(head)
        } else {
            self.others_correction(history, head)
        }
    }

    fn own_correction(&self, step: &Event) -> Option<Action> {
        let answered = self.marks.get(Mark::Witnessed(step.id))?;
        let waited = answered.saturating_sub(self.marks.get(Mark::Made(step.id))?);
        let unexplained = waited.saturating_sub(delay_ms(self.log, step).into());
        if unexplained <= SLOW_ANSWER_MS || unexplained > STALE_ANSWER_MS {
            return None;
        }
        Some(Action::Delayed { ms: narrow(waited - SLOW_ANSWER_MS / 2) })
    }

    fn others_correction(&self, history: &History, step: &Event) -> Option<Action> {
        let Some(stated) = self.published_at(history, step) else {
            let seen = self.marks.get(Mark::Crossed(step.id))?;
            return Some(Action::Began { at: self.moment.game_time(seen)? });
        };
        let missing_at = self.moment.game_time(self.marks.get(Mark::Missing(step.id))?)?;
        (missing_at > stated.saturating_add(FORGIVEN_MS.into()))
            .then_some(Action::Began { at: missing_at })
    }

    /// If the last step is a move of this player's that no relay has: all the time since their turn
    /// began.
    fn unsent_move_ms(&self, history: &History) -> Option<u32> {
        let head = self.log.get(history.head())?;
        let Action::Step(Step::Move { spent_ms, forgiven_ms, .. }) = head.body.action else {
            return None;
        };
        if history.round.ending.is_some() || self.marks.get(Mark::Crossed(head.id)).is_some() {
            return None;
        }
        let waited = self.moment.now.saturating_sub(self.marks.get(Mark::Made(head.id))?);
        Some(narrow(waited + u64::from(spent_ms) + u64::from(forgiven_ms)))
    }

    /// The length of the turn that a resignation or an agreement cut short.
    fn last_turn_ms(&self, history: &History) -> Option<u32> {
        let end = self.log.get(history.head())?;
        let before = self.log.get(end.body.prev?)?;
        if let (Some(start), Some(end)) = (self.published_at(history, before), end.body.at) {
            return Some(narrow(end.saturating_sub(start)));
        }
        let ended = self.marks.get(Mark::Made(end.id)).or(self.marks.get(Mark::Crossed(end.id)))?;
        Some(narrow(ended.saturating_sub(self.turn_start(history, before)?)))
    }
}

fn narrow(ms: u64) -> u32 {
    u32::try_from(ms).unwrap_or(u32::MAX)
}
