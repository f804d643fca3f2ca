//! What a move of the goats does, short of winning.

use baghchal::internals::after;
use baghchal::{Move, Position, Side};

use crate::board::{
    CORNERS, CROSSINGS, EDGE, after_safe_moves, bit, exposed, extra_holes, holes, is_safe,
    penned_tiger, size, threatened, tiger_moves, tiger_targets, trapped, with_turn,
};
use crate::finding::Finding;
use crate::forced_wins::Forcing;
use crate::reason::Kind;

/// How many turns ahead an attack of the tigers counts as a threat.
const THREAT_TURNS: u8 = 3;
/// The tigers are cramped with no more moves than this.
const FEW_MOVES: u8 = 5;

pub fn idea(forcing: &mut Forcing, position: &Position, played: Move) -> Option<Finding> {
    let next = &after(position, played);
    if !is_safe(next) {
        let turns = forcing.fewest_turns(position, Side::Tigers, THREAT_TURNS + 1)?;
        return Some(Finding::counting(Kind::GivesUpGoat, threatened(next), turns));
    }
    let origin = played.origin().map_or(0, bit);
    let target = bit(played.target());
    let new_on_edge = if origin & EDGE == 0 { target & EDGE } else { 0 };
    Finding::about(Kind::Escapes, threatened(position) & origin)
        .or_else(|| Finding::about(Kind::BlocksJump, threatened(position)))
        .or_else(|| new_hole(position, next))
        .or_else(|| Finding::about(Kind::TrapsTiger, trapped(next) & !trapped(position)))
        .or_else(|| {
            penned_tiger(next, position)
                .map(|(tiger, pen)| Finding::counting(Kind::PensTiger, tiger, pen))
        })
        .or_else(|| stopped_attack(forcing, position, next))
        .or_else(|| only_safe_move(position))
        .or_else(|| spare_move(position, next, played))
        .or_else(|| cramp(position, next))
        .or_else(|| Finding::about(Kind::Covers, exposed(position) & !exposed(next) & !origin))
        .or_else(|| Finding::about(Kind::TakesCorner, target & CORNERS))
        .or_else(|| Finding::about(Kind::TakesEdge, new_on_edge))
        .or_else(|| avoided_loss(forcing, position, next))
        .or_else(|| {
            Finding::about(Kind::DeniesCrossing, target & CROSSINGS & tiger_targets(position))
        })
}

/// What a mistake of the goats throws away by itself.
pub fn harm(position: &Position, next: &Position) -> Option<Finding> {
    let let_out =
        penned_tiger(position, next).map_or(trapped(position) & !trapped(next), |(tiger, _)| tiger);
    Finding::about(Kind::LetsTigerOut, let_out)
        .or_else(|| Finding::about(Kind::LosesHole, extra_holes(position, next)))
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
    let attack = forcing.attack(passed, turns, &mut |_| true)?;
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

fn avoided_loss(forcing: &mut Forcing, position: &Position, next: &Position) -> Option<Finding> {
    let all = position.moves();
    let losing = all
        .iter()
        .filter(|&&other| forcing.forces(&after(position, other), Side::Tigers, THREAT_TURNS))
        .count();
    let stands_out =
        losing > 1 && 2 * losing >= all.len() && forcing.fails(next, Side::Tigers, THREAT_TURNS);
    if !stands_out {
        return None;
    }
    Some(Finding::counting(Kind::AvoidsLoss, 0, losing as u8))
}
