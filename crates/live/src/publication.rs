//! When a step was published, and what a move cost, by the events alone.

use crate::event::{Action, Event, Key, Step};
use crate::limits::FORGIVEN_MS;
use crate::log::Log;

/// How long after it was made the step reached a relay, by its author's word.
pub fn delay_ms(log: &Log, step: &Event) -> u32 {
    let delays = log.after(step.id).filter_map(|event| match event.body.action {
        Action::Delayed { ms } if event.body.author == step.body.author => Some(ms),
        _ => None,
    });
    delays.max().unwrap_or(0)
}

/// In the game's time, if either player has said. `other` is the player who did not make the step.
pub fn published_at(log: &Log, step: &Event, other: Key) -> Option<u64> {
    let by_author = step.body.at.map(|at| at.saturating_add(delay_ms(log, step).into()));
    let by_other = log.after(step.id).filter_map(|event| match event.body.action {
        Action::Began { at } if event.body.author == other => Some(at),
        _ => None,
    });
    by_other.chain(by_author).max()
}

/// What a move takes off its player's clock if it is published after this delay.
pub fn cost_ms(step: &Event, delay_ms: u32) -> u32 {
    let Action::Step(Step::Move { spent_ms, forgiven_ms, .. }) = step.body.action else { return 0 };
    let still_forgiven = FORGIVEN_MS.saturating_sub(forgiven_ms);
    spent_ms.saturating_add(delay_ms.saturating_sub(still_forgiven))
}
