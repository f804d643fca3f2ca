//! Makes separate verdicts into one story. No move can raise the value for the side that plays it,
//! and errors are rare, so one doubtful estimate should not blame two sound moves.

use baghchal::{Position, Side};

use crate::Verdict;

const WINNERS: [Option<Side>; 3] = [Some(Side::Tigers), None, Some(Side::Goats)];
/// The leans that go with each of [`WINNERS`].
const BANDS: [(i8, i8); 3] = [(-100, -51), (-49, 49), (51, 100)];
/// What it costs to blame a move, in points of lean.
const BLAME: u32 = 20;
const IMPOSSIBLE: u32 = 1 << 16;

/// Overrules estimates as little as it can, by the Viterbi algorithm.
pub fn reconcile(verdicts: &mut [Verdict], positions: &[Position]) {
    // By position and winner: the least cost of a story that leads there.
    let mut costs = vec![[0, 1, 2].map(|state| doubt(verdicts[0], state))];
    for (&verdict, before) in verdicts[1..].iter().zip(positions) {
        let earlier = &costs[costs.len() - 1];
        costs.push([0, 1, 2].map(|state| cheapest_way(earlier, before.turn(), state).0 + doubt(verdict, state)));
    }
    let mut state = (0..3).min_by_key(|&state| costs[costs.len() - 1][state]).unwrap_or(1);
    for (index, verdict) in verdicts.iter_mut().enumerate().rev() {
        if verdict.winner != WINNERS[state] && !verdict.exact {
            (verdict.winner, verdict.lean) = (WINNERS[state], verdict.lean.clamp(BANDS[state].0, BANDS[state].1));
        }
        if let Some(before) = index.checked_sub(1) {
            state = cheapest_way(&costs[before], positions[before].turn(), state).1;
        }
    }
}

fn doubt(verdict: Verdict, state: usize) -> u32 {
    match verdict {
        _ if verdict.winner == WINNERS[state] => 0,
        Verdict { exact: true, .. } => IMPOSSIBLE,
        Verdict { lean, .. } => lean.abs_diff(lean.clamp(BANDS[state].0, BANDS[state].1)).into(),
    }
}

/// The cost of reaching `state` by a move, and the state to come from.
fn cheapest_way(costs: &[u32; 3], mover: Side, state: usize) -> (u32, usize) {
    let no_worse = if mover == Side::Goats { state..=2 } else { 0..=state };
    no_worse.map(|from| (costs[from] + BLAME * u32::from(from != state), from)).fold((u32::MAX, state), Ord::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The winners after reconciling, as `t`, `=` and `g`. The goats move first, and ±100 is exact.
    fn story(leans: &[i8]) -> String {
        let verdict = |&lean: &i8| Verdict::for_side(Side::Goats, (lean / 51).into(), lean.into(), lean.abs() == 100);
        let mut verdicts: Vec<_> = leans.iter().map(verdict).collect();
        let positions = [Position::START, "T3T/5/2G2/5/T3T t 19 0".parse().unwrap()].repeat(leans.len());
        reconcile(&mut verdicts, &positions);
        verdicts.iter().map(|verdict| ['t', '=', 'g'][(verdict.worth(Side::Goats) + 1) as usize]).collect()
    }

    #[test]
    fn a_doubtful_estimate_gives_way_and_a_sure_one_stands() {
        assert_eq!(story(&[0, -60, 0, 0]), "====");
        assert_eq!(story(&[0, -99, 0, 0]), "=t==");
        assert_eq!(story(&[0, -100, -40, -100]), "=ttt");
    }

    #[test]
    fn no_move_raises_the_value_for_its_side() {
        assert_eq!(story(&[0, 100]), "gg");
        assert_eq!(story(&[-100, 0, -100]), "ttt");
    }
}
