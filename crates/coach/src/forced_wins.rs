//! A small exact search for what a side can force within a few of its turns: for the tigers a
//! capture, and for the goats the trap of all four tigers.

use baghchal::internals::after;
use baghchal::internals::bits;
use baghchal::{Move, Outcome, Position, Side};

use crate::board::{is_safe, size, threatened, tiger_targets};

/// The most turns that any search looks ahead.
pub const MOST_TURNS: u8 = 8;
/// Tigers with more moves than this are too far from a trap for the search to find one.
pub const MOST_MOVES_NEAR_TRAP: u8 = 8;
const TABLE_BITS: u32 = 16;
/// The nodes for tracing a line that is already proved.
const LINE_NODES: u32 = 400_000;

pub struct Forcing {
    /// Each entry is a whole key, then seven bits of turns, then whether they are enough.
    table: Vec<u64>,
    nodes_left: u32,
    /// By the turns left, the defence that last worked. It often works again.
    defences: [Option<Move>; MOST_TURNS as usize + 1],
}

impl Forcing {
    pub fn new() -> Self {
        Self { table: vec![0; 1 << TABLE_BITS], nodes_left: 0, defences: [None; _] }
    }

    /// Sets how many nodes the searches from now on may take between them.
    pub fn allow(&mut self, nodes: u32) {
        self.nodes_left = nodes;
    }

    /// Whether it is proved that the attacker cannot force its aim.
    pub fn fails(&mut self, position: &Position, attacker: Side, turns: u8) -> bool {
        !self.forces(position, attacker, turns) && self.nodes_left > 0
    }

    /// Whether it is proved that the attacker can force its aim. Either side may be to move.
    pub fn forces(&mut self, position: &Position, attacker: Side, turns: u8) -> bool {
        let attacks = position.turn() == attacker;
        if attacks && attacker == Side::Tigers && turns > 0 {
            let can_capture = !is_safe(position);
            if can_capture || turns == 1 {
                return can_capture;
            }
        }
        if let Some(outcome) = position.outcome() {
            return attacker == Side::Goats && outcome == Outcome::TigersTrapped;
        } else if turns == 0 {
            return false;
        }
        // One move of the goats fills one point.
        if attacks && attacker == Side::Goats && turns == 1 && size(tiger_targets(position)) > 1 {
            return false;
        }
        let key = key(position, attacker);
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
        let is_forced = self.expand(position, attacker, turns);
        if is_forced || self.nodes_left > 0 {
            self.table[slot] = key << 8 | u64::from(turns) << 1 | u64::from(is_forced);
        }
        is_forced
    }

    fn expand(&mut self, position: &Position, attacker: Side, turns: u8) -> bool {
        let attacks = position.turn() == attacker;
        let mut moves = position.moves();
        let last_defence = self.defences[usize::from(turns)];
        if let Some(index) = moves.iter().position(|&played| Some(played) == last_defence) {
            moves.swap(0, index);
        }
        for &played in moves.iter() {
            self.nodes_left = self.nodes_left.saturating_sub(1);
            if self.forces(&after(position, played), attacker, turns - u8::from(attacks)) == attacks
            {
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
        turns: u8,
        is_sound: &mut dyn FnMut(Move) -> bool,
    ) -> Option<Move> {
        position.moves().iter().copied().find(|&played| {
            let captures = matches!(played, Move::Capture { .. });
            (captures || self.forces(&after(position, played), position.turn(), turns - 1))
                && is_sound(played)
        })
    }

    /// The quickest attack against the longest defence, in a position where it is proved to take
    /// `turns`. `None` if it needs a move that is not sound.
    pub fn line(
        &mut self,
        mut position: Position,
        attacker: Side,
        mut turns: u8,
        is_sound: &mut dyn FnMut(&Position, Move) -> bool,
    ) -> Option<Vec<Move>> {
        let nodes_left = std::mem::replace(&mut self.nodes_left, LINE_NODES);
        let mut line = Vec::new();
        while turns > 0 {
            let attacks = position.turn() == attacker;
            let chosen = if attacks {
                self.attack(&position, turns, &mut |played| is_sound(&position, played))
            } else {
                self.defence(&position, turns)
            };
            let Some(played) = chosen else { break };
            line.push(played);
            position = after(&position, played);
            turns -= u8::from(attacks);
        }
        self.nodes_left = nodes_left;
        (turns == 0).then_some(line)
    }

    /// A move that holds out for all of `turns`. Tigers take a goat if they can, and goats save as
    /// many as they can.
    fn defence(&mut self, position: &Position, turns: u8) -> Option<Move> {
        let mut best = None;
        let mut fewest = u8::MAX;
        // Captures come first among the moves.
        for &played in position.moves().iter() {
            let next = after(position, played);
            let in_danger =
                if position.turn() == Side::Goats { size(threatened(&next)) } else { 0 };
            if in_danger < fewest && self.fails(&next, next.turn(), turns - 1) {
                best = Some(played);
                fewest = in_danger;
            }
        }
        best
    }
}

/// 55 bits. The goats in hand follow from the rest.
fn key(position: &Position, attacker: Side) -> u64 {
    let state = position.goats_captured() << 2 | (position.turn() as u8) << 1 | attacker as u8;
    u64::from(bits(position.goats()))
        | u64::from(bits(position.tigers())) << 25
        | u64::from(state) << 50
}
