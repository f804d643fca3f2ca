//! Which of several equally safe moves leaves a person the most ways to go wrong.
//!
//! The person is imagined to see about as far as Normal: a reply that loses a goat at once is an
//! error that they seldom make, and one that looks as good as any other is a real trap.

use alloc::vec::Vec;
use core::cmp::Reverse;

use fastrand::Rng;

use super::prover::{Aim, CERTAIN, Margin, Prover};
use crate::game::Game;
use crate::moves::Move;
use crate::position::Position;
use crate::search::{Budget, Heuristic, Search, Table, WIN};

/// The appeal of a move after which every reply goes wrong.
const TRAP: i32 = 1000;
/// The appeal of a hundredth of a goat. A side that is pressed has ever fewer moves that hold.
const PRESSURE: i32 = 3;
/// How far the person sees past their reply.
const SIGHT: i32 = 3;
/// A reply that looks worse than the best by this much is played half as often.
const HALVING: i32 = 20;
/// While this many goats are in hand, chance has a greater say, so that openings vary.
const OPENING_IN_HAND: u8 = 18;
/// The search for pressure goes deeper until it has used this many nodes, or this depth.
const PRESSURE_NODES: u64 = 40_000;
const PRESSURE_DEPTH: i32 = 11;
/// Master's errors just past the exact openings come where the network is less sure than this of holding.
const AT_EASE: Margin = 300;
/// The appeal lost for each point of margin short of that.
const UNEASE: i32 = 20;

/// How a move looks to a player who does not know the solution.
struct Prospect {
    mv: Move,
    /// Hard's score for it.
    pressure: i32,
    /// The position after each reply, and how likely the person is to choose it.
    replies: Vec<(Position, i32)>,
}

/// Sorts moves, the most appealing first. A reply goes wrong if it lets the mover reach `aim`.
pub fn sort(prover: &mut Prover, game: &Game, moves: &mut [Move], aim: Aim, rng: &mut Rng) {
    let root = game.position();
    let seems_safe = |&mv: &Move| aim == Aim::Hold || prover.glance(&root.after(mv), Aim::Win) < 0;
    let candidates: Vec<_> = moves.iter().copied().filter(seems_safe).collect();
    let prospects = prover.budget.lend(|budget| survey(game, &candidates, budget));
    let whim = if root.in_hand >= OPENING_IN_HAND { TRAP / 12 } else { TRAP / 100 };
    moves.sort_by_cached_key(|&mv| {
        let appeal = |found: &Prospect| {
            let unease = unease(prover, &root, found);
            chance_of_error(prover, found, aim) + PRESSURE * found.pressure - UNEASE * unease + rng.i32(0..whim)
        };
        Reverse(prospects.iter().find(|prospect| prospect.mv == mv).map(appeal))
    });
}

/// In thousandths.
fn chance_of_error(prover: &mut Prover, prospect: &Prospect, aim: Aim) -> i32 {
    let (mut wrong, mut total) = (0, 0);
    for (position, weight) in &prospect.replies {
        wrong += weight * (TRAP / 2 + prover.glance(position, aim)).clamp(0, TRAP);
        total += weight;
    }
    wrong / total.max(1)
}

/// The openings vouch for a move without saying how to go on from it. So a draw that they promise is
/// worth less if, after some reply, Master might not find it.
fn unease(prover: &mut Prover, root: &Position, prospect: &Prospect) -> Margin {
    if prover.glance(&root.after(prospect.mv), Aim::Win) > -CERTAIN {
        return 0;
    }
    prospect.replies.iter().map(|(position, _)| AT_EASE - prover.glance(position, Aim::Hold)).fold(0, Margin::max)
}

/// Also gives the budget back.
fn survey<'h>(game: &Game, moves: &[Move], budget: Budget<'h>) -> (Vec<Prospect>, Budget<'h>) {
    let (root, enough) = (game.position(), budget.nodes + PRESSURE_NODES);
    let mut table = Table::sized_for(2 * PRESSURE_NODES);
    let mut search = Search::new(game, Heuristic { selective: true }, &mut table, budget);
    let first_look = |&mv: &Move| {
        let pressure = -search.score(&root.after(mv), 0, 1, -WIN, WIN);
        Prospect { mv, pressure, replies: weigh_replies(&mut search, &root.after(mv)) }
    };
    let mut prospects: Vec<_> = moves.iter().map(first_look).collect();
    for depth in (1..=PRESSURE_DEPTH).step_by(2) {
        let scores: Vec<_> = moves.iter().map(|&mv| -search.score(&root.after(mv), depth, 1, -WIN, WIN)).collect();
        if search.budget.spent {
            break;
        }
        prospects.iter_mut().zip(scores).for_each(|(prospect, score)| prospect.pressure = score);
        if search.budget.nodes >= enough {
            break;
        }
    }
    (prospects, search.budget)
}

/// The search must have just entered `position`, one move from its root.
fn weigh_replies(search: &mut Search<Heuristic>, position: &Position) -> Vec<(Position, i32)> {
    let replies = position.moves().into_iter().map(|reply| position.after(reply));
    let looks: Vec<_> = replies.map(|next| (next, -search.score(&next, SIGHT, 2, -WIN, WIN))).collect();
    let best = looks.iter().map(|&(_, look)| look).max().unwrap_or(0);
    looks.into_iter().map(|(next, look)| (next, 32 >> ((best - look) / HALVING).min(5))).collect()
}
