//! Finds the plainest difference between a mistake and one of the better moves.

use std::ops::RangeInclusive;

use baghchal::internals::after;
use baghchal::{Move, Position, Side};

use crate::board::{Points, after_safe_moves, is_safe, prey, size, threatened, tiger_moves};
use crate::difference::{Asset, Contrast, NEAR_TURNS, Tactic};
use crate::forced_wins::{Aim, Forcing, MOST_MOVES_NEAR_TRAP, MOST_TURNS};
use crate::grip::Grip;

/// The nodes for the searches of up to four turns, and for each kind of longer one.
const NEAR_NODES: u32 = 800_000;
const FAR_TRAP_NODES: u32 = 1_000_000;
const FAR_CAPTURE_NODES: u32 = 2_500_000;
const GRIP_NODES: u32 = 600_000;
const CAPTURES: [Aim; 3] = [Aim::Goats(1), Aim::Goats(2), Aim::Goats(3)];
/// A count of moves tells only if it is this low, and the other is higher by the margin. With none
/// left a goat or the game is lost, which the searches have already judged.
const FEW_SAFE_MOVES: u8 = 2;
const FEW_TIGER_MOVES: u8 = 4;
const MARGIN: u8 = 2;
/// One more hole or shut-in tiger beyond this many explains nothing.
const MOST_ASSETS: u8 = 3;

/// A difference, with what shows it on the board.
pub struct Found {
    pub better: Move,
    pub contrast: Contrast,
    pub points: Points,
    pub played_line: Vec<Move>,
    pub better_line: Vec<Move>,
}

pub struct Comparison<'a> {
    position: Position,
    played: Move,
    /// Whether a move may be shown as good play.
    is_sound: &'a mut dyn FnMut(&Position, Move) -> bool,
    forcing: Forcing,
}

impl<'a> Comparison<'a> {
    pub fn new(
        position: Position,
        played: Move,
        is_sound: &'a mut dyn FnMut(&Position, Move) -> bool,
    ) -> Self {
        Self { position, played, is_sound, forcing: Forcing::new() }
    }

    /// Between equals, the earliest of `candidates` is the better move. `None` if there is none.
    pub fn plainest(&mut self, candidates: &[Move]) -> Option<Found> {
        let thrifty = self.thriftiest(candidates);
        let deep = self.found(*thrifty.first()?, Contrast::Deep, Side::Goats, Vec::new());
        self.near_win(candidates)
            .or_else(|| self.far_win(candidates, &[Aim::Trap], FAR_TRAP_NODES))
            .or_else(|| self.asset(&thrifty))
            .or_else(|| self.far_win(&thrifty, &CAPTURES, FAR_CAPTURE_NODES))
            .or_else(|| self.grip(&thrifty))
            .or_else(|| self.cramp(&thrifty))
            .or(Some(deep))
    }

    /// The same for one better move, without the long searches.
    pub fn near(&mut self, better: Move) -> Contrast {
        self.near_win(&[better])
            .or_else(|| self.asset(&[better]))
            .or_else(|| self.cramp(&[better]))
            .map_or(Contrast::Deep, |found| found.contrast)
    }

    /// The goats' moves that lose the fewest goats soon, so that none is given up only because that
    /// is easy to explain.
    fn thriftiest(&mut self, candidates: &[Move]) -> Vec<Move> {
        if self.position.turn() == Side::Goats {
            self.forcing.allow(u32::MAX);
            for aim in CAPTURES {
                let mut kept = candidates.to_vec();
                kept.retain(|&mv| self.forcing.fails_after(&self.position, mv, aim, NEAR_TURNS));
                if !kept.is_empty() {
                    return kept;
                }
            }
        }
        candidates.to_vec()
    }

    /// The move after which `side` is better off, and the other.
    fn best_first(&self, side: Side, better: Move) -> (Move, Move) {
        if side == self.position.turn() { (better, self.played) } else { (self.played, better) }
    }

    /// `line` follows the move after which `side` is better off.
    fn found(&self, better: Move, contrast: Contrast, side: Side, line: Vec<Move>) -> Found {
        let mut found =
            Found { better, contrast, points: 0, played_line: Vec::new(), better_line: Vec::new() };
        if side == self.position.turn() {
            found.better_line = line;
        } else {
            found.played_line = line;
        }
        found
    }

