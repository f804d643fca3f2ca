//! Which moves the rungs below Normal think of. They make a beginner's mistakes, but play with
//! purpose.

use fastrand::Rng;

use crate::game::Game;
use crate::level::Level;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::position::Position;

/// The first rung looks along the diagonals once in this many moves.
const WATCHFUL_ONE_IN: u8 = 6;
/// Easy plays without looking once in this many moves.
const CARELESS_ONE_IN: u8 = 6;

/// The moves that a level chooses among, which are never none. `moves` are in a random order.
pub fn considered(game: &Game, level: Level, moves: MoveList, rng: &mut Rng) -> MoveList {
    if level >= Level::Normal {
        return moves;
    }
    let position = game.position();
    let moves = without_turning_back(game, moves);
    match level {
        Level::Rung1 if rng.u8(..WATCHFUL_ONE_IN) != 0 => {
            narrowed(&position, moves, |mv| !is_diagonal_jump(mv))
        }
        Level::Easy if rng.u8(..CARELESS_ONE_IN) == 0 => moves.filtered(|mv| mv == moves[0]),
        // Its search would often put off a capture that it thinks it can make later.
        Level::Easy => narrowed(&position, moves, |mv| mv.captured().is_some()),
        _ => moves,
    }
}

/// Leaves out the step that undoes the side's last move, unless it wins or no other move is safe.
fn without_turning_back(game: &Game, moves: MoveList) -> MoveList {
    let &[.., Move::Step { from, to }, _] = game.moves() else { return moves };
    let back = Move::Step { from: to, to: from };
    let position = game.position();
    let others = narrowed(&position, moves, |mv| mv != back);
    if others.iter().any(|&mv| is_safe(&position, mv)) { others } else { moves }
}

/// The moves that are wanted or that win. If there is none, all of them.
fn narrowed(position: &Position, moves: MoveList, is_wanted: impl Fn(Move) -> bool) -> MoveList {
    let wanted = moves.filtered(|mv| is_wanted(mv) || wins(position, mv));
    if wanted.is_empty() { moves } else { wanted }
}

fn is_diagonal_jump(mv: Move) -> bool {
    match mv {
        Move::Capture { from, to } => from.file() != to.file() && from.rank() != to.rank(),
        _ => false,
    }
}

fn wins(position: &Position, mv: Move) -> bool {
    position.after(mv).outcome().is_some()
}

/// Whether no reply captures or wins.
fn is_safe(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    !next.moves().into_iter().any(|reply| reply.captured().is_some() || wins(&next, reply))
}
