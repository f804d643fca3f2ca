//! A small exact search for what a side can force within a few of its turns: for the tigers
//! captures, and for the goats the trap of all four tigers.

use baghchal::internals::after;
use baghchal::internals::bits;
use baghchal::{Move, Outcome, Position, Side};

use crate::board::{EDGE, bit, is_safe, size, threatened, tiger_targets};

/// The most turns that any search looks ahead.
pub const MOST_TURNS: u8 = 8;
/// Tigers with more moves than this are too far from a trap for the search to find one.
pub const MOST_MOVES_NEAR_TRAP: u8 = 8;
const TABLE_BITS: u32 = 16;
/// The nodes for tracing a line that is already proved.
const LINE_NODES: u32 = 400_000;

/// What one side tries to force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The goats trap all four tigers.
    Trap,
    /// The tigers capture this many goats, up to three.
    Goats(u8),
}

impl Aim {
    pub fn attacker(self) -> Side {
        if self == Self::Trap { Side::Goats } else { Side::Tigers }
    }

    /// What is left of it after a move.
    pub fn after(self, played: Move) -> Self {
        match (self, played) {
            (Self::Goats(goats), Move::Capture { .. }) => Self::Goats(goats.saturating_sub(1)),
            _ => self,
        }
    }
}

/// A side's plainest aim: one goat, or the trap.
impl From<Side> for Aim {
    fn from(attacker: Side) -> Self {
        if attacker == Side::Goats { Self::Trap } else { Self::Goats(1) }
    }
}

pub struct Forcing {
    /// Each entry is a whole key, then seven bits of turns, then whether they are enough.
    table: Vec<u64>,
    nodes_left: u32,
    /// By the turns left, the defence that last worked. It often works again.
    defences: [Option<Move>; MOST_TURNS as usize + 2],
}

impl Forcing {
    pub fn new() -> Self {
        Self { table: vec![0; 1 << TABLE_BITS], nodes_left: 0, defences: [None; _] }
    }

    /// Sets how many nodes the searches from now on may take between them.
    pub fn allow(&mut self, nodes: u32) {
        self.nodes_left = nodes;
    }

    /// Whether it is proved that the aim cannot be forced.
    pub fn fails(&mut self, position: &Position, aim: impl Into<Aim>, turns: u8) -> bool {
        !self.forces(position, aim, turns) && self.nodes_left > 0
    }

    /// Whether it is proved that the aim can be forced. Either side may be to move.
    pub fn forces(&mut self, position: &Position, aim: impl Into<Aim>, turns: u8) -> bool {
        self.search(position, aim.into(), turns)
    }

    /// Whether it is proved that the aim is forced once this move is made. If the move is the
    /// attacker's, it is the first of the turns.
    pub fn forces_after(&mut self, position: &Position, played: Move, aim: Aim, turns: u8) -> bool {
        let turns = turns - u8::from(position.turn() == aim.attacker());
        self.search(&after(position, played), aim.after(played), turns)
    }

    /// Whether the opposite is proved.
    pub fn fails_after(&mut self, position: &Position, played: Move, aim: Aim, turns: u8) -> bool {
        !self.forces_after(position, played, aim, turns) && self.nodes_left > 0
    }

    fn search(&mut self, position: &Position, aim: Aim, turns: u8) -> bool {
        let attacks = position.turn() == aim.attacker();
        match aim {
            Aim::Goats(0) => return true,
            Aim::Goats(goats) if goats > turns => return false,
            Aim::Goats(goats) if attacks => {
                let can_capture = !is_safe(position);
                if can_capture && goats == 1 {
                    return true;
                } else if !can_capture && goats == turns {
                    return false;
                }
            }
            _ => {}
        }
        if let Some(outcome) = position.outcome() {
            return aim == Aim::Trap && outcome == Outcome::TigersTrapped;
        } else if turns == 0 {
            return false;
        }
        // One move of the goats fills one point.
        if attacks && aim == Aim::Trap && turns == 1 && size(tiger_targets(position)) > 1 {
            return false;
        }
        let key = key(position, aim);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let entry = self.table[slot];
        let known_turns = entry as u8 >> 1;
        let is_forced = entry & 1 == 1;
        if entry >> 8 == key && if is_forced { known_turns <= turns } else { known_turns >= turns }
        {
            return is_forced;
        } else if self.nodes_left == 0 {
            return false;
        }
        let is_forced = self.expand(position, aim, turns);
        if is_forced || self.nodes_left > 0 {
            self.table[slot] = key << 8 | u64::from(turns) << 1 | u64::from(is_forced);
        }
        is_forced
    }

