//! Solving the game: the movement phase first, then back through the placements.

mod census;
mod cube;
mod files;
#[cfg(test)]
mod grade_tests;
mod graded_solution;
mod layout;
pub mod movement;
mod placement;
mod planes;
#[cfg(test)]
mod proof_tests;
mod solution;
#[cfg(test)]
mod tests;
pub mod variant;

use std::path::Path;

use anyhow::{Context, Result};
use baghchal::Side;
use baghchal::internals::TablebaseValue;

pub use baghchal_coach::grade::Grade;
use files::SolutionFile;
pub use graded_solution::GradedSolution;
use placement::Sweep;
pub use solution::Solution;
use variant::Variant;

/// A sweep finds two bits for each position: whether its grade is at most each of these.
type Bounds = [Grade; 2];

/// The plain solution: the goats win, and they at least draw.
const VALUE_BOUNDS: Bounds = [Grade::GoatsWin, Grade::Draw(4)];

/// The two further sweeps that tell the draws apart.
const DRAW_BOUNDS: [Bounds; 2] =
    [[Grade::Draw(2), Grade::Draw(3)], [Grade::Draw(0), Grade::Draw(1)]];

/// Writes whatever `folder` still lacks of the solution.
pub fn solve(folder: &Path, variant: &Variant) -> Result<()> {
    create_folder(folder)?;
    let mut parts = SolutionFile::stages(folder, variant);
    parts.push(SolutionFile::distances(folder, variant));
    files::check_space(&parts, fs4::available_space(folder)?)?;

    let distances = SolutionFile::distances(folder, variant);
    if !distances.is_finished() {
        eprintln!("solving the movement phase");
        distances.write(&[&movement::solve(variant)])?;
    }
    let distances = distances.map()?;
    sweep(folder, variant, VALUE_BOUNDS, |entry, turn| {
        Grade::at_most(TablebaseValue(distances[entry].cast_signed()).value(), turn)
    })
}

/// Writes whatever `folder` still lacks of the solution and of its grades.
pub fn solve_grades(folder: &Path, variant: &Variant) -> Result<()> {
    create_folder(folder)?;
    let mut parts = SolutionFile::stages(folder, variant);
    parts.push(SolutionFile::distances(folder, variant));
    parts.push(SolutionFile::movement_grades(folder, variant));
    for bounds in DRAW_BOUNDS {
        parts.extend(SolutionFile::stages(&files::sweep_folder(folder, bounds), variant));
    }
    files::check_space(&parts, fs4::available_space(folder)?)?;

    solve(folder, variant)?;
    let grades = SolutionFile::movement_grades(folder, variant);
    if !grades.is_finished() {
        eprintln!("grading the movement phase");
        let distances = SolutionFile::distances(folder, variant).map()?;
        grades.write(&[&movement::grade(variant, &distances)])?;
    }
    let grades = grades.map()?;
    for bounds in DRAW_BOUNDS {
        let folder = files::sweep_folder(folder, bounds);
        create_folder(&folder)?;
        sweep(&folder, variant, bounds, |entry, _| Grade::ALL[usize::from(grades[entry])])?;
    }
    Ok(())
}

/// Writes the stages that `folder` lacks. `moving` grades an entry of the movement phase.
fn sweep(
    folder: &Path,
    variant: &Variant,
    bounds: Bounds,
    moving: impl Fn(usize, Side) -> Grade + Sync,
) -> Result<()> {
    let parts = SolutionFile::stages(folder, variant);
    if parts.iter().all(SolutionFile::is_finished) {
        return Ok(());
    }
    let stages: Vec<_> = variant.stages().collect();
    let progress = crate::progress::bar("solving", parts.len());
    let mut sweep = Sweep::new(variant);
    for (index, (part, &(in_hand, turn))) in parts.iter().zip(&stages).enumerate() {
        if !part.is_finished() {
            if in_hand == 0 {
                sweep.load_movement(turn, |entry| bounds.map(|bound| moving(entry, turn) <= bound));
            } else {
                sweep.resume(&parts[index - 1], stages[index - 1])?;
                sweep.step_back();
            }
            sweep.save(part)?;
        }
        progress.inc(1);
        // A log has no bar.
        if progress.is_hidden() {
            eprintln!("solving {} {}/{}", folder.display(), progress.position(), parts.len());
        }
    }
    Ok(())
}

fn create_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}
