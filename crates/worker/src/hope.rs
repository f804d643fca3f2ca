//! Whether the computer should play on, or be content with a draw.

use baghchal::{Game, Level, Move, Position, Score, Side};

/// Master scores a win or a loss whose end it cannot see beyond this, and no estimate comes near.
const DECIDED: i32 = 1000;
/// A goat, in the scores of the levels below Master.
const GOAT: i32 = 100;
/// After this many moves with no placement and no capture, an even game counts as dead.
const PATIENCE: usize = 30;
/// The same for a side that is well ahead, which often wins late.
const LEADERS_PATIENCE: usize = 60;

/// Whether the side to move, for which `level` has found `score`, can still hope to win.
pub fn hopes_to_win(game: &Game, level: Level, score: Score) -> bool {
    // Master knows when a lead is not enough.
    let leads = level != Level::Master && is_well_ahead(game.position());
    let patience = if leads { LEADERS_PATIENCE } else { PATIENCE };
    match score {
        Score::Mate(turns) => turns > 0,
        Score::Estimate(score) if score.abs() > DECIDED => score > 0,
        // Even a proved draw leaves the opponent many ways to go wrong.
        _ if game.position().goats_in_hand() > 0 || idle_moves(game) < patience => true,
        Score::Estimate(score) if level != Level::Master => expects_capture(game.position(), score),
        _ => false,
    }
}

/// Whether the game has gone on for long with no goat placed or captured.
pub fn is_dead(game: &Game) -> bool {
    idle_moves(game) >= PATIENCE
}

/// Whether the side to move is tigers that need one more goat, or goats that have lost at most one.
fn is_well_ahead(position: Position) -> bool {
    match position.turn() {
        Side::Tigers => position.goats_captured() >= 4,
        Side::Goats => position.goats_captured() <= 1,
    }
}

/// The moves since the last placement or capture, or else since the start.
fn idle_moves(game: &Game) -> usize {
    let is_step = |mv: &&Move| matches!(mv, Move::Step { .. });
    game.moves().iter().rev().take_while(is_step).count()
}

/// The tigers' score counts the goats that they have taken, so only what lies beyond is progress.
fn expects_capture(position: Position, score: i32) -> bool {
    let taken = GOAT * i32::from(position.goats_captured());
    position.turn() == Side::Tigers && score >= taken + 3 * GOAT / 4
}
