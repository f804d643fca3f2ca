//! Opponent modelling: of several equally safe moves, which one is a person most likely to answer
//! wrongly?
//!
//! The model is a player who sees about as far as Normal. They seldom choose a reply that loses a
//! goat at once, so a good trap is a losing reply that looks as good as any other. This only orders
//! the moves. Whether one is safe is checked elsewhere, so a wrong guess here gives nothing away.

use alloc::vec::Vec;
use core::cmp::Reverse;

use fastrand::Rng;

use super::prover::{Aim, CERTAIN, Margin, Prover};
use crate::game::Game;
use crate::moves::Move;
use crate::position::Position;
use crate::search::{Budget, Heuristic, Search, TranspositionTable, WIN};

/// Chances are in thousandths, and a move's priority is on the same scale.
const CERTAIN_ERROR: i32 = 1000;
/// The priority of one point of Hard's score, which is called the pressure. A side under pressure
/// has ever fewer moves that hold the draw.
const PRESSURE_WEIGHT: i32 = 3;
/// How many moves the opponent sees past their reply.
const OPPONENT_DEPTH: i32 = 3;
/// A reply that looks worse than the best by this much is played half as often.
const HALVING_LOSS: i32 = 20;
/// While this many goats are in hand, chance has a greater say, so that openings vary.
const OPENING_IN_HAND: u8 = 18;
/// The search for pressure goes deeper until it has used this many nodes, or this depth.
const PRESSURE_NODES: u64 = 40_000;
const PRESSURE_DEPTH: i32 = 11;
/// Just past the stored opening, Master errs mostly where the network is less sure than this of a
/// draw.
const SAFE_MARGIN: Margin = 300;
/// The priority lost for each point of margin short of that.
const RISK_WEIGHT: i32 = 20;

/// How a move looks to a player who does not know the solution.
struct Candidate {
    mv: Move,
    /// Hard's score for it.
    pressure: i32,
    /// The position after each reply, and how likely the person is to choose it.
    replies: Vec<(Position, i32)>,
}

/// Sorts moves, the best trap first. A reply goes wrong if it lets the mover reach `aim`.
pub fn sort_best_first(
    prover: &mut Prover,
    game: &Game,
    moves: &mut [Move],
    aim: Aim,
    rng: &mut Rng,
) {
    let root = game.position();
    let seems_safe =
        |&mv: &Move| aim == Aim::Hold || prover.evaluate(&root.after(mv), Aim::Win) < 0;
    let safe_moves: Vec<_> = moves.iter().copied().filter(seems_safe).collect();
    let candidates = prover.budget.lend(|budget| search_candidates(game, &safe_moves, budget));
    let noise =
        if root.in_hand >= OPENING_IN_HAND { CERTAIN_ERROR / 12 } else { CERTAIN_ERROR / 100 };
    moves.sort_by_cached_key(|&mv| {
        let priority = |found: &Candidate| {
            let risk = draw_risk(prover, &root, found);
            chance_of_error(prover, found, aim) + PRESSURE_WEIGHT * found.pressure
                - RISK_WEIGHT * risk
                + rng.i32(0..noise)
        };
        Reverse(candidates.iter().find(|candidate| candidate.mv == mv).map(priority))
    });
}

/// The chance that the opponent's reply lets the mover reach `aim`.
fn chance_of_error(prover: &mut Prover, candidate: &Candidate, aim: Aim) -> i32 {
    let mut wrong = 0;
    let mut total = 0;
    for (position, weight) in &candidate.replies {
        wrong +=
            weight * (CERTAIN_ERROR / 2 + prover.evaluate(position, aim)).clamp(0, CERTAIN_ERROR);
        total += weight;
    }
    wrong / total.max(1)
}

/// How likely Master is to lose its way after this move. The stored opening may say that the move
/// draws, but a reply can lead out of it, to where the network must find the draw alone.
fn draw_risk(prover: &mut Prover, root: &Position, candidate: &Candidate) -> Margin {
    if prover.evaluate(&root.after(candidate.mv), Aim::Win) > -CERTAIN {
        return 0;
    }
    candidate
        .replies
        .iter()
        .map(|(position, _)| SAFE_MARGIN - prover.evaluate(position, Aim::Hold))
        .fold(0, Margin::max)
}

/// Finds each move's pressure and likely replies with Hard's search, and gives the budget back.
fn search_candidates<'h>(
    game: &Game,
    moves: &[Move],
    budget: Budget<'h>,
) -> (Vec<Candidate>, Budget<'h>) {
    let root = game.position();
    let enough = budget.nodes + PRESSURE_NODES;
    let mut table = TranspositionTable::sized_for(2 * PRESSURE_NODES);
    let mut search =
        Search::new(game, Heuristic { selective: true, blur: None }, &mut table, budget);
    let unsearched = |&mv: &Move| {
        let pressure = -search.score(&root.after(mv), 0, 1, -WIN, WIN);
        Candidate { mv, pressure, replies: weigh_replies(&mut search, &root.after(mv)) }
    };
    let mut candidates: Vec<_> = moves.iter().map(unsearched).collect();
    for depth in (1..=PRESSURE_DEPTH).step_by(2) {
        let scores: Vec<_> =
            moves.iter().map(|&mv| -search.score(&root.after(mv), depth, 1, -WIN, WIN)).collect();
        if search.budget.spent {
            break;
        }
        candidates.iter_mut().zip(scores).for_each(|(candidate, score)| candidate.pressure = score);
        if search.budget.nodes >= enough {
            break;
        }
    }
    (candidates, search.budget)
}

/// Weighs each reply by how good it looks to the opponent.
/// The search must have just entered `position`, one move from its root.
fn weigh_replies(search: &mut Search<Heuristic>, position: &Position) -> Vec<(Position, i32)> {
    let replies = position.moves().into_iter().map(|reply| position.after(reply));
    let scores: Vec<_> =
        replies.map(|next| (next, -search.score(&next, OPPONENT_DEPTH, 2, -WIN, WIN))).collect();
    let best = scores.iter().map(|&(_, score)| score).max().unwrap_or(0);
    scores
        .into_iter()
        .map(|(next, score)| (next, 32 >> ((best - score) / HALVING_LOSS).min(5)))
        .collect()
}