    fn near_win(&mut self, candidates: &[Move]) -> Option<Found> {
        self.forcing.allow(NEAR_NODES);
        self.quickest_win(candidates, &[&[Aim::Trap], &CAPTURES[..]].concat(), 1..=NEAR_TURNS)
    }

    fn far_win(&mut self, candidates: &[Move], aims: &[Aim], nodes: u32) -> Option<Found> {
        self.forcing.allow(nodes);
        self.quickest_win(candidates, aims, NEAR_TURNS + 1..=MOST_TURNS)
    }

    fn quickest_win(
        &mut self,
        candidates: &[Move],
        aims: &[Aim],
        range: RangeInclusive<u8>,
    ) -> Option<Found> {
        for turns in range {
            for &aim in aims {
                let found = candidates.iter().find_map(|&better| self.win(better, aim, turns));
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    /// An aim that takes just `turns` after one move, and that the other move does more than delay.
    fn win(&mut self, better: Move, aim: Aim, turns: u8) -> Option<Found> {
        let position = self.position;
        let attacker = aim.attacker();
        let (gaining, other) = self.best_first(attacker, better);
        let next = after(&position, gaining);
        if aim == Aim::Trap && tiger_moves(&next) > MOST_MOVES_NEAR_TRAP {
            return None;
        }
        let forcing = &mut self.forcing;
        let is_near_capture = aim != Aim::Trap && turns <= NEAR_TURNS;
        let horizon = NEAR_TURNS.max(turns + u8::from(is_near_capture));
        let is_different = forcing.forces_after(&position, gaining, aim, turns)
            && (turns == 1 || forcing.fails_after(&position, gaining, aim, turns - 1))
            && forcing.fails_after(&position, other, aim, horizon);
        if !is_different {
            return None;
        }
        let later_turns = turns - u8::from(attacker == position.turn());
        let Aim::Goats(goats) = aim else {
            let line = forcing.line(next, aim, later_turns, &mut |_, _| true)?;
            return Some(self.found(better, Contrast::Trap { turns }, attacker, line));
        };
        if !forcing.forces_after(&position, other, Aim::Goats(goats - 1), horizon) {
            return None;
        }
        // Further off, a turn more is searched only as far as the nodes go.
        if forcing.forces_after(&position, other, aim, turns + 1) {
            return None;
        }
        // Every move of a forced trap wins, but a capture can be a mistake.
        let left = aim.after(gaining);
        let mut line = forcing.line(next, left, later_turns, self.is_sound);
        // A long line is seldom proved sound throughout, and the goats are lost to it all the same.
        if line.is_none() && turns > NEAR_TURNS && position.turn() == Side::Goats {
            line = forcing.line(next, left, later_turns, &mut |_, _| true);
        }
        let line = line?;
        let (tactic, threats) = tactic(next, &line);
        let points = match position.turn() {
            Side::Tigers if turns == 1 => prey(gaining),
            Side::Tigers => 0,
            Side::Goats if turns > NEAR_TURNS => 0,
            Side::Goats if (goats, turns, tactic) == (1, 2, Tactic::DoubleThreat) => threats,
            Side::Goats => line.iter().fold(0, |taken, &played| taken | prey(played)),
        };
        let contrast = Contrast::Captures { goats, turns, tactic };
        Some(Found { points, ..self.found(better, contrast, attacker, line) })
    }

    fn asset(&mut self, candidates: &[Move]) -> Option<Found> {
        Asset::ALL
            .into_iter()
            .find_map(|asset| candidates.iter().find_map(|&better| self.extra_asset(better, asset)))
    }

    fn extra_asset(&mut self, better: Move, asset: Asset) -> Option<Found> {
        let of = |position: &Position| asset.points(position);
        let (gaining, other) = self.best_first(Side::Goats, better);
        let mut without = self.chances(Side::Goats, other);
        without.push((None, after(&self.position, other)));
        let anyway = without.iter().fold(0, |all, (_, reached)| all | of(reached));
        let most = without.iter().map(|(_, reached)| size(of(reached))).max()?;
        let next = after(&self.position, gaining);
        let earlier = if self.position.turn() == Side::Goats { self.position } else { next };
        for (reply, reached) in self.chances(Side::Goats, gaining) {
            // A sacrifice buys only what is still there once the goat is taken.
            let captures = reached.moves().into_iter().filter(|jump| jump.captured().is_some());
            let kept = captures.fold(of(&reached), |kept, jump| kept & of(&after(&reached, jump)));
            let extra = kept & !anyway;
            if extra != 0
                && size(kept) > most
                && reply.is_none_or(|reply| (self.is_sound)(&next, reply))
            {
                let new = extra & !of(&earlier);
                let contrast = Contrast::Asset { asset, is_new: new != 0 };
                let found = self.found(better, contrast, Side::Goats, Vec::from_iter(reply));
                return Some(Found { points: if new == 0 { extra } else { new }, ..found });
            }
        }
        None
    }

    fn grip(&mut self, candidates: &[Move]) -> Option<Found> {
        let nodes = &mut { GRIP_NODES };
        (2..=NEAR_TURNS).find_map(|turns| {
            Asset::ALL.into_iter().find_map(|asset| {
                candidates.iter().find_map(|&better| self.firmer_grip(better, asset, turns, nodes))
            })
        })
    }

    fn firmer_grip(
        &mut self,
        better: Move,
        asset: Asset,
        turns: u8,
        nodes: &mut u32,
    ) -> Option<Found> {
        let position = self.position;
        let own_turn = u8::from(position.turn() == Side::Goats);
        let (gaining, other) = self.best_first(Side::Goats, better);
        let mut is_sure = |played, count, turns| {
            Grip { asset, count }.is_sure(&after(&position, played), turns - own_turn, nodes)
        };
        let mut count = 1;
        while count < MOST_ASSETS
            && is_sure(gaining, count, turns)?
            && is_sure(other, count, turns)?
        {
            count += 1;
        }
        let is_different = is_sure(gaining, count, turns)?
            && !is_sure(other, count, turns)?
            && !is_sure(other, count, NEAR_TURNS)?
            && is_sure(other, 0, turns)?;
        if !is_different {
            return None;
        }
        let next = after(&position, gaining);
        let line = Grip { asset, count }.line(next, turns - own_turn, self.is_sound)?;
        Some(self.found(better, Contrast::Grip { asset, count, turns }, Side::Goats, line))
    }

    fn cramp(&mut self, candidates: &[Move]) -> Option<Found> {
        [Side::Goats, Side::Tigers]
            .into_iter()
            .find_map(|side| candidates.iter().find_map(|&better| self.cramp_by(side, better)))
    }

    /// `side` leaves its opponent few moves after one move, and cannot after the other.
    fn cramp_by(&mut self, side: Side, better: Move) -> Option<Found> {
        let left = |position: &Position| match side {
            Side::Goats => tiger_moves(position),
            Side::Tigers => after_safe_moves(position).len() as u8,
        };
        let (gaining, other) = self.best_first(side, better);
        let many = self.chances(side, other).iter().map(|(_, reached)| left(reached)).min()?;
        let limit = if side == Side::Goats { FEW_TIGER_MOVES } else { FEW_SAFE_MOVES };
        let next = after(&self.position, gaining);
        let (few, reply) = self
            .chances(side, gaining)
            .into_iter()
            .map(|(reply, reached)| (left(&reached), reply))
            .filter(|&(few, _)| (1..=limit).contains(&few) && few + MARGIN <= many)
            .filter(|&(_, reply)| reply.is_none_or(|reply| (self.is_sound)(&next, reply)))
            .min_by_key(|&(few, _)| few)?;
        let contrast = match side {
            Side::Goats => Contrast::Room { few },
            Side::Tigers => Contrast::SafeMoves { few },
        };
        Some(self.found(better, contrast, side, Vec::from_iter(reply)))
    }

    /// The positions that `side` can bring about: by the move itself if that is its own, or else by
    /// a reply, which for the goats must be safe.
    fn chances(&self, side: Side, played: Move) -> Vec<(Option<Move>, Position)> {
        let next = after(&self.position, played);
        if side == self.position.turn() {
            return vec![(None, next)];
        }
        let replies = next.moves().into_iter().map(|reply| (Some(reply), after(&next, reply)));
        replies.filter(|(_, reached)| side == Side::Tigers || is_safe(reached)).collect()
    }
}

/// How the last goat of a line is won, and the goats that were in danger.
fn tactic(start: Position, line: &[Move]) -> (Tactic, Points) {
    let [earlier @ .., _, _] = line else { return (Tactic::Other, 0) };
    let faced = earlier.iter().fold(start, |position, &played| after(&position, played));
    let threats = threatened(&faced);
    let tactic = match size(threats) {
        0 => Tactic::Squeeze,
        1 => Tactic::Other,
        _ => Tactic::DoubleThreat,
    };
    (tactic, threats)
}
