//! A small exact search for the holes and shut-in tigers that the goats can make sure of, by safe
//! moves alone.

use baghchal::internals::after;
use baghchal::{Move, Position, Side};

use crate::board::{is_safe, size};
use crate::difference::Asset;

/// So many of an asset, just after the last of some turns of the goats.
#[derive(Clone, Copy)]
pub struct Grip {
    pub asset: Asset,
    pub count: u8,
}

impl Grip {
    /// Whether the goats can make sure of it. `None` once the nodes are spent.
    pub fn is_sure(self, position: &Position, turns: u8, nodes: &mut u32) -> Option<bool> {
        *nodes = nodes.checked_sub(1)?;
        if turns == 0 {
            return Some(size(self.asset.points(position)) >= self.count);
        }
        let is_goats = position.turn() == Side::Goats;
        for played in position.moves() {
            let next = after(position, played);
            if is_goats && !is_safe(&next) {
                continue;
            }
            if self.is_sure(&next, turns - u8::from(is_goats), nodes)? == is_goats {
                return Some(is_goats);
            }
        }
        Some(!is_goats)
    }

    /// A line that gets there, where it is sure. `None` if it needs a move that is not sound.
    pub fn line(
        self,
        mut position: Position,
        mut turns: u8,
        is_sound: &mut dyn FnMut(&Position, Move) -> bool,
    ) -> Option<Vec<Move>> {
        let mut nodes = u32::MAX;
        let mut line = Vec::new();
        while turns > 0 {
            let is_goats = position.turn() == Side::Goats;
            turns -= u8::from(is_goats);
            let played = position.moves().into_iter().find(|&played| {
                let next = after(&position, played);
                let gets_there = !is_goats
                    || is_safe(&next) && self.is_sure(&next, turns, &mut nodes) == Some(true);
                gets_there && is_sound(&position, played)
            })?;
            line.push(played);
            position = after(&position, played);
        }
        Some(line)
    }
}
