//! Notices when an ending that has been reported stops being true.

use crate::event::{Action, Id, Step};
use crate::history::History;
use crate::log::Log;
use crate::report::{Ending, Overturned, Reason};

/// For how many further steps an overturned ending is reported.
const STEPS_SHOWN: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Overturns {
    reported: Option<Reported>,
    /// With the number of steps that there were then.
    last: Option<(Overturned, usize)>,
}

#[derive(Clone, Copy, Debug)]
struct Reported {
    round: usize,
    ending: Ending,
    step: Id,
}

impl Overturns {
    /// Takes the history that is about to be reported.
    pub fn follow(&mut self, log: &Log, history: &History) -> Option<Overturned> {
        if let Some(Reported { round, ending, step }) = self.reported
            && history.rounds().nth(round).and_then(|round| round.ending) != Some(ending)
        {
            self.last = Some((
                Overturned { ending, reason: reason(log, history, step) },
                history.steps.len(),
            ));
        }
        let round = history.earlier.len();
        self.reported =
            history.round.ending.map(|ending| Reported { round, ending, step: history.head() });
        self.last.take_if(|(_, steps)| history.steps.len() > *steps + STEPS_SHOWN);
        self.last.map(|(overturned, _)| overturned)
    }
}

fn reason(log: &Log, history: &History, step: Id) -> Reason {
    let Some(step) = log.get(step) else { return Reason::Crossed };
    let accused = history.other(step.body.author);
    if !matches!(step.body.action, Action::Step(Step::Claim { .. })) {
        return Reason::Crossed;
    }
    let mut rivals = step.body.prev.into_iter().flat_map(|prev| log.after(prev));
    let has_moved = rivals.any(|rival| {
        history.steps.contains(&rival.id)
            && matches!(rival.body.action, Action::Step(Step::Move { .. }))
    });
    if has_moved {
        Reason::MovedInTime
    } else if log.has(step.id, accused, &Action::Contest) {
        Reason::TimeLeft
    } else {
        Reason::Crossed
    }
}
