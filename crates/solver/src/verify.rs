//! The proof that Master's data, as it is shipped, gives the solution's values.
//!
//! A value rests on three things: the tablebase, the claims that the filter clears, and the search.
//! The first two are checked whole. The search is checked on random positions, which also shows
//! that the scan missed nothing.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use baghchal::internals::{Sections, Trust};
use baghchal::{Engine, Position};
use fastrand::Rng;
use rayon::prelude::*;

use crate::derive::blocks::{contents, stored_blocks};
use crate::derive::scan::Scan;
use crate::play::computer::{MasterData, Stopwatch};
use crate::play::positions;
use crate::solve::Solution;

/// The random positions come in batches of this many, each with its own seed.
const BATCH: usize = 1000;

pub fn verify_data(
    solution: &Solution,
    folder: &Path,
    data: MasterData,
    samples: usize,
) -> Result<()> {
    let sections = Sections::read(data.bytes())?;
    verify_tablebase(solution, &sections, data.bytes())?;
    verify_filter(&Scan::run(solution, folder, &sections.network)?, &sections, data.bytes())?;
    verify_search(solution, data, samples)
}

fn verify_tablebase(solution: &Solution, sections: &Sections, file: &[u8]) -> Result<()> {
    let blocks = stored_blocks(&solution.variant);
    let present = sections.starts.windows(2).filter(|pair| pair[0] != pair[1]).count();
    ensure!(present == blocks.len(), "the tablebase has {present} blocks, not {}", blocks.len());
    blocks.par_iter().try_for_each(|&block| {
        let packed = &file
            [sections.starts[block.slot()] as usize..sections.starts[block.slot() + 1] as usize];
        let stored = miniz_oxide::inflate::decompress_to_vec(packed).ok();
        ensure!(
            stored == Some(contents(solution, block)),
            "the tablebase is wrong in slot {}",
            block.slot()
        );
        Ok(())
    })?;
    println!("the tablebase: all {present} blocks agree");
    Ok(())
}

fn verify_filter(scan: &Scan, sections: &Sections, file: &[u8]) -> Result<()> {
    let suspects = &sections.suspects;
    let of_class = |class| {
        let wrong = scan.wrong(class)?;
        for claim in &wrong {
            let is_believed = suspects.clears(claim, suspects.threshold(claim.group()), file);
            ensure!(
                !is_believed,
                "the engine would believe a wrong claim about {}",
                claim.at.position
            );
        }
        Ok(wrong.len())
    };
    let wrong: usize = scan.classes().into_par_iter().map(of_class).sum::<Result<_>>()?;
    println!("the filter: it clears none of the network's {wrong} wrong claims");
    Ok(())
}

/// Half of the positions are from game-like play. The rest are from anywhere, evenly by goats in
/// hand.
fn verify_search(solution: &Solution, data: MasterData, samples: usize) -> Result<()> {
    let progress = crate::progress::bar("searching", samples);
    let check_batch = |engine: &mut Engine, batch: usize| {
        let rng = &mut Rng::with_seed(batch as u64);
        (batch * BATCH..samples.min((batch + 1) * BATCH)).try_for_each(|index| {
            let position = if index % 2 == 0 {
                positions::played(solution, rng.usize(..44), rng)
            } else {
                positions::scattered(rng.u8(..=20), rng)
            };
            progress.inc(1);
            check_value(solution, engine, &position)
        })
    };
    (0..samples.div_ceil(BATCH))
        .into_par_iter()
        .try_for_each_init(|| data.engine(), check_batch)?;
    println!("the search: all {samples} random positions agree");
    Ok(())
}

fn check_value(solution: &Solution, engine: &mut Engine, position: &Position) -> Result<()> {
    let found = engine.value(position, &mut Stopwatch(Instant::now()))?;
    let expected = solution.value(position);
    ensure!(found == expected, "the engine calls {position} a {found}, and it is a {expected}");
    Ok(())
}
