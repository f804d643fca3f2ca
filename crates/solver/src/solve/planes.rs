//! Reading the files of one sweep.

use std::path::Path;

use anyhow::Result;
use baghchal::Side;
use memmap2::Mmap;

use super::census::Counts;
use super::files::{self, SolutionFile};
use super::layout::Layout;
use super::variant::Variant;

/// Two bits for every position.
pub struct Planes {
    /// By goats in hand.
    layouts: Vec<Layout>,
    /// In the order of the stages.
    files: Vec<Mmap>,
}

impl Planes {
    pub fn open(folder: &Path, variant: &Variant) -> Result<Self> {
        let files = SolutionFile::stages(folder, variant);
        Ok(Self {
            layouts: (0..=variant.goats).map(|in_hand| Layout::new(variant, in_hand)).collect(),
            files: files.iter().map(SolutionFile::map).collect::<Result<_>>()?,
        })
    }

    /// Says that reads will be few and far apart, so that each fetches only its own page.
    pub fn expect_scattered_reads(&self) {
        #[cfg(unix)]
        for file in &self.files {
            // It is only advice, so failing changes nothing.
            let _ = file.advise(memmap2::Advice::Random);
        }
    }

    /// How many bits are set for a position that [`Variant::locate`] has found.
    #[inline]
    pub fn read(&self, class: usize, goats: u32, in_hand: u8, turn: Side) -> u64 {
        let cells = files::split_values(self.file(in_hand, turn)).0;
        let layout = &self.layouts[usize::from(in_hand)];
        layout.read(&cells[class * layout.packed_len..], goats)
    }

    pub fn counts(&self, in_hand: u8, turn: Side) -> &Counts {
        files::split_values(self.file(in_hand, turn)).1
    }

    fn file(&self, in_hand: u8, turn: Side) -> &[u8] {
        &self.files[2 * usize::from(in_hand) + turn as usize]
    }
}
