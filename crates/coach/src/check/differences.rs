//! What each contrast claims of the two moves, checked against the rules.

use baghchal::{Move, Outcome, Position, Side};

use super::rules::{Minimax, Points, holes, moves_of, play, prey, range, safe_moves, stuck};
use crate::difference::{Asset, Contrast, Tactic};
use crate::explanation::Explanation;

/// One of the two moves, and the line that is shown after it.
struct Branch<'a> {
    before: Position,
    played: Move,
    line: &'a [Move],
}

/// Whether a mistake's explanation is true of the one move and false of the other, and points only
/// at what is near. Panics if one of its lines is illegal.
pub fn is_true_difference(explanation: &Explanation) -> bool {
    let Some(difference) = &explanation.difference else { return false };
    let before = explanation.position;
    let played = Branch { before, played: explanation.played, line: &explanation.line };
    let better = Branch { before, played: difference.better, line: &difference.line };
    let points: Points = explanation.points.iter().copied().collect();
    if played.end(0) == better.end(0) || difference.contrast.is_deep() && !points.is_empty() {
        return false;
    }
    let (for_goats, for_tigers) =
        if before.turn() == Side::Goats { (&better, &played) } else { (&played, &better) };
    let minimax = &mut Minimax::default();
    match difference.contrast {
        Contrast::Trap { turns } => {
            for_goats.traps(minimax, turns)
                && !for_tigers.traps(minimax, turns.max(4))
                && for_goats.whole().outcome() == Some(Outcome::TigersTrapped)
        }
        Contrast::Captures { goats, turns, tactic } => {
            let horizon = if turns > 4 { turns } else { 4.max(turns + 1) };
            for_tigers.takes(minimax, goats, turns)
                && !for_goats.takes(minimax, goats, horizon)
                && for_goats.takes(minimax, goats - 1, horizon)
                && for_tigers.whole().goats_captured() == before.goats_captured() + goats
                && for_tigers.shows(tactic, &points)
        }
        Contrast::Asset { asset, is_new } => {
            let with = assets(asset, &for_goats.whole());
            let earlier = if before.turn() == Side::Goats { before } else { for_goats.end(0) };
            let lacks = |position: &Position| {
                let without = assets(asset, position);
                without.len() < with.len() && without.is_disjoint(&points)
            };
            !points.is_empty()
                && points.is_subset(&with)
                && for_goats.options(Side::Goats).contains(&for_goats.whole())
                && points.iter().all(|point| assets(asset, &earlier).contains(point) != is_new)
                && lacks(&for_tigers.end(0))
                && for_tigers.options(Side::Goats).iter().all(lacks)
        }
        Contrast::Grip { asset, count, turns } => {
            let is_enough = |position: &Position| assets(asset, position).len() >= count.into();
            let is_sure = |branch: &Branch, turns| {
                makes_sure(&branch.end(0), branch.turns_left(Side::Goats, turns), &is_enough)
            };
            is_sure(for_goats, turns)
                && is_enough(&for_goats.whole())
                && !is_sure(for_tigers, turns)
                && !is_sure(for_tigers, 4)
        }
        Contrast::SafeMoves { few } => {
            let left = |position: &Position| safe_moves(position).len() as u8;
            let least = for_goats.options(Side::Tigers).iter().map(left).min();
            left(&for_tigers.whole()) == few && least >= Some(few + 2)
        }
        Contrast::Room { few } => {
            let left = |position: &Position| moves_of(Side::Tigers, position).len() as u8;
            let least = for_tigers.options(Side::Goats).iter().map(left).min();
            left(&for_goats.whole()) == few && least >= Some(few + 2)
        }
        Contrast::Deep => played.whole() != better.whole() || played.line != better.line,
    }
}

impl Branch<'_> {
    /// The position after the move and so many of the line's.
    fn end(&self, length: usize) -> Position {
        let start = play(&self.before, self.played);
        self.line[..length].iter().fold(start, |position, &next| play(&position, next))
    }

    fn whole(&self) -> Position {
        self.end(self.line.len())
    }

    fn turns_left(&self, side: Side, turns: u8) -> u8 {
        turns - u8::from(self.before.turn() == side)
    }

    fn traps(&self, minimax: &mut Minimax, turns: u8) -> bool {
        minimax.forces(&self.end(0), Side::Goats, self.turns_left(Side::Goats, turns))
    }

    fn takes(&self, minimax: &mut Minimax, goats: u8, turns: u8) -> bool {
        let total = self.before.goats_captured() + goats;
        minimax.captures(&self.end(0), total, self.turns_left(Side::Tigers, turns))
    }

    /// Whether the line ends by this tactic, and the points are goats that it takes or threatens.
    fn shows(&self, tactic: Tactic, points: &Points) -> bool {
        let moves = self.line.iter().chain([&self.played]);
        let taken: Points = moves.filter_map(|played| played.captured()).collect();
        let Some(length) = self.line.len().checked_sub(2) else {
            return tactic == Tactic::Other && *points == taken;
        };
        let faced = self.end(length);
        let fits = match tactic {
            Tactic::DoubleThreat => prey(&faced).len() > 1,
            Tactic::Squeeze => prey(&faced).is_empty() && safe_moves(&faced).is_empty(),
            Tactic::Other => true,
        };
        fits && (points.is_empty() || *points == taken || *points == prey(&faced))
    }

    /// The position after the move if `side` made it, or else after each reply: for the goats, each
    /// safe one.
    fn options(&self, side: Side) -> Vec<Position> {
        let next = self.end(0);
        match side {
            _ if side == self.before.turn() => vec![next],
            Side::Goats => safe_moves(&next).into_iter().map(|(_, reached)| reached).collect(),
            Side::Tigers => next.moves().into_iter().map(|reply| play(&next, reply)).collect(),
        }
    }
}

/// Whether the goats can reach a position that passes the test, by just so many safe moves.
fn makes_sure(position: &Position, turns: u8, test: &dyn Fn(&Position) -> bool) -> bool {
    match position.turn() {
        _ if turns == 0 => test(position),
        Side::Goats => {
            safe_moves(position).iter().any(|(_, next)| makes_sure(next, turns - 1, test))
        }
        Side::Tigers => {
            position.moves().iter().all(|&reply| makes_sure(&play(position, reply), turns, test))
        }
    }
}

fn assets(asset: Asset, position: &Position) -> Points {
    match asset {
        Asset::PennedTiger => {
            position.tigers().filter(|&tiger| range(position, tiger).len() <= 5).collect()
        }
        Asset::Hole => holes(position),
        Asset::TrappedTiger => stuck(position),
    }
}
