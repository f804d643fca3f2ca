//! Assembles `master.bin` from the solution and a trained network.

use anyhow::Result;
use baghchal::internals::{self, SLOTS};
use rayon::prelude::*;

use super::blocks::{contents, stored_blocks};
use super::filter;
use super::scan::Scan;
use super::thresholds::Thresholds;
use crate::solve::Solution;

pub fn assemble(
    solution: &Solution,
    network: &[u8],
    scan: &Scan,
    thresholds: &Thresholds,
) -> Result<Vec<u8>> {
    let mut keys = Vec::new();
    for class in scan.classes() {
        keys.extend(
            scan.wrong(class)?.iter().flat_map(|claim| claim.keys(thresholds.0[claim.group()])),
        );
    }
    let filter = filter::build(&keys);

    let wanted = stored_blocks(&solution.variant);
    let packed: Vec<_> =
        wanted.par_iter().map(|&block| deflate(&contents(solution, block))).collect();
    let mut blocks = vec![Vec::new(); SLOTS];
    for (block, bytes) in wanted.iter().zip(packed) {
        blocks[block.slot()] = bytes;
    }
    Ok(internals::write_knowledge(network, &thresholds.0, &filter, &blocks, deflate))
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 10)
}
