//! Moves that win a goat or the game, at once or by force.

use baghchal::internals::after;
use baghchal::{Move, Outcome, Position, Side};

use crate::board::{prey, size, threatened, tiger_moves};
use crate::finding::Finding;
use crate::forced_wins::{Forcing, MOST_MOVES_NEAR_TRAP, MOST_TURNS};
use crate::guide::Guide;
use crate::reason::Kind;

/// The finding for a move that ends the game.
pub fn ending(position: &Position, played: Move) -> Option<Finding> {
    Some(match after(position, played).outcome()? {
        Outcome::FiveCaptured => Finding::new(Kind::TakesFifthGoat, prey(played)),
        Outcome::TigersTrapped => Finding::new(Kind::TrapsAll, 0),
        _ => Finding::new(Kind::BlocksGoats, 0),
    })
}

/// The goat or the trap that a move wins soonest. Its count is the turns that this takes.
pub fn win(
    forcing: &mut Forcing,
    guide: &mut dyn Guide,
    position: &Position,
    played: Move,
) -> Option<Finding> {
    if played.captured().is_some() {
        return Some(Finding::counting(Kind::Captures, prey(played), 1));
    }
    let attacker = position.turn();
    let next = after(position, played);
    if attacker == Side::Goats && tiger_moves(&next) > MOST_MOVES_NEAR_TRAP {
        return None;
    }
    let later_turns = forcing.fewest_turns(&next, attacker, MOST_TURNS - 1)?;
    // Every move of a forced trap wins, but a capture can be a mistake.
    let is_sound = &mut |at: &Position, mv| attacker == Side::Goats || guide.is_sound(at, mv);
    let line = forcing.line(next, attacker, later_turns, is_sound)?;
    let offered = prey(*line.first()?);
    let threats = threatened(&next);
    let (kind, points) = match attacker {
        Side::Goats if offered == 0 => (Kind::ForcesTrap, 0),
        Side::Goats => (Kind::SacrificesToTrap, offered),
        // A threat that was there already is not this move's doing.
        _ if later_turns > 1 || threats & threatened(position) != 0 => (Kind::ForcesCapture, 0),
        _ if threats == 0 => (Kind::Squeezes, 0),
        _ if size(threats) == 1 => (Kind::SureThreat, threats),
        _ => (Kind::DoubleThreat, threats),
    };
    Some(Finding { line, ..Finding::counting(kind, points, later_turns + 1) })
}
