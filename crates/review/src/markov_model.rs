//! Makes the verdicts on a game's positions agree with each other.
//!
//! Each position is evaluated alone, so one wrong estimate would make the moves on both sides of it
//! look like errors. But no move can raise the value for the side that plays it, and errors are
//! rare. So the true winners are taken as the hidden states of a Markov model, and the Viterbi
//! algorithm finds the likeliest sequence of them. An exact verdict is never changed.

use baghchal::{Position, Side};

use crate::verdict::Verdict;

/// How sure an answer is, as the logarithm of its odds, in hundredths.
pub type Margin = i32;

/// The states, from worst to best for the goats.
const WINNERS: [Option<Side>; 3] = [Some(Side::Tigers), None, Some(Side::Goats)];
/// The leans that go with each of [`WINNERS`].
const BANDS: [(i8, i8); 3] = [(-100, -51), (-49, 49), (51, 100)];
/// What it costs to blame a move: the logarithm of the odds against an error, in hundredths.
const ERROR_COST: Margin = 250;
const IMPOSSIBLE: Margin = 1 << 16;

/// How sure a verdict is that the goats win, and that they at least draw. It is surer the further
/// its lean is from ±50, where the winner changes.
fn margins(verdict: Verdict) -> [Margin; 2] {
    [-50, 50].map(|turn| 12 * (Margin::from(verdict.lean) + turn))
}

/// How far a verdict is from naming another winner.
pub fn confidence(verdict: Verdict) -> Margin {
    let [win, hold] = margins(verdict);
    win.abs().min(hold.abs())
}

/// What it costs to take `WINNERS[state]` for the truth, given this verdict.
fn mismatch_cost(verdict: Verdict, state: usize) -> Margin {
    if verdict.winner == WINNERS[state] {
        return 0;
    }
    if verdict.exact {
        return IMPOSSIBLE;
    }
    let [win, hold] = margins(verdict);
    match WINNERS[state] {
        Some(Side::Tigers) => hold.max(1),
        None => win.max(-hold).max(1),
        Some(Side::Goats) => (-win).max(1),
    }
}

/// The verdicts, with estimates overruled where that makes the game likelier.
pub fn smooth(evaluations: &[Verdict], positions: &[Position]) -> Vec<Verdict> {
    // By position and winner: the least cost of a sequence of winners that leads there.
    let mut costs = vec![[0, 1, 2].map(|state| mismatch_cost(evaluations[0], state))];
    for (evaluation, before) in evaluations[1..].iter().zip(positions) {
        let earlier = &costs[costs.len() - 1];
        costs.push([0, 1, 2].map(|state| {
            cheapest_transition(earlier, before.turn(), state).0 + mismatch_cost(*evaluation, state)
        }));
    }
    let mut state = (0..3).min_by_key(|&state| costs[costs.len() - 1][state]).unwrap_or(1);
    let mut verdicts = evaluations.to_vec();
    for (index, verdict) in verdicts.iter_mut().enumerate().rev() {
        if verdict.winner != WINNERS[state] && !verdict.exact {
            verdict.winner = WINNERS[state];
            verdict.lean = verdict.lean.clamp(BANDS[state].0, BANDS[state].1);
        }
        if let Some(before) = index.checked_sub(1) {
            state = cheapest_transition(&costs[before], positions[before].turn(), state).1;
        }
    }
    verdicts
}

/// The cost of reaching `state` by a move, and the state to come from.
fn cheapest_transition(costs: &[Margin; 3], mover: Side, state: usize) -> (Margin, usize) {
    let no_worse = if mover == Side::Goats { state..=2 } else { 0..=state };
    let cost = |from: usize| (costs[from] + ERROR_COST * Margin::from(from != state), from);
    no_worse.map(cost).fold((Margin::MAX, state), Ord::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The winners after smoothing, as `t`, `=` and `g`. The goats move first.
    fn winners(evaluations: &[Verdict]) -> String {
        let positions =
            [Position::START, "T3T/5/2G2/5/T3T t 19 0".parse().unwrap()].repeat(evaluations.len());
        let letter = |verdict: &Verdict| match verdict.winner {
            Some(Side::Tigers) => 't',
            None => '=',
            Some(Side::Goats) => 'g',
        };
        smooth(evaluations, &positions).iter().map(letter).collect()
    }

    /// A lean of ±100 is exact.
    fn evaluation(lean: i8) -> Verdict {
        Verdict::for_side(Side::Goats, (lean / 51).into(), lean.into(), lean.abs() == 100)
    }

    #[test]
    fn a_doubtful_estimate_gives_way_and_a_sure_one_stands() {
        assert_eq!(winners(&[0, -60, 0, 0].map(evaluation)), "====");
        assert_eq!(winners(&[0, -99, 0, 0].map(evaluation)), "=t==");
        assert_eq!(winners(&[0, -100, -40, -100].map(evaluation)), "=ttt");
    }

    #[test]
    fn no_move_raises_the_value_for_its_side() {
        assert_eq!(winners(&[0, 100].map(evaluation)), "gg");
        assert_eq!(winners(&[-100, 0, -100].map(evaluation)), "ttt");
    }
}
