//! Which puzzles and which chapter treat a mistake.

use baghchal::{Move, Position, Side};

use crate::board::{EDGE, bit, sacrifice, tiger_moves};
use crate::comparison::Comparison;
use crate::difference::{Asset, Contrast, Tactic};
use crate::theme::Theme;

/// The game is early with this many goats in hand, or more.
const EARLY: u8 = 10;
/// The tigers are short of room with no more moves than this.
const FEW_MOVES: u8 = 6;

/// The kind of a mistake, which is always one of the mover's themes. `None` if either move is
/// illegal.
///
/// It needs no engine and looks only four turns ahead, so it is quick, and the same with or without
/// Master's data.
pub fn theme_of_mistake(position: &Position, played: Move, better: Move) -> Option<Theme> {
    position.play(played).and(position.play(better)).ok()?;
    let contrast = Comparison::new(*position, played, &mut |_, _| true).near(better);
    Some(match position.turn() {
        Side::Goats => of_goats(position, played, better, contrast),
        Side::Tigers => of_tigers(position, contrast),
    })
}

fn of_goats(position: &Position, played: Move, better: Move, contrast: Contrast) -> Theme {
    let in_hand = position.goats_in_hand();
    let offers_goat = |mv| sacrifice(position, mv, None).is_some();
    match contrast {
        _ if offers_goat(better) && !offers_goat(played) => Theme::Sacrifice,
        Contrast::Asset { asset: Asset::Hole, .. } => Theme::Holes,
        Contrast::Trap { .. } | Contrast::Asset { .. } | Contrast::Room { .. } => Theme::Trap,
        _ if (1..=3).contains(&in_hand) => Theme::Placements,
        _ if in_hand >= EARLY && bit(better.target()) & EDGE != 0 => Theme::Edges,
        Contrast::Captures { tactic: Tactic::Squeeze, .. } => Theme::Holes,
        _ => Theme::Wall,
    }
}

fn of_tigers(position: &Position, contrast: Contrast) -> Theme {
    match contrast {
        Contrast::Captures { tactic: Tactic::DoubleThreat, .. } => Theme::Double,
        Contrast::Captures { tactic: Tactic::Squeeze, .. } => Theme::Squeeze,
        Contrast::Captures { .. } | Contrast::Asset { asset: Asset::Hole, .. } => Theme::Break,
        Contrast::Trap { .. } => Theme::Free,
        _ if position.goats_in_hand() >= EARLY => Theme::Spread,
        Contrast::SafeMoves { .. } => Theme::Squeeze,
        Contrast::Deep if tiger_moves(position) > FEW_MOVES => Theme::Break,
        _ => Theme::Free,
    }
}
