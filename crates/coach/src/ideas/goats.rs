//! What a move of the goats does, short of winning.

use baghchal::internals::after;
use baghchal::{Move, Position, Side};

use crate::board::{
    CORNERS, EDGE, after_safe_moves, bit, exposed, extra_holes, holes, is_safe, penned_tiger, size,
    threatened, tiger_moves, trapped, with_turn,
};
use crate::finding::Finding;
use crate::forced_wins::{Aim, Forcing};
use crate::reason::Kind;

/// How many turns ahead an attack of the tigers counts as a threat.
const THREAT_TURNS: u8 = 3;
/// The tigers are cramped with no more moves than this.
const FEW_MOVES: u8 = 5;

pub const KINDS: [Kind; 12] = [
    Kind::Escapes,
    Kind::BlocksJump,
    Kind::MakesHole,
    Kind::TrapsTiger,
    Kind::PensTiger,
    Kind::StopsAttack,
    Kind::OnlySafeMove,
    Kind::SpareMove,
    Kind::CutsTigerMoves,
    Kind::Covers,
    Kind::TakesCorner,
    Kind::TakesEdge,
];

/// The finding of this kind, if it is true of the move, safe or not.
pub fn idea(
    kind: Kind,
    forcing: &mut Forcing,
    position: &Position,
    played: Move,
) -> Option<Finding> {
    let next = &after(position, played);
    let origin = played.origin().map_or(0, bit);
    let target = bit(played.target());
    match kind {
        Kind::Escapes => Finding::about(kind, threatened(position) & origin),
        Kind::BlocksJump => {
            Finding::about(kind, threatened(position) & !threatened(next) & !origin)
        }
        Kind::MakesHole => new_hole(position, next),
        Kind::TrapsTiger => Finding::about(kind, trapped(next) & !trapped(position)),
        Kind::PensTiger => {
            let (tiger, pen) = penned_tiger(next, position)?;
            Some(Finding::counting(kind, tiger, pen))
        }
        Kind::StopsAttack => stopped_attack(forcing, position, next),
        Kind::OnlySafeMove if is_safe(next) => only_safe_move(position),
        Kind::SpareMove => spare_move(position, next, played),
        Kind::CutsTigerMoves => cramp(position, next),
        Kind::Covers => Finding::about(kind, exposed(position) & !exposed(next) & !origin),
        Kind::TakesCorner => Finding::about(kind, target & CORNERS),
        Kind::TakesEdge if origin & EDGE == 0 => Finding::about(kind, target & EDGE),
        _ => None,
    }
}

/// Whether the words for this kind would fit the move, although it costs a hole elsewhere.
pub fn resembles(kind: Kind, position: &Position, played: Move) -> bool {
    match kind {
        Kind::MakesHole => holes(&after(position, played)) & !holes(position) != 0,
        Kind::SpareMove => holes(position) & bit(played.target()) != 0,
        _ => false,
    }
}

fn new_hole(position: &Position, next: &Position) -> Option<Finding> {
    let finding = Finding::about(Kind::MakesHole, extra_holes(next, position))?;
    let can_be_used = after_safe_moves(next)
        .iter()
        .any(|later| later.goats().any(|goat| bit(goat) & finding.points != 0));
    can_be_used.then_some(finding)
}

fn stopped_attack(forcing: &mut Forcing, position: &Position, next: &Position) -> Option<Finding> {
    let passed = &with_turn(position, Side::Tigers);
    let turns = forcing.fewest_turns(passed, Side::Tigers, THREAT_TURNS)?;
    let attack = forcing.attack(passed, Aim::Goats(1), turns, &mut |_| true)?;
    let is_stopped = forcing.fails(next, Side::Tigers, THREAT_TURNS);
    if !is_stopped {
        return None;
    }
    Some(Finding::counting(Kind::StopsAttack, bit(attack.target()), THREAT_TURNS))
}

fn only_safe_move(position: &Position) -> Option<Finding> {
    if position.moves().len() <= 1 || after_safe_moves(position).len() != 1 {
        return None;
    }
    Some(Finding::new(Kind::OnlySafeMove, 0))
}

fn spare_move(position: &Position, next: &Position, played: Move) -> Option<Finding> {
    if played.origin().is_none() || size(holes(next)) != size(holes(position)) {
        return None;
    }
    Finding::about(Kind::SpareMove, holes(position) & bit(played.target()))
}

fn cramp(position: &Position, next: &Position) -> Option<Finding> {
    let left = tiger_moves(next);
    let is_cramped = left <= FEW_MOVES && left < tiger_moves(position);
    if !is_cramped {
        return None;
    }
    Some(Finding::counting(Kind::CutsTigerMoves, 0, left))
}
