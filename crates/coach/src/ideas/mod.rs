//! Finds the most telling thing that a move does.

mod forced;
mod goats;
mod tigers;

use baghchal::{Move, Position, Side};

pub use forced::slow_win;
pub use goats::harm;

use crate::finding::Finding;
use crate::forced_wins::Forcing;
use crate::guide::Guide;
use crate::reason::Kind;

/// The nodes for finding what one move threatens or prevents.
const THREAT_NODES: u32 = 40_000;

pub struct Ideas<'a> {
    pub guide: &'a mut dyn Guide,
    pub forcing: Forcing,
}

impl Ideas<'_> {
    /// What a move does, sound or not, if it is as telling as `least`. The search for what it
    /// forces may take `nodes`.
    pub fn of(
        &mut self,
        position: &Position,
        played: Move,
        least: Kind,
        nodes: u32,
    ) -> Option<Finding> {
        self.forcing.allow(nodes);
        let forced = forced::quickest(&mut self.forcing, self.guide, position, &[played], true);
        forced.map(|(_, finding)| finding).or_else(|| self.quiet(position, played, least))
    }

    /// The sound move that does the most, if that is weighty.
    pub fn best(
        &mut self,
        position: &Position,
        candidates: &[Move],
        nodes: u32,
    ) -> Option<(Move, Finding)> {
        self.forcing.allow(nodes);
        let mut best = forced::quickest(&mut self.forcing, self.guide, position, candidates, false);
        if best.is_some() {
            return best;
        }
        let rank = |finding: &Finding| (finding.kind(), finding.reason.count);
        for &played in candidates {
            if self.guide.is_sound(position, played)
                && let Some(finding) = self.quiet(position, played, Kind::LEAST_WEIGHTY)
                && best.as_ref().is_none_or(|(_, best)| rank(&finding) < rank(best))
            {
                best = Some((played, finding));
            }
        }
        best
    }

    /// What a move does that forces nothing within sight.
    fn quiet(&mut self, position: &Position, played: Move, least: Kind) -> Option<Finding> {
        self.forcing.allow(THREAT_NODES);
        let plain = match position.turn() {
            Side::Goats => goats::idea(&mut self.forcing, position, played),
            Side::Tigers => tigers::idea(&mut self.forcing, position, played),
        };
        let only = if position.moves().len() == 1 {
            Some(Finding::new(Kind::OnlyLegalMove, 0))
        } else {
            None
        };
        let plain = more_telling(plain, only);
        let exact = self.guide.idea(
            position,
            played,
            plain.as_ref().map_or(least, |found| found.kind().min(least)),
        );
        more_telling(plain, exact).filter(|found| found.kind() <= least)
    }
}

/// The first, between equals.
pub fn more_telling(first: Option<Finding>, second: Option<Finding>) -> Option<Finding> {
    match (&first, &second) {
        (Some(one), Some(other)) if other.kind() < one.kind() => second,
        (Some(_), _) => first,
        (None, _) => second,
    }
}
