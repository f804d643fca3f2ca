//! Finds where a game was won and lost. Verdicts leave the 80-move rule and repetition aside.

mod analyst;
mod story;
mod verdict;

use baghchal::{Engine, Game, Host, Move, Position};

use analyst::{Analyst, Effort};
use story::Opinion;
pub use verdict::Verdict;

/// A punishing line stops at a capture, at the end of the game, or at this length.
const LONGEST_PUNISHMENT: usize = 7;
const MOST_SECOND_LOOKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One for each of the game's positions.
    pub verdicts: Vec<Verdict>,
    pub turning_points: Vec<TurningPoint>,
}

/// A move that gave value away. It is exact when the verdicts before and after it both are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move's place among the game's moves.
    pub index: usize,
    pub better: Move,
    /// Every move that keeps the value.
    pub keeping: Vec<Move>,
    /// The best play after the move that was made.
    pub punishment: Vec<Move>,
}

/// Reviews a game as Master, or as Hard if the engine lacks Master's data.
/// `progress` is told how many steps are done, and how many there are.
pub fn review(engine: &mut Engine, game: &Game, host: &mut dyn Host, mut progress: impl FnMut(usize, usize)) -> Review {
    let mut analyst = Analyst::new(engine, host);
    let positions = game.positions();
    // The last step is to explain the turning points.
    let total = positions.len() + 1;
    let judge = |(done, position)| {
        progress(done, total);
        analyst.opinion(position, Effort::Usual)
    };
    // Backwards, so that what came of a move is known when the position before it is judged.
    let mut opinions: Vec<_> = positions.iter().rev().enumerate().map(judge).collect();
    opinions.reverse();
    look_again(&mut analyst, &mut opinions, positions);
    let verdicts = story::reconcile(&opinions, positions);
    progress(total - 1, total);

    let (mut turning_points, mut earlier) = (Vec::new(), game.clone());
    while let Some(played) = earlier.undo() {
        let (index, mover) = (earlier.moves().len(), earlier.position().turn());
        if verdicts[index].worth(mover) > verdicts[index + 1].worth(mover) {
            turning_points.extend(explain(&mut analyst, &earlier, played, verdicts[index]));
        }
    }
    turning_points.reverse();
    progress(total, total);
    Review { verdicts, turning_points }
}

/// The estimates beside a change decide which move is blamed, so they get a longer search.
fn look_again(analyst: &mut Analyst, opinions: &mut [Opinion], positions: &[Position]) {
    let mut unchecked: Vec<_> = (0..opinions.len()).filter(|&index| !opinions[index].verdict.exact).collect();
    for _ in 0..MOST_SECOND_LOOKS {
        let beside_a_change = |&index: &usize| {
            opinions
                .iter()
                .take(index + 2)
                .skip(index.saturating_sub(1))
                .any(|near| near.verdict.winner != opinions[index].verdict.winner)
        };
        let least_sure = |&(_, &index): &(usize, &usize)| opinions[index].sureness();
        let suspects = unchecked.iter().enumerate().filter(|(_, index)| beside_a_change(index));
        let Some((place, _)) = suspects.min_by_key(least_sure).filter(|_| !analyst.is_hurried()) else { return };
        let index = unchecked.remove(place);
        opinions[index] = analyst.opinion(&positions[index], Effort::Thorough);
    }
}

/// `None` if the rules left no better move.
fn explain(analyst: &mut Analyst, game: &Game, played: Move, before: Verdict) -> Option<TurningPoint> {
    let (position, mover) = (game.position(), game.position().turn());
    let others = game.legal_moves().into_iter().filter(|&mv| mv != played);
    let judge = |mv| Some((mv, analyst.opinion(&position.play(mv).ok()?, Effort::Brief).verdict));
    let judged: Vec<_> = others.filter_map(judge).collect();
    let keeps = |verdict: &Verdict| verdict.worth(mover) >= before.worth(mover);
    let mut keeping: Vec<_> = judged.iter().filter(|(_, verdict)| keeps(verdict)).map(|&(mv, _)| mv).collect();
    if keeping.is_empty() {
        // A brief look missed what the thorough one saw.
        let open = judged.iter().filter(|(_, verdict)| !verdict.exact);
        keeping.push(open.max_by_key(|(_, verdict)| verdict.lean_for(mover))?.0);
    }
    let better = analyst.best_move(position).filter(|mv| keeping.contains(mv)).unwrap_or(keeping[0]);
    let punishment = punish(analyst, position.play(played).ok()?);
    Some(TurningPoint { index: game.moves().len(), better, keeping, punishment })
}

fn punish(analyst: &mut Analyst, mut position: Position) -> Vec<Move> {
    let (mut line, punisher) = (Vec::new(), position.turn());
    while let Some((mv, next)) = analyst.best_move(position).and_then(|mv| Some((mv, position.play(mv).ok()?))) {
        line.push(mv);
        if line.len() == LONGEST_PUNISHMENT || position.turn() == punisher && mv.captured().is_some() {
            break;
        }
        position = next;
    }
    line
}
