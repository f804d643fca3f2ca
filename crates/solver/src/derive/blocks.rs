//! Which blocks the tablebase holds, and what is in them.

use std::collections::HashSet;

use baghchal::internals::{self, BOARD, Block, TablebaseValue, bits};
use baghchal::{Position, Side};

use crate::solve::Solution;
use crate::solve::variant::{CAPTURE_COUNTS, Variant, ones};

/// The openings go down to this many goats in hand. One fewer would add 3.7 MB.
const LEAST_IN_HAND: u8 = 15;

/// The whole movement phase, and the openings.
pub fn stored_blocks(variant: &Variant) -> Vec<Block> {
    let of_class =
        |class| (0..CAPTURE_COUNTS).map(move |captured| Block { in_hand: 0, captured, class });
    (0..variant.class_count()).flat_map(of_class).chain(openings(variant)).collect()
}

pub fn contents(solution: &Solution, block: Block) -> Vec<u8> {
    let stored = |position| {
        solution
            .tablebase_value(&position)
            .unwrap_or_else(|| TablebaseValue(solution.value(&position) as i8 - 1))
    };
    block
        .positions(&solution.variant.classes)
        .flatten()
        .map(|position| stored(position).0.cast_unsigned())
        .collect()
}

/// The blocks that the tigers can reach from the start, wherever the goats are put.
fn openings(variant: &Variant) -> Vec<Block> {
    let class_of =
        |position: &Position| usize::from(variant.classes.of(bits(position.tigers())).index);
    let mut reached = HashSet::from([(class_of(&Position::START), 0)]);
    let mut blocks = Vec::new();
    for in_hand in (LEAST_IN_HAND..20).rev() {
        blocks.extend(reached.iter().map(|&(class, captured)| Block { in_hand, captured, class }));
        let with_one_goat = |&(class, captured): &(usize, u8)| {
            let tigers = variant.tigers(class);
            ones(BOARD & !tigers)
                .map(move |goat| internals::position(tigers, 1 << goat, Side::Tigers, 0, captured))
        };
        let moved = reached
            .iter()
            .flat_map(with_one_goat)
            .flat_map(|position| variant.successors(position));
        reached = (moved.map(|(_, next)| (class_of(&next), next.goats_captured())))
            .filter(|&(_, captured)| captured < CAPTURE_COUNTS)
            .collect();
    }
    blocks
}
