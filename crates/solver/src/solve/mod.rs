//! Solving the game: the movement phase first, then back through the placements.

mod census;
mod cube;
mod files;
mod layout;
pub mod movement;
mod placement;
#[cfg(test)]
mod proof_tests;
mod solution;
#[cfg(test)]
mod tests;
pub mod variant;

use std::path::Path;

use anyhow::{Context, Result};

use files::SolutionFile;
use placement::Sweep;
pub use solution::Solution;
use variant::Variant;

/// Writes whatever `folder` still lacks of the solution.
pub fn solve(folder: &Path, variant: &Variant) -> Result<()> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let stages: Vec<_> = variant.stages().collect();
    let mut parts: Vec<_> = stages
        .iter()
        .map(|&(in_hand, turn)| SolutionFile::values(folder, variant, in_hand, turn))
        .collect();
    parts.push(SolutionFile::distances(folder, variant));
    files::check_space(&parts, fs4::available_space(folder)?)?;

    let progress = crate::progress::bar("solving", parts.len());
    let advance = || {
        progress.inc(1);
        // A log has no bar.
        if progress.is_hidden() {
            eprintln!("solving {}/{}", progress.position(), parts.len());
        }
    };
    let distances = &parts[stages.len()];
    if !distances.is_finished() {
        distances.write(&[&movement::solve(variant)])?;
    }
    advance();
    let mut sweep = Sweep::new(variant);
    for (index, (part, &(in_hand, turn))) in parts.iter().zip(&stages).enumerate() {
        if !part.is_finished() {
            if in_hand == 0 {
                sweep.load_movement(&distances.map()?, turn);
            } else {
                sweep.resume(&parts[index - 1], stages[index - 1])?;
                sweep.step_back();
            }
            sweep.save(part)?;
        }
        advance();
    }
    Ok(())
}
