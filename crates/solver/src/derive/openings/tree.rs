//! A plan's main line, and the other replies that it is drilled against.

use anyhow::{Context, Result, ensure};
use baghchal::internals::{after, canonical_key};
use baghchal::{Game, Move, Point, Side};

use super::choice::{keeps_grade, planned, popular};
use super::line::{Kind, Line};
use super::plan::Plan;
use super::votes::votes;
use crate::solve::GradedSolution;

/// Ten placements, and the tigers' answer to each.
const MOVES: usize = 20;
/// Before this move, the opponent gets two other replies, and from then on one.
const EARLY_MOVES: usize = 10;
/// How many moves the plan's side makes in answer to another reply.
const ANSWERS: usize = 4;

pub fn main_line(solution: &GradedSolution, plan: &Plan) -> Result<Line> {
    let mut game = Game::default();
    for (index, &mv) in plan.first.iter().enumerate() {
        let position = game.position();
        game.play(mv).with_context(|| format!("{mv} cannot be played in {position}"))?;
        // The goats' first move may be a practical choice, which the plan's grade then shows.
        ensure!(
            index == 0 || keeps_grade(solution, &position, mv),
            "{mv} gives away the grade in {position}"
        );
    }
    play_on(solution, &mut game, plan.side, &plan.points, MOVES);
    Ok(Line::new(solution, plan, Kind::Main, &game, 0))
}

/// The likeliest other moves at each of the opponent's turns, whether good or bad, with answers.
pub fn replies(solution: &GradedSolution, plan: &Plan, main: &[Move]) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut game = Game::default();
    for (from, &mv) in main.iter().enumerate() {
        if game.position().turn() != plan.side {
            for reply in other_replies(&game, mv) {
                let mut branch = game.clone();
                branch.play(reply).expect("the reply is legal");
                let length = MOVES.min(from + 2 * ANSWERS);
                play_on(solution, &mut branch, plan.side, &plan.points, length);
                lines.push(Line::new(solution, plan, Kind::Reply, &branch, from));
            }
        }
        game.play(mv).expect("the main line is legal");
    }
    lines
}

fn other_replies(game: &Game, main: Move) -> Vec<Move> {
    let wanted = match game.moves().len() {
        // People try every first move.
        0 => usize::MAX,
        1..EARLY_MOVES => 2,
        _ => 1,
    };
    let key = |mv| canonical_key(&after(&game.position(), mv));
    let moves = votes(game).into_iter().map(|(mv, _)| mv);
    moves.filter(|&mv| key(mv) != key(main)).take(wanted).collect()
}

/// Both sides keep the grade, until the last move of `side` that fits in a game of this `length`.
pub fn play_on(
    solution: &GradedSolution,
    game: &mut Game,
    side: Side,
    points: &[Point],
    length: usize,
) {
    while game.outcome().is_none() {
        let is_own = game.position().turn() == side;
        let needed = if is_own { 1 } else { 2 };
        if game.moves().len() + needed > length {
            return;
        }
        let mv = if is_own {
            planned(solution, &game.position(), points)
        } else {
            popular(solution, game)
        };
        game.play(mv).expect("the chosen move is legal");
    }
}
