//! Finds the moves of a game at which something could go wrong.

use baghchal::{Engine, Game, Host, Move, Position, Unknown, Value};

use crate::proofs::Proofs;

/// The work that each move gets in the first round. Each later round gives it four times as much.
const FIRST_ROUND: u32 = 2;

/// For each move of a game, whether some legal move would have lowered the mover's value.
///
/// `progress` is told how many moves are done, and how many there are.
///
/// # Errors
/// If the engine cannot give exact values, or the host stops it.
pub fn critical_moves(
    engine: &mut Engine,
    game: &Game,
    host: &mut dyn Host,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<bool>, Unknown> {
    let proofs = &mut Proofs::new(engine, host, u32::MAX);
    // This fails before any progress is told, if the data gives no exact values.
    proofs.value(&Position::START)?;
    let mut earlier = game.clone();
    let mut critical = Vec::new();
    // Backwards, since a later position's proof is often a part of an earlier one's.
    while earlier.undo().is_some() {
        progress(critical.len(), game.moves().len());
        critical.push(has_mistake(proofs, &earlier.position(), earlier.legal_moves().to_vec())?);
    }
    critical.reverse();
    Ok(critical)
}

/// One mistake settles it, so the quick proofs come first.
fn has_mistake(
    proofs: &mut Proofs,
    position: &Position,
    mut open: Vec<Move>,
) -> Result<bool, Unknown> {
    proofs.most_each = u32::MAX;
    let value = proofs.value(position)?;
    proofs.most_each = FIRST_ROUND;
    while value != Value::Loss && !open.is_empty() {
        let mut later = Vec::new();
        for played in open {
            match proofs.keeps(position, value, played) {
                Ok(true) => {}
                Ok(false) => return Ok(true),
                Err(Unknown::Stopped) if !proofs.host.should_stop() => later.push(played),
                Err(unknown) => return Err(unknown),
            }
        }
        open = later;
        proofs.most_each = proofs.most_each.saturating_mul(4);
    }
    Ok(false)
}
