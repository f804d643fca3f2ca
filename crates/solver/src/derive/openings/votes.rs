//! The moves that people are likely to play, going by Normal and Easy.

use std::cmp::Reverse;

use baghchal::internals::{after, canonical_key};
use baghchal::{Engine, Game, Level, Limits, Move};

use crate::play::computer::Computer;

/// Each level, and with how many seeds it is asked.
const VOTERS: [(Level, u64); 2] = [(Level::Normal, 96), (Level::Easy, 48)];

/// Every move with its votes, from the most popular. Mirror images count as one move.
pub fn votes(game: &Game) -> Vec<(Move, u32)> {
    let position = game.position();
    let key = |mv: Move| canonical_key(&after(&position, mv));
    let mut moves: Vec<_> = game.legal_moves().into_iter().collect();
    // Of mirror images, the one nearest a1 stands for the rest.
    moves.sort_by_key(|mv| (mv.target().rank(), mv.target().file()));
    let mut votes: Vec<(Move, u32)> = Vec::new();
    for mv in moves {
        if votes.iter().all(|&(listed, _)| key(listed) != key(mv)) {
            votes.push((mv, 0));
        }
    }

    let engine = &mut Engine::new();
    for (level, seeds) in VOTERS {
        let computer = Computer { level, limits: Limits::unlimited() };
        for seed in 0..seeds {
            let chosen = key(computer.think(engine, game, seed).best_move());
            let entry = votes.iter_mut().find(|(listed, _)| key(*listed) == chosen);
            entry.expect("every legal move is listed").1 += 1;
        }
    }
    votes.sort_by_key(|&(_, count)| Reverse(count));
    votes
}
