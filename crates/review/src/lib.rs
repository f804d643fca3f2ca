//! Finds where a game of Bagh-Chal was won and lost.
//!
//! [`review`] gives a [`Verdict`] on each position of a game, which says who wins with best play, and a
//! [`TurningPoint`] for each move that made that result worse for its own side. Verdicts leave the
//! 80-move rule and repetition aside.
#![warn(missing_docs)]

mod evaluator;
mod smoothing;
mod verdict;

use baghchal::{Engine, Game, Host, Move, Position};

use evaluator::{Effort, Evaluator};
use smoothing::Evaluation;
pub use verdict::Verdict;

/// A punishing line stops at a capture, at the end of the game, or at this length.
const LONGEST_PUNISHMENT: usize = 7;
const MOST_DEEPER_SEARCHES: usize = 8;

/// What [`review`] found in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// A verdict for each of [`Game::positions`]: the start, and then the position after each move.
    pub verdicts: Vec<Verdict>,
    /// The errors, in the order in which they were played.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that turned its side's win into a draw or a loss, or its draw into a loss.
/// It is certain to be an error when the verdicts before and after it are both exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move's index in [`Game::moves`]. The verdict with this index is on the position before it.
    pub index: usize,
    /// The move to recommend. It is one of `keeping`.
    pub better: Move,
    /// Every move that would have kept the result.
    pub keeping: Vec<Move>,
    /// Best play after the error, up to the opponent's first capture, the game's end or seven moves.
    pub punishment: Vec<Move>,
}

/// Reviews a game as Master, or as Hard if the engine lacks Master's data.
///
/// `progress` is told how many steps are done, and how many there are. The host's clock should start
/// with the review: after six seconds, the rest of the game gets shorter searches.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Repetition, Side};
/// use baghchal_review::review;
///
/// // The goats could win with e5-d5. They play c5-d5 instead, and leave a fifth goat to be taken.
/// let mut game = Game::new("GGG1G/TGGG1/TGG1G/1GGGG/TGG1T g 0 4".parse()?, Repetition::Draw);
/// game.play("c5-d5".parse()?)?;
///
/// // `clock` is any `baghchal::Host`.
/// let found = review(&mut Engine::new(), &game, &mut clock, |done, total| println!("{done} of {total}"));
/// assert_eq!(found.verdicts[0].winner, Some(Side::Goats));
///
/// let error = &found.turning_points[0];
/// assert_eq!(game.moves()[error.index].to_string(), "c5-d5");
/// assert_eq!(error.better.to_string(), "e5-d5");
/// assert_eq!(error.punishment, ["a3xc5".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(engine: &mut Engine, game: &Game, host: &mut dyn Host, mut progress: impl FnMut(usize, usize)) -> Review {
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
    let verdicts = smoothing::smooth(&evaluations, positions);
    progress(total - 1, total);

    let mut turning_points = Vec::new();
    let mut earlier = game.clone();
    while let Some(played) = earlier.undo() {
        let index = earlier.moves().len();
        let mover = earlier.position().turn();
        if verdicts[index].value_for(mover) > verdicts[index + 1].value_for(mover) {
            turning_points.extend(explain(&mut evaluator, &earlier, played, verdicts[index]));
        }
    }
    turning_points.reverse();
    progress(total, total);
    Review { verdicts, turning_points }
}

/// The estimates beside a change decide which move is blamed, so they get a longer search.
fn search_changes_deeper(evaluator: &mut Evaluator, evaluations: &mut [Evaluation], positions: &[Position]) {
    let mut unchecked: Vec<_> = (0..evaluations.len()).filter(|&index| !evaluations[index].verdict.exact).collect();
    for _ in 0..MOST_DEEPER_SEARCHES {
        let beside_a_change = |&index: &usize| {
            evaluations
                .iter()
                .take(index + 2)
                .skip(index.saturating_sub(1))
                .any(|near| near.verdict.winner != evaluations[index].verdict.winner)
        };
        let least_sure = |&(_, &index): &(usize, &usize)| evaluations[index].confidence();
        let suspects = unchecked.iter().enumerate().filter(|(_, index)| beside_a_change(index));
        let Some((place, _)) = suspects.min_by_key(least_sure).filter(|_| !evaluator.is_hurried()) else { return };
        let index = unchecked.remove(place);
        evaluations[index] = evaluator.evaluate(&positions[index], Effort::Thorough);
    }
}

/// Finds the alternatives to an error, and its punishment. `None` if the rules left no better move.
fn explain(evaluator: &mut Evaluator, game: &Game, played: Move, before: Verdict) -> Option<TurningPoint> {
    let position = game.position();
    let mover = position.turn();
    let others = game.legal_moves().into_iter().filter(|&mv| mv != played);
    let judge = |mv| Some((mv, evaluator.evaluate(&position.play(mv).ok()?, Effort::Brief).verdict));
    let judged: Vec<_> = others.filter_map(judge).collect();
    let keeps = |verdict: &Verdict| verdict.value_for(mover) >= before.value_for(mover);
    let mut keeping: Vec<_> = judged.iter().filter(|(_, verdict)| keeps(verdict)).map(|&(mv, _)| mv).collect();
    if keeping.is_empty() {
        // The longer search before the move found a way to keep the result, and these brief ones did not.
        // So the likeliest of the moves that are not proved wrong stands in for it.
        let open = judged.iter().filter(|(_, verdict)| !verdict.exact);
        keeping.push(open.max_by_key(|(_, verdict)| verdict.lean_for(mover))?.0);
    }
    let better = evaluator.best_move(position).filter(|mv| keeping.contains(mv)).unwrap_or(keeping[0]);
    let punishment = punish(evaluator, position.play(played).ok()?);
    Some(TurningPoint { index: game.moves().len(), better, keeping, punishment })
}

fn punish(evaluator: &mut Evaluator, mut position: Position) -> Vec<Move> {
    let mut line = Vec::new();
    let punisher = position.turn();
    while let Some((mv, next)) = evaluator.best_move(position).and_then(|mv| Some((mv, position.play(mv).ok()?))) {
        line.push(mv);
        if line.len() == LONGEST_PUNISHMENT || position.turn() == punisher && mv.captured().is_some() {
            break;
        }
        position = next;
    }
    line
}
