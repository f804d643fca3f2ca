//! Compares the network with the solution in every position about which it makes claims.
//!
//! The wrong claims are kept beside the solution, a file for each class, so an interrupted scan
//! goes on from where it was.

use std::array;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use baghchal::internals::{self, Block, Canonical, Claim, Features, Network, bits};
use baghchal::{Side, Value};
use rayon::prelude::*;

use super::blocks::stored_blocks;
use crate::disk::{read, write_whole};
use crate::solve::Solution;
use crate::solve::variant::{CAPTURE_COUNTS, Variant};

/// A finished scan of one network.
pub struct Scan<'a> {
    variant: &'a Variant,
    folder: PathBuf,
    /// The slots of the blocks that the tablebase holds. The network is not asked about those.
    stored: HashSet<usize>,
}

impl<'a> Scan<'a> {
    /// Scans whatever classes `folder` still lacks for these weights.
    pub fn run(solution: &'a Solution, folder: &Path, weights: &[u8]) -> Result<Self> {
        let network = Network::read(weights).context("the network has the wrong size")?;
        let folder = folder.join(format!("scan-{:08x}", crc32fast::hash(weights)));
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let stored = stored_blocks(&solution.variant).into_iter().map(Block::slot).collect();
        let scan = Self { variant: &solution.variant, folder, stored };
        let missing: Vec<_> = scan.classes().filter(|&class| !scan.path(class).exists()).collect();
        let progress = crate::progress::bar("scanning", missing.len());
        missing.into_par_iter().try_for_each(|class| {
            let records = wrong_claims(solution, &network, class);
            progress.inc(1);
            write_whole(&scan.path(class), &[records.as_flattened()])
        })?;
        Ok(scan)
    }

    pub fn classes(&self) -> std::ops::Range<usize> {
        0..self.variant.class_count()
    }

    /// Every wrong claim about one class, outside the tablebase.
    pub fn wrong(&self, class: usize) -> Result<Vec<Claim>> {
        let records = read(&self.path(class))?;
        let is_stored: [[bool; CAPTURE_COUNTS as usize]; 21] = array::from_fn(|in_hand| {
            array::from_fn(|captured| {
                self.stored.contains(
                    &Block { in_hand: in_hand as u8, captured: captured as u8, class }.slot(),
                )
            })
        });
        let is_asked = |Claim { at: Canonical { position, .. }, .. }: &Claim| {
            !is_stored[usize::from(position.goats_in_hand())]
                [usize::from(position.goats_captured())]
        };
        Ok(records
            .as_chunks()
            .0
            .iter()
            .map(|&record| decode(self.variant, class, record))
            .filter(is_asked)
            .collect())
    }

    fn path(&self, class: usize) -> PathBuf {
        self.folder.join(format!("class-{class:04}"))
    }
}

fn wrong_claims(solution: &Solution, network: &Network, class: usize) -> Vec<Record> {
    let variant = &solution.variant;
    let mut records = Vec::new();
    for board in 0..1_u32 << variant.free_points() {
        let others = variant.goats.saturating_sub(board.count_ones() as u8);
        if others == 0 {
            continue;
        }
        let sample = locate(variant, class, board, 0).position;
        if sample.outcome().is_some() || variant.classes.canonical(&sample).position != sample {
            continue;
        }
        // The rules settle a position in which the fifth goat can be taken.
        let counts = CAPTURE_COUNTS - u8::from(!sample.threatened_goats().is_empty());
        for captured in 0..counts.min(others) {
            let in_hand = others - captured;
            let position = internals::position(
                variant.tigers(class),
                bits(sample.goats()),
                Side::Tigers,
                in_hand,
                captured,
            );
            let odds = network.odds(&Features::of(&position, &variant.classes));
            let value = solution.value_at(class, board, in_hand, Side::Tigers);
            for (side, wins) in
                [(Side::Tigers, value == Value::Win), (Side::Goats, value == Value::Loss)]
            {
                let claim = Claim::new(Canonical { position, class: class as u16 }, side, odds);
                if claim.wins != wins {
                    records.push(encode(board, &claim));
                }
            }
        }
    }
    records
}

fn locate(variant: &Variant, class: usize, board: u32, captured: u8) -> Canonical {
    let in_hand = variant.goats - board.count_ones() as u8 - captured;
    let goats = variant.unpack(class, board);
    let position =
        internals::position(variant.tigers(class), goats, Side::Tigers, in_hand, captured);
    Canonical { position, class: class as u16 }
}

/// From the lowest bit: the goats (21 bits), the captures (3), whether it is about the tigers, the
/// answer, and the band.
type Record = [u8; 4];

fn encode(board: u32, claim: &Claim) -> Record {
    let Claim { at, side, wins, band } = *claim;
    let rest = u32::from(at.position.goats_captured())
        | (side as u32) << 3
        | u32::from(wins) << 4
        | u32::from(band) << 5;
    (board | rest << 21).to_le_bytes()
}

fn decode(variant: &Variant, class: usize, record: Record) -> Claim {
    let record = u32::from_le_bytes(record);
    Claim {
        at: locate(variant, class, record & ((1 << 21) - 1), (record >> 21 & 7) as u8),
        side: if record >> 24 & 1 == 1 { Side::Tigers } else { Side::Goats },
        wins: record >> 25 & 1 == 1,
        band: (record >> 26) as u8,
    }
}
