//! Assembles `master.bin` from the solution and a trained network.

use std::collections::HashSet;

use baghchal::internals::{self, BOARD, Block, SLOTS, TablebaseValue, bits};
use baghchal::{Position, Side};
use rayon::prelude::*;

use crate::solve::Solution;
use crate::solve::variant::{CAPTURE_COUNTS, Variant, ones};

/// The openings go down to this many goats in hand. One fewer would not fit in 6 MB.
const LEAST_IN_HAND: u8 = 15;

pub fn assemble(solution: &Solution, network: &[u8]) -> Vec<u8> {
    let classes = 0..solution.variant.class_count();
    let movement =
        classes.flat_map(|class| (0..CAPTURE_COUNTS).map(move |captured| Block { in_hand: 0, captured, class }));
    let wanted: Vec<_> = movement.chain(openings(&solution.variant)).collect();
    let packed: Vec<_> = wanted.par_iter().map(|&block| deflate(&contents(solution, block))).collect();
    let mut blocks = vec![Vec::new(); SLOTS];
    for (block, bytes) in wanted.iter().zip(packed) {
        blocks[block.slot()] = bytes;
    }
    internals::write_knowledge(network, &blocks, deflate)
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 10)
}

fn contents(solution: &Solution, block: Block) -> Vec<u8> {
    let stored = |position| {
        solution.tablebase_value(&position).unwrap_or_else(|| TablebaseValue(solution.value(&position) as i8 - 1))
    };
    block.positions(&solution.variant.classes).flatten().map(|position| stored(position).0.cast_unsigned()).collect()
}

/// The blocks that the tigers can reach from the start, wherever the goats are put.
fn openings(variant: &Variant) -> Vec<Block> {
    let class_of = |position: &Position| usize::from(variant.classes.of(bits(position.tigers())).index);
    let mut reached = HashSet::from([(class_of(&Position::START), 0)]);
    let mut blocks = Vec::new();
    for in_hand in (LEAST_IN_HAND..20).rev() {
        blocks.extend(reached.iter().map(|&(class, captured)| Block { in_hand, captured, class }));
        let with_one_goat = |&(class, captured): &(usize, u8)| {
            let tigers = variant.tigers(class);
            ones(BOARD & !tigers).map(move |goat| internals::position(tigers, 1 << goat, Side::Tigers, 0, captured))
        };
        let moved = reached.iter().flat_map(with_one_goat).flat_map(|position| variant.successors(position));
        reached = (moved.map(|(_, next)| (class_of(&next), next.goats_captured())))
            .filter(|&(_, captured)| captured < CAPTURE_COUNTS)
            .collect();
    }
    blocks
}
