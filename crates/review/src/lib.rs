//! Finds where a game was won and lost. Verdicts leave the 80-move rule and repetition aside.

mod analyst;
mod verdict;

use baghchal::{Engine, Game, Host, Move, Position};

use analyst::{Analyst, Effort};
pub use verdict::Verdict;

/// A punishing line stops at a capture, at the end of the game, or at this length.
const LONGEST_PUNISHMENT: usize = 7;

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
/// `progress` is told how many positions are done, and how many there are.
pub fn review(engine: &mut Engine, game: &Game, host: &mut dyn Host, mut progress: impl FnMut(usize, usize)) -> Review {
    let mut analyst = Analyst::new(engine, host);
    let total = game.positions().len();
    // Backwards, since what came of a move says something of the position before it.
    let mut verdicts = vec![analyst.verdict(&game.position(), Effort::Thorough)];
    let mut turning_points = Vec::new();
    let mut earlier = game.clone();
    while let Some(played) = earlier.undo() {
        progress(verdicts.len(), total);
        let (position, after) = (earlier.position(), verdicts[verdicts.len() - 1]);
        let mover = position.turn();
        let mut before = analyst.verdict(&position, Effort::Thorough).knowing_that_a_move_reaches(after, mover);
        if before.worth(mover) > after.worth(mover) {
            match explain(&mut analyst, &earlier, played, before) {
                Some(turning_point) => turning_points.push(turning_point),
                None if before.exact => {}
                None => before = Verdict { exact: false, ..after },
            }
        }
        verdicts.push(before);
    }
    progress(total, total);
    verdicts.reverse();
    turning_points.reverse();
    Review { verdicts, turning_points }
}

/// `None` if no legal move is found that would have kept the value.
fn explain(analyst: &mut Analyst, game: &Game, played: Move, before: Verdict) -> Option<TurningPoint> {
    let position = game.position();
    let mover = position.turn();
    let mut keeps = |mv: Move| {
        position.play(mv).is_ok_and(|next| analyst.verdict(&next, Effort::Brief).worth(mover) >= before.worth(mover))
    };
    let keeping: Vec<_> = game.legal_moves().into_iter().filter(|&mv| mv != played && keeps(mv)).collect();
    let better = analyst.best_move(position).filter(|mv| keeping.contains(mv)).or(keeping.first().copied())?;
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
