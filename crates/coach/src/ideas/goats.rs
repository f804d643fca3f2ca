//! What a move of the goats does, short of winning.

use baghchal::{Move, Position, Side};

use crate::board::{
    CORNERS, CROSSINGS, EDGE, after, after_safe_moves, bit, exposed, extra_holes, holes, moves, penned_tiger, size,
    threatened, tiger_moves, tiger_targets, trapped, with_turn,
};
use crate::finding::Finding;
use crate::forcing::Forcing;
use crate::reason::Kind;

/// How many turns ahead an attack of the tigers counts as a threat.
const THREAT_TURNS: u8 = 3;
/// The tigers are cramped with no more moves than this.
const FEW_MOVES: u8 = 5;

pub fn idea(forcing: &mut Forcing, position: &Position, played: Move) -> Option<Finding> {
    let next = &after(position, played);
    if threatened(next) != 0 {
        let turns = forcing.fewest_turns(position, Side::Tigers, THREAT_TURNS + 1)?;
        return Some(Finding::counting(Kind::GivesUpGoat, threatened(next), turns));
    }
    let (origin, target) = (played.origin().map_or(0, bit), bit(played.target()));
    let is_only_safe = || moves(position).len() > 1 && after_safe_moves(position).len() == 1;
    let is_spare = || origin != 0 && size(holes(next)) == size(holes(position));
    Finding::about(Kind::Escapes, threatened(position) & origin)
        .or_else(|| Finding::about(Kind::BlocksJump, threatened(position)))
        .or_else(|| new_hole(position, next))
        .or_else(|| Finding::about(Kind::TrapsTiger, trapped(next) & !trapped(position)))
        .or_else(|| penned_tiger(next, position).map(|(tiger, pen)| Finding::counting(Kind::PensTiger, tiger, pen)))
        .or_else(|| stopped_attack(forcing, position, next))
        .or_else(|| is_only_safe().then(|| Finding::new(Kind::OnlySafeMove, 0)))
        .or_else(|| Finding::about(Kind::SpareMove, holes(position) & target).filter(|_| is_spare()))
        .or_else(|| cramp(position, next))
        .or_else(|| Finding::about(Kind::Covers, exposed(position) & !exposed(next) & !origin))
        .or_else(|| Finding::about(Kind::TakesCorner, target & CORNERS))
        .or_else(|| Finding::about(Kind::TakesEdge, target & EDGE).filter(|_| origin & EDGE == 0))
        .or_else(|| avoided_loss(forcing, position, next))
        .or_else(|| Finding::about(Kind::DeniesCrossing, target & CROSSINGS & tiger_targets(position)))
}

/// What a mistake of the goats throws away by itself.
pub fn harm(position: &Position, next: &Position) -> Option<Finding> {
    let let_out = penned_tiger(position, next).map_or(trapped(position) & !trapped(next), |(tiger, _)| tiger);
    Finding::about(Kind::LetsTigerOut, let_out).or_else(|| Finding::about(Kind::LosesHole, extra_holes(position, next)))
}

fn new_hole(position: &Position, next: &Position) -> Option<Finding> {
    let finding = Finding::about(Kind::MakesHole, extra_holes(next, position))?;
    let can_be_used =
        after_safe_moves(next).iter().any(|later| later.goats().any(|goat| bit(goat) & finding.points != 0));
    can_be_used.then_some(finding)
}

fn stopped_attack(forcing: &mut Forcing, position: &Position, next: &Position) -> Option<Finding> {
    let passed = &with_turn(position, Side::Tigers);
    let turns = forcing.fewest_turns(passed, Side::Tigers, THREAT_TURNS)?;
    let attack = forcing.attack(passed, turns, &mut |_| true)?;
    let is_stopped = forcing.fails(next, Side::Tigers, THREAT_TURNS);
    is_stopped.then(|| Finding::counting(Kind::StopsAttack, bit(attack.target()), THREAT_TURNS))
}

fn cramp(position: &Position, next: &Position) -> Option<Finding> {
    let left = tiger_moves(next);
    (left <= FEW_MOVES && left < tiger_moves(position)).then(|| Finding::counting(Kind::CutsTigerMoves, 0, left))
}

fn avoided_loss(forcing: &mut Forcing, position: &Position, next: &Position) -> Option<Finding> {
    let all = moves(position);
    let losing =
        all.iter().filter(|&&other| forcing.forces(&after(position, other), Side::Tigers, THREAT_TURNS)).count();
    let stands_out = losing > 1 && 2 * losing >= all.len() && forcing.fails(next, Side::Tigers, THREAT_TURNS);
    stands_out.then(|| Finding::counting(Kind::AvoidsLoss, 0, losing as u8))
}
