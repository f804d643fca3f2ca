//! For each group of claims, how sure the network must be to be believed. `data/thresholds.tsv`
//! holds them.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use baghchal::internals::{BANDS, GROUPS};

use crate::disk::read_text;
use crate::solve::variant::CAPTURE_COUNTS;

const HEADER: &str =
    "in_hand\tcaptured\tthreats\tgoats_do_not_win\tgoats_win\ttigers_do_not_win\ttigers_win";
/// A row's columns before its thresholds.
const LABELS: usize = 3;

/// By group.
#[derive(Clone)]
pub struct Thresholds(pub Vec<u8>);

impl Thresholds {
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_text(path)?;
        let cells = text.lines().skip(1).flat_map(|row| row.split('\t').skip(LABELS));
        let bands: Vec<u8> =
            (cells.map(str::parse).collect::<Result<_, _>>()).with_context(|| {
                format!("{} holds a threshold that is not a number", path.display())
            })?;
        let is_sound = bands.len() == GROUPS && bands.iter().all(|&band| band <= BANDS);
        ensure!(is_sound, "{} must hold {GROUPS} thresholds from 0 to {BANDS}", path.display());
        Ok(Self(bands))
    }
}

impl fmt::Display for Thresholds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        for (row, [a, b, c, d]) in self.0.as_chunks().0.iter().enumerate() {
            let layer = row / 3;
            let captures = usize::from(CAPTURE_COUNTS);
            writeln!(
                f,
                "{}\t{}\t{}\t{a}\t{b}\t{c}\t{d}",
                layer / captures + 1,
                layer % captures,
                row % 3
            )?;
        }
        Ok(())
    }
}
