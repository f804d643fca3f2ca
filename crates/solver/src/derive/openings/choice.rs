//! Choosing among the moves that keep the grade.

use baghchal::internals::after;
use baghchal::{Game, Move, Point, Position, Side};

use super::votes::votes;
use crate::solve::GradedSolution;

/// How many moves beyond its own a choice looks for captures.
const HORIZON: u8 = 3;

pub fn keeps_grade(solution: &GradedSolution, position: &Position, mv: Move) -> bool {
    solution.grade(&after(position, mv)) == solution.grade(position)
}

/// The most popular move that keeps the grade.
pub fn popular(solution: &GradedSolution, game: &Game) -> Move {
    let mut moves = votes(game).into_iter().map(|(mv, _)| mv);
    moves.find(|&mv| keeps_grade(solution, &game.position(), mv)).expect("the game goes on")
}

/// A move that keeps the grade, and that a person can see the point of.
///
/// The grade counts only the goats lost in the end, so alone it would give them away early. The
/// captures just ahead come first, then the wanted `points`, then how easily the other side errs.
pub fn planned(solution: &GradedSolution, position: &Position, points: &[Point]) -> Move {
    let side = position.turn();
    let merit = |(_, next): &(Move, Position)| {
        let taken = i32::from(taken_within(next, HORIZON));
        let material = if side == Side::Tigers { taken } else { -taken };
        let is_capture = next.goats_captured() > position.goats_captured();
        (material, is_capture, liking(next, side, points))
    };
    let moves: Vec<_> = best_moves(solution, position).map(|best| (merit(&best), best)).collect();
    let most = moves.iter().map(|&(merit, _)| merit).max();
    let equals = moves.into_iter().filter(|&(merit, _)| Some(merit) == most).map(|(_, best)| best);
    equals.max_by_key(|(_, next)| errors_in_1000(solution, next)).expect("the game goes on").0
}

fn best_moves(
    solution: &GradedSolution,
    position: &Position,
) -> impl Iterator<Item = (Move, Position)> {
    let best = solution.grade(position);
    solution
        .moves(position)
        .filter(move |&(.., grade)| grade == best)
        .map(|(mv, next, _)| (mv, next))
}

/// The goats taken after this many more moves, if both sides care for nothing else.
fn taken_within(position: &Position, moves: u8) -> u8 {
    if moves == 0 {
        return position.goats_captured();
    }
    let taken =
        position.moves().into_iter().map(|mv| taken_within(&after(position, mv), moves - 1));
    let best = if position.turn() == Side::Tigers { taken.max() } else { taken.min() };
    best.unwrap_or(position.goats_captured())
}

/// More for each wanted point that `side` holds, and most for the first.
fn liking(position: &Position, side: Side, points: &[Point]) -> usize {
    let weighted = points.iter().rev().zip(1..);
    weighted
        .filter(|&(&point, _)| position.at(point) == Some(side))
        .map(|(_, weight): (_, usize)| weight)
        .sum()
}

/// The share of the moves that do not keep the grade.
fn errors_in_1000(solution: &GradedSolution, position: &Position) -> usize {
    let all = solution.moves(position).count();
    1000 - 1000 * best_moves(solution, position).count() / all.max(1)
}