    fn expand(&mut self, position: &Position, aim: Aim, turns: u8) -> bool {
        let attacks = position.turn() == aim.attacker();
        let mut moves = position.moves();
        // The goats' best defences are mostly safe, and on the edge.
        if !attacks && aim != Aim::Trap && turns > 2 {
            moves.sort_by_cached_key(|&played| {
                (!is_safe(&after(position, played)), bit(played.target()) & EDGE == 0)
            });
        }
        let last_defence = self.defences[usize::from(turns)];
        if let Some(index) = moves.iter().position(|&played| Some(played) == last_defence) {
            moves.swap(0, index);
        }
        for &played in moves.iter() {
            self.nodes_left = self.nodes_left.saturating_sub(1);
            if self.forces_after(position, played, aim, turns) == attacks {
                if !attacks {
                    self.defences[usize::from(turns)] = Some(played);
                }
                return attacks;
            }
        }
        !attacks
    }

    /// The fewest turns, up to `most`, in which the attacker is proved to force its aim.
    pub fn fewest_turns(&mut self, position: &Position, attacker: Side, most: u8) -> Option<u8> {
        (0..most + 1).find(|&turns| self.forces(position, attacker, turns))
    }

    /// A move that `is_sound`, by which the side to move forces its aim within `turns`, this one
    /// included.
    pub fn attack(
        &mut self,
        position: &Position,
        aim: Aim,
        turns: u8,
        is_sound: &mut dyn FnMut(Move) -> bool,
    ) -> Option<Move> {
        let mut moves = position.moves().into_iter();
        moves.find(|&played| self.forces_after(position, played, aim, turns) && is_sound(played))
    }

    /// The quickest attack against the longest defence, in a position where it is proved to take
    /// `turns`. `None` if it needs a move that is not sound.
    pub fn line(
        &mut self,
        mut position: Position,
        aim: impl Into<Aim>,
        mut turns: u8,
        is_sound: &mut dyn FnMut(&Position, Move) -> bool,
    ) -> Option<Vec<Move>> {
        let mut aim = aim.into();
        let nodes_left = std::mem::replace(&mut self.nodes_left, LINE_NODES);
        let mut line = Vec::new();
        while turns > 0 {
            let attacks = position.turn() == aim.attacker();
            let chosen = if attacks {
                self.attack(&position, aim, turns, &mut |played| is_sound(&position, played))
            } else {
                self.defence(&position, aim, turns)
            };
            let Some(played) = chosen else { break };
            line.push(played);
            position = after(&position, played);
            aim = aim.after(played);
            turns -= u8::from(attacks);
        }
        self.nodes_left = nodes_left;
        (turns == 0).then_some(line)
    }

    /// A move that holds out for all of `turns`. Tigers take a goat if they can, and goats save as
    /// many as they can.
    fn defence(&mut self, position: &Position, aim: Aim, turns: u8) -> Option<Move> {
        let mut best = None;
        let mut fewest = u8::MAX;
        // Captures come first among the moves.
        for &played in position.moves().iter() {
            let next = after(position, played);
            let in_danger =
                if position.turn() == Side::Goats { size(threatened(&next)) } else { 0 };
            if in_danger < fewest && self.fails(&next, aim, turns - 1) {
                best = Some(played);
                fewest = in_danger;
            }
        }
        best
    }
}

/// 56 bits. The goats in hand follow from the rest.
fn key(position: &Position, aim: Aim) -> u64 {
    let aim = match aim {
        Aim::Trap => 0,
        Aim::Goats(goats) => goats,
    };
    let state = position.goats_captured() << 3 | (position.turn() as u8) << 2 | aim;
    u64::from(bits(position.goats()))
        | u64::from(bits(position.tigers())) << 25
        | u64::from(state) << 50
}
