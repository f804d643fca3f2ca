//! Makes separate opinions into one story. No move can raise the value for the side that plays it,
//! and errors are rare, so one doubtful estimate should not blame two sound moves.

use baghchal::internals::Margin;
use baghchal::{Position, Side};

use crate::verdict::Verdict;

const WINNERS: [Option<Side>; 3] = [Some(Side::Tigers), None, Some(Side::Goats)];
/// The leans that go with each of [`WINNERS`].
const BANDS: [(i8, i8); 3] = [(-100, -51), (-49, 49), (51, 100)];
/// What it costs to blame a move: the logarithm of the odds against an error, in hundredths.
const BLAME: Margin = 250;
const IMPOSSIBLE: Margin = 1 << 16;

/// A verdict that may yet be overruled.
#[derive(Clone, Copy)]
pub struct Opinion {
    pub verdict: Verdict,
    /// How sure it is that the goats win, and that they at least draw.
    margins: [Margin; 2],
}

impl Opinion {
    /// `win` and `hold` are for `side`.
    pub fn new(verdict: Verdict, side: Side, [win, hold]: [Margin; 2]) -> Self {
        Self { verdict, margins: if side == Side::Goats { [win, hold] } else { [-hold, -win] } }
    }

    /// For a verdict that is only as sure as its lean is far from turning.
    pub fn by_lean(verdict: Verdict) -> Self {
        Self { verdict, margins: [-50, 50].map(|turn| 12 * (Margin::from(verdict.lean) + turn)) }
    }

    /// How far it is from naming another winner.
    pub fn sureness(&self) -> Margin {
        self.margins[0].abs().min(self.margins[1].abs())
    }

    /// What it costs to take `WINNERS[state]` for the truth.
    fn doubt(&self, state: usize) -> Margin {
        let [win, hold] = self.margins;
        match self.verdict {
            Verdict { winner, .. } if winner == WINNERS[state] => 0,
            Verdict { exact: true, .. } => IMPOSSIBLE,
            _ => [hold, win.max(-hold), -win][state].max(1),
        }
    }
}

/// Overrules estimates as little as it can, by the Viterbi algorithm.
pub fn reconcile(opinions: &[Opinion], positions: &[Position]) -> Vec<Verdict> {
    // By position and winner: the least cost of a story that leads there.
    let mut costs = vec![[0, 1, 2].map(|state| opinions[0].doubt(state))];
    for (opinion, before) in opinions[1..].iter().zip(positions) {
        let earlier = &costs[costs.len() - 1];
        costs.push([0, 1, 2].map(|state| cheapest_way(earlier, before.turn(), state).0 + opinion.doubt(state)));
    }
    let mut state = (0..3).min_by_key(|&state| costs[costs.len() - 1][state]).unwrap_or(1);
    let mut verdicts: Vec<_> = opinions.iter().map(|opinion| opinion.verdict).collect();
    for (index, verdict) in verdicts.iter_mut().enumerate().rev() {
        if verdict.winner != WINNERS[state] && !verdict.exact {
            (verdict.winner, verdict.lean) = (WINNERS[state], verdict.lean.clamp(BANDS[state].0, BANDS[state].1));
        }
        if let Some(before) = index.checked_sub(1) {
            state = cheapest_way(&costs[before], positions[before].turn(), state).1;
        }
    }
    verdicts
}

/// The cost of reaching `state` by a move, and the state to come from.
fn cheapest_way(costs: &[Margin; 3], mover: Side, state: usize) -> (Margin, usize) {
    let no_worse = if mover == Side::Goats { state..=2 } else { 0..=state };
    let cost = |from: usize| (costs[from] + BLAME * Margin::from(from != state), from);
    no_worse.map(cost).fold((Margin::MAX, state), Ord::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The winners after reconciling, as `t`, `=` and `g`. The goats move first.
    fn winners(opinions: &[Opinion]) -> String {
        let positions = [Position::START, "T3T/5/2G2/5/T3T t 19 0".parse().unwrap()].repeat(opinions.len());
        let letter = |verdict: &Verdict| ['t', '=', 'g'][(verdict.worth(Side::Goats) + 1) as usize];
        reconcile(opinions, &positions).iter().map(letter).collect()
    }

    /// A lean of ±100 is exact.
    fn opinion(lean: i8) -> Opinion {
        Opinion::by_lean(Verdict::for_side(Side::Goats, (lean / 51).into(), lean.into(), lean.abs() == 100))
    }

    #[test]
    fn a_doubtful_estimate_gives_way_and_a_sure_one_stands() {
        assert_eq!(winners(&[0, -60, 0, 0].map(opinion)), "====");
        assert_eq!(winners(&[0, -99, 0, 0].map(opinion)), "=t==");
        assert_eq!(winners(&[0, -100, -40, -100].map(opinion)), "=ttt");
    }

    #[test]
    fn draws_that_lean_alike_are_told_apart_by_their_margins() {
        let draw = |hold| Opinion::new(opinion(0).verdict, Side::Goats, [-2000, hold]);
        assert_eq!(winners(&[opinion(0), opinion(-100), draw(400), opinion(-100)]), "=ttt");
        assert_eq!(winners(&[opinion(0), opinion(-100), draw(900), opinion(-100)]), "=t=t");
    }

    #[test]
    fn no_move_raises_the_value_for_its_side() {
        assert_eq!(winners(&[0, 100].map(opinion)), "gg");
        assert_eq!(winners(&[-100, 0, -100].map(opinion)), "ttt");
    }
}
