//! Moves that win a goat or the game, at once or by force.

use baghchal::internals::after;
use baghchal::{Move, Outcome, Position, Side};

use crate::board::{Points, after_safe_moves, bit, is_safe, size, threatened, tiger_moves};
use crate::finding::Finding;
use crate::forced_wins::{Forcing, MOST_MOVES_NEAR_TRAP, MOST_TURNS};
use crate::guide::Guide;
use crate::reason::Kind;

/// The one of `candidates` that wins soonest. Unless they are `trusted`, it must be sound.
pub fn quickest(
    forcing: &mut Forcing,
    guide: &mut dyn Guide,
    position: &Position,
    candidates: &[Move],
    trusted: bool,
) -> Option<(Move, Finding)> {
    let attacker = position.turn();
    for turns in 0..MOST_TURNS {
        for &played in candidates {
            let next = after(position, played);
            let finding = if turns == 0 {
                at_once(played, &next)
            } else if played.captured().is_none()
                && (attacker == Side::Tigers || tiger_moves(&next) <= MOST_MOVES_NEAR_TRAP)
                && forcing.fewest_turns(&next, attacker, turns) == Some(turns)
            {
                // Every move of a forced trap wins, but a capture can be a mistake.
                let is_sound =
                    &mut |at: &Position, mv| attacker == Side::Goats || guide.is_sound(at, mv);
                let describe = if attacker == Side::Goats { trap } else { lost_goat };
                forcing.line(next, attacker, turns, is_sound).map(|line| describe(next, line))
            } else {
                None
            };
            if let Some(finding) = finding
                && (trusted || guide.is_sound(position, played))
            {
                return Some((played, finding));
            }
        }
    }
    None
}

fn at_once(played: Move, next: &Position) -> Option<Finding> {
    match next.outcome() {
        Some(Outcome::FiveCaptured) => Some(Finding::new(Kind::TakesFifthGoat, prey(played))),
        Some(Outcome::TigersTrapped) => Some(Finding::new(Kind::TrapsAll, 0)),
        Some(_) => Some(Finding::new(Kind::BlocksGoats, 0)),
        None => Finding::about(Kind::Captures, prey(played)),
    }
}

fn prey(played: Move) -> Points {
    played.captured().map_or(0, bit)
}

/// Describes a line that begins with the tigers' move and ends with their trap.
fn trap(_: Position, line: Vec<Move>) -> Finding {
    let offered = prey(line[0]);
    let kind = if offered == 0 { Kind::ForcesTrap } else { Kind::SacrificesToTrap };
    let turns = (line.len() / 2) as u8;
    Finding { line, ..Finding::counting(kind, offered, turns) }
}

/// Describes a line that begins with the goats' move and ends with a capture, by the threats that
/// they last faced.
fn lost_goat(start: Position, line: Vec<Move>) -> Finding {
    let threats = threatened(&before_last_turn(start, &line));
    let taken = prey(line[line.len() - 1]);
    let turns = (line.len() / 2) as u8;
    let (kind, points) = match (size(threats), turns) {
        (0, 1) => (Kind::Squeezes, taken),
        (1, 1) => (Kind::SureThreat, threats),
        (_, 1) => (Kind::DoubleThreat, threats),
        (0, _) => (Kind::ForcesSqueeze, taken),
        (1, _) => (Kind::ForcesCapture, taken),
        (_, _) => (Kind::ForcesDoubleThreat, threats),
    };
    Finding { line, ..Finding::counting(kind, points, turns) }
}

/// Describes a line that need not be forced. It begins with the loser's move, and ends with a
/// capture or the trap.
pub fn slow_win(start: Position, line: Vec<Move>) -> Finding {
    let last = &before_last_turn(start, &line);
    let kind = match start.turn() {
        Side::Tigers => Kind::LeadsToTrap,
        Side::Goats if is_safe(last) && after_safe_moves(last).is_empty() => Kind::LeadsToSqueeze,
        Side::Goats => Kind::LeadsToCapture,
    };
    let finding = Finding::counting(kind, prey(line[line.len() - 1]), (line.len() / 2) as u8);
    Finding { line, ..finding }
}

fn before_last_turn(start: Position, line: &[Move]) -> Position {
    line[..line.len() - 2].iter().fold(start, |position, &played| after(&position, played))
}
