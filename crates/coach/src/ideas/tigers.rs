//! What a step of a tiger does, short of winning a goat.

use baghchal::internals::{after, bits};
use baghchal::{Move, Position, Side};

use crate::board::{
    CROSSINGS, EDGE, Points, after_safe_moves, bit, extra_holes, is_safe, threatened, tiger_moves,
    trapped, with_turn,
};
use crate::finding::Finding;
use crate::forced_wins::Forcing;
use crate::reason::Kind;

/// How many turns ahead a trap or a capture counts as a threat.
const THREAT_TURNS: u8 = 3;
/// The goats are short of safe moves with no more than this.
const FEW_MOVES: usize = 3;

pub fn idea(forcing: &mut Forcing, position: &Position, played: Move) -> Option<Finding> {
    let next = &after(position, played);
    let origin = played.origin().map_or(0, bit);
    let target = bit(played.target());
    let was = Prospects::of(position);
    let now = Prospects::of(next);
    let is_saved = now.trapped & target == 0 && trapped(next) & target == 0;
    let saved = if is_saved { was.trapped & origin } else { 0 };
    let stopped_holes = if now.holes == 0 { was.holes } else { 0 };
    let guarded = if is_safe(next) { was.placements & !now.placements & !target } else { 0 };
    stopped_trap(forcing, position, next)
        .or_else(|| Finding::about(Kind::StopsHole, stopped_holes))
        .or_else(|| Finding::about(Kind::FreesTiger, trapped(position) & !trapped(next)))
        .or_else(|| Finding::about(Kind::SavesTiger, saved))
        .or_else(|| Finding::about(Kind::Threatens, threatened(next) & !threatened(position)))
        .or_else(|| prepared_attack(forcing, next))
        .or_else(|| fewer_safe_moves(&was, &now))
        .or_else(|| snare(forcing, position, next))
        .or_else(|| Finding::about(Kind::GuardsEdge, guarded & EDGE))
        .or_else(|| Finding::about(Kind::TakesCrossing, target & CROSSINGS))
        .or_else(|| Finding::about(Kind::GuardsPoint, guarded))
        .or_else(|| more_room(position, next))
}

/// What the goats' safe moves could do, if it were their turn.
struct Prospects {
    safe_moves: usize,
    /// The holes that the first move to make any would make.
    holes: Points,
    trapped: Points,
    /// Where a goat can be put from the hand.
    placements: Points,
}

impl Prospects {
    fn of(position: &Position) -> Self {
        let options = after_safe_moves(position);
        let mut prospects = Self { safe_moves: options.len(), holes: 0, trapped: 0, placements: 0 };
        for next in &options {
            prospects.trapped |= trapped(next);
            prospects.placements |= placed(position, next);
            if prospects.holes == 0 {
                prospects.holes = extra_holes(next, position);
            }
        }
        prospects
    }
}

fn stopped_trap(forcing: &mut Forcing, position: &Position, next: &Position) -> Option<Finding> {
    // Tigers with more moves are in no such danger, and the search would be wasted.
    let is_stopped = tiger_moves(position) <= 2 * THREAT_TURNS
        && forcing.forces(&with_turn(position, Side::Goats), Side::Goats, THREAT_TURNS)
        && forcing.fails(next, Side::Goats, THREAT_TURNS);
    if !is_stopped {
        return None;
    }
    Some(Finding::counting(Kind::StopsTrap, 0, THREAT_TURNS))
}

fn fewer_safe_moves(was: &Prospects, now: &Prospects) -> Option<Finding> {
    if now.safe_moves > FEW_MOVES || now.safe_moves >= was.safe_moves {
        return None;
    }
    Some(Finding::counting(Kind::CutsSafeMoves, 0, now.safe_moves as u8))
}

fn more_room(position: &Position, next: &Position) -> Option<Finding> {
    let room = tiger_moves(next);
    if room <= tiger_moves(position) {
        return None;
    }
    Some(Finding::counting(Kind::GainsRoom, 0, room))
}

fn prepared_attack(forcing: &mut Forcing, next: &Position) -> Option<Finding> {
    let passed = &with_turn(next, Side::Tigers);
    let turns =
        forcing.fewest_turns(passed, Side::Tigers, THREAT_TURNS).filter(|&turns| turns > 1)?;
    let attack = forcing.attack(passed, turns, &mut |_| true)?;
    Some(Finding::counting(Kind::PreparesAttack, bit(attack.target()), turns))
}

fn snare(forcing: &mut Forcing, position: &Position, next: &Position) -> Option<Finding> {
    let earlier = after_safe_moves(position);
    after_safe_moves(next).iter().find_map(|later| {
        let point = placed(next, later);
        let without_move =
            earlier.iter().find(|other| point != 0 && placed(position, other) == point)?;
        let is_snare = forcing.forces(later, Side::Tigers, THREAT_TURNS)
            && forcing.fails(without_move, Side::Tigers, THREAT_TURNS);
        if !is_snare {
            return None;
        }
        Some(Finding::counting(Kind::SetsSnare, point, THREAT_TURNS))
    })
}

/// The point on which a move between these positions put a goat from the hand, if it did.
fn placed(position: &Position, next: &Position) -> Points {
    if position.goats_in_hand() == 0 { 0 } else { bits(next.goats()) & !bits(position.goats()) }
}
