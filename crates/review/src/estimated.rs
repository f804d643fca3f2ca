//! The review without exact values, by Hard's search.

use baghchal::{Engine, Game, Host, Move, Position};

use crate::evaluator::{Effort, Evaluator};
use crate::findings::{Review, TurningPoint, errors, punishment};
use crate::markov_model::{confidence, smooth};
use crate::verdict::Verdict;

const MOST_DEEPER_SEARCHES: usize = 8;

pub fn review(
    engine: &mut Engine,
    game: &Game,
    host: &mut dyn Host,
    progress: &mut dyn FnMut(usize, usize),
) -> Review {
    let mut evaluator = Evaluator::new(engine, host);
    let positions = game.positions();
    // The last step is to explain the turning points.
    let total = positions.len() + 1;
    let judge = |(done, position)| {
        progress(done, total);
        evaluator.evaluate(position, Effort::Usual)
    };
    // Backwards, so that what came of a move is known when the position before it is judged.
    let mut evaluations: Vec<_> = positions.iter().rev().enumerate().map(judge).collect();
    evaluations.reverse();
    search_changes_deeper(&mut evaluator, &mut evaluations, positions);
    let verdicts = smooth(&evaluations, positions);
    progress(total - 1, total);

    let explain = |(earlier, played): (Game, Move)| {
        explain(&mut evaluator, &earlier, played, verdicts[earlier.moves().len()])
    };
    let turning_points = errors(game, &verdicts).filter_map(explain).collect();
    progress(total, total);
    Review { verdicts, turning_points }
}

/// The estimates beside a change decide which move is blamed, so they get a longer search.
fn search_changes_deeper(
    evaluator: &mut Evaluator,
    evaluations: &mut [Verdict],
    positions: &[Position],
) {
    let mut unchecked: Vec<_> =
        (0..evaluations.len()).filter(|&index| !evaluations[index].exact).collect();
    for _ in 0..MOST_DEEPER_SEARCHES {
        let beside_a_change = |&index: &usize| {
            evaluations
                .iter()
                .take(index + 2)
                .skip(index.saturating_sub(1))
                .any(|near| near.winner != evaluations[index].winner)
        };
        let least_sure = |&(_, &index): &(usize, &usize)| confidence(evaluations[index]);
        let suspects = unchecked.iter().enumerate().filter(|(_, index)| beside_a_change(index));
        let Some((place, _)) = suspects.min_by_key(least_sure) else { return };
        if evaluator.is_hurried() {
            return;
        }
        let index = unchecked.remove(place);
        evaluations[index] = evaluator.evaluate(&positions[index], Effort::Thorough);
    }
}

/// Finds the alternatives to an error, and its punishment. `None` if the rules left no better move.
fn explain(
    evaluator: &mut Evaluator,
    game: &Game,
    played: Move,
    before: Verdict,
) -> Option<TurningPoint> {
    let position = game.position();
    let mover = position.turn();
    let others = game.legal_moves().into_iter().filter(|&mv| mv != played);
    let judge = |mv| Some((mv, evaluator.evaluate(&position.play(mv).ok()?, Effort::Brief)));
    let judged: Vec<_> = others.filter_map(judge).collect();
    let keeps = |verdict: &Verdict| verdict.value_for(mover) >= before.value_for(mover);
    let mut keeping: Vec<_> =
        judged.iter().filter(|(_, verdict)| keeps(verdict)).map(|&(mv, _)| mv).collect();
    if keeping.is_empty() {
        // The longer search before the move found a way to keep the result, and these brief ones
        // did not. So the likeliest of the moves that are not proved wrong stands in for it.
        let open = judged.iter().filter(|(_, verdict)| !verdict.exact);
        keeping.push(open.max_by_key(|(_, verdict)| verdict.lean_for(mover))?.0);
    }
    let better =
        evaluator.best_move(position).filter(|mv| keeping.contains(mv)).unwrap_or(keeping[0]);
    let punishment =
        punishment(position.play(played).ok()?, |position| evaluator.best_move(position));
    Some(TurningPoint { index: game.moves().len(), better, keeping, punishment })
}
