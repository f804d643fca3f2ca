//! The solution's folder. A file gets its name only once all of it is on disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use baghchal::Side;
use memmap2::Mmap;

use super::Bounds;
use super::census::Counts;
use super::cube::Cell;
use super::layout::Layout;
use super::movement::Index;
use super::variant::Variant;
use crate::disk::write_whole;

/// A file that the solution has, or will have.
pub struct SolutionFile {
    pub path: PathBuf,
    pub size: u64,
}

impl SolutionFile {
    /// A value and a distance for each position of the movement phase.
    pub fn distances(folder: &Path, variant: &Variant) -> Self {
        Self { path: folder.join("distances"), size: Index::new(variant).len as u64 }
    }

    /// The index of a grade for each position of the movement phase.
    pub fn movement_grades(folder: &Path, variant: &Variant) -> Self {
        Self { path: folder.join("movement-grades"), size: Index::new(variant).len as u64 }
    }

    /// The files of a sweep, in the order in which they are solved.
    pub fn stages(folder: &Path, variant: &Variant) -> Vec<Self> {
        variant
            .stages()
            .map(|(in_hand, turn)| Self::values(folder, variant, in_hand, turn))
            .collect()
    }

    /// Each class's packed cube, and then the census.
    fn values(folder: &Path, variant: &Variant, in_hand: u8, turn: Side) -> Self {
        let cells = variant.class_count() * Layout::new(variant, in_hand).packed_len;
        let size = cells * size_of::<Cell>() + size_of::<Counts>();
        Self { path: folder.join(format!("hand-{in_hand:02}-{turn}")), size: size as u64 }
    }

    pub fn is_finished(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() == self.size)
    }

    pub fn write(&self, pieces: &[&[u8]]) -> Result<()> {
        write_whole(&self.path, pieces)
    }

    pub fn map(&self) -> Result<Mmap> {
        ensure!(
            self.is_finished(),
            "{} is missing or incomplete; run the solve command",
            self.path.display()
        );
        // SAFETY: a finished file is never written again, only replaced by renaming.
        unsafe { Mmap::map(&File::open(&self.path)?) }
            .with_context(|| format!("cannot read {}", self.path.display()))
    }
}

/// Where a sweep that tells draws apart keeps its files.
pub fn sweep_folder(folder: &Path, [low, high]: Bounds) -> PathBuf {
    folder.join(format!("grades-{low}-{high}"))
}

/// Splits a file of values into its cells and its census.
pub fn split_values(file: &[u8]) -> (&[Cell], &Counts) {
    let (cells, counts) = file.split_at(file.len() - size_of::<Counts>());
    (bytemuck::cast_slice(cells), bytemuck::from_bytes(counts))
}

pub fn check_space(parts: &[SolutionFile], available: u64) -> Result<()> {
    let needed: u64 = parts.iter().filter(|part| !part.is_finished()).map(|part| part.size).sum();
    let megabytes = |bytes: u64| bytes.div_ceil(1_000_000);
    ensure!(
        needed <= available,
        "the solution needs {} MB more of disk space, but only {} MB is free",
        megabytes(needed),
        megabytes(available)
    );
    Ok(())
}
