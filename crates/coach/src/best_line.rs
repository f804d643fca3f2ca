//! Best play from a position whose moves are ranked.

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};

use crate::analysis::{Candidate, Distance};
use crate::board::tiger_moves;
use crate::forced_wins::{Forcing, MOST_MOVES_NEAR_TRAP, MOST_TURNS};
use crate::guide::Guide;
use crate::ranking::standing;
use crate::solved::Solved;

const TRAP_NODES: u32 = 400_000;
/// How long the line is, where no distance says when to stop.
const LINE_MOVES: usize = 8;

/// `candidates` are the position's moves, the best first.
pub fn best_line(
    guide: &mut Solved,
    position: &Position,
    candidates: &[Candidate],
) -> (Vec<Move>, Option<Distance>) {
    let Some(first) = candidates.first() else { return (Vec::new(), None) };
    if let Some(line) = forced_trap(position, first.value) {
        let distance = Distance { moves: line.len() as u8, to_end: true };
        return (line, Some(distance));
    }
    // The natural move decides where the ranking cannot: between equals, and where wins or losses
    // have no distance.
    let natural = guide.best_move(position);
    let is_ranked =
        first.value == Some(Value::Draw) || candidates.iter().any(|one| one.distance > Some(1));
    let will_do =
        |one: &&Candidate| !is_ranked || standing(position, one) == standing(position, first);
    let best =
        candidates.iter().find(|one| Some(one.played) == natural).filter(will_do).unwrap_or(first);

    let mut line = vec![best.played];
    let mut end = after(position, best.played);
    while line.len() < best.distance.map_or(LINE_MOVES, usize::from)
        && let Some(played) = guide.best_move(&end)
    {
        line.push(played);
        end = after(&end, played);
    }
    // While goats are being placed, losing tigers may do better than to capture at once.
    let is_known = position.goats_in_hand() == 0
        || best.value == Some(Value::Win)
        || position.turn() == Side::Goats;
    if !is_known {
        return (line, None);
    }
    (line, best.distance.map(|moves| Distance { moves, to_end: end.outcome().is_some() }))
}

/// The tablebase counts only to the next capture, and so would rather give a goat away than trap
/// the tigers.
fn forced_trap(position: &Position, value: Option<Value>) -> Option<Vec<Move>> {
    let goats_win =
        value == Some(if position.turn() == Side::Goats { Value::Win } else { Value::Loss });
    (goats_win && tiger_moves(position) <= MOST_MOVES_NEAR_TRAP).then_some(())?;
    let mut forcing = Forcing::new();
    forcing.allow(TRAP_NODES);
    let turns = forcing.fewest_turns(position, Side::Goats, MOST_TURNS)?;
    forcing.line(*position, Side::Goats, turns, &mut |_, _| true)
}
