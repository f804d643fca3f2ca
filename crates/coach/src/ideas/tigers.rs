//! What a move of a tiger does, short of winning a goat.

use baghchal::internals::{after, bits};
use baghchal::{Move, Position, Side};

use crate::board::{
    CROSSINGS, Points, after_safe_moves, bit, extra_holes, is_safe, threatened, tiger_moves,
    trapped, with_turn,
};
use crate::finding::Finding;
use crate::forced_wins::Forcing;
use crate::reason::Kind;

/// How many turns ahead a trap or a capture counts as a threat.
const THREAT_TURNS: u8 = 3;
/// The goats are short of safe moves with no more than this.
const FEW_MOVES: usize = 3;

pub const KINDS: [Kind; 9] = [
    Kind::StopsTrap,
    Kind::StopsHole,
    Kind::FreesTiger,
    Kind::SavesTiger,
    Kind::Threatens,
    Kind::CutsSafeMoves,
    Kind::TakesCrossing,
    Kind::GuardsPoint,
    Kind::GainsRoom,
];

/// The finding of this kind, if it is true of the move.
pub fn idea(
    kind: Kind,
    forcing: &mut Forcing,
    position: &Position,
    played: Move,
) -> Option<Finding> {
    let next = &after(position, played);
    let origin = played.origin().map_or(0, bit);
    let target = bit(played.target());
    let was = Prospects::of(position);
    let now = Prospects::of(next);
    match kind {
        Kind::StopsTrap => stopped_trap(forcing, position, next),
        Kind::StopsHole if now.holes == 0 => Finding::about(kind, was.holes),
        Kind::FreesTiger => Finding::about(kind, trapped(position) & !trapped(next)),
        Kind::SavesTiger if (now.trapped | trapped(next)) & target == 0 => {
            Finding::about(kind, was.trapped & origin)
        }
        Kind::Threatens => Finding::about(kind, threatened(next) & !threatened(position)),
        Kind::CutsSafeMoves => fewer_safe_moves(&was, &now),
        Kind::TakesCrossing => Finding::about(kind, target & CROSSINGS),
        Kind::GuardsPoint if is_safe(next) => {
            Finding::about(kind, was.placements & !now.placements & !target)
        }
        Kind::GainsRoom => more_room(position, next),
        _ => None,
    }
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

/// The point on which a move between these positions put a goat from the hand, if it did.
fn placed(position: &Position, next: &Position) -> Points {
    if position.goats_in_hand() == 0 { 0 } else { bits(next.goats()) & !bits(position.goats()) }
}
