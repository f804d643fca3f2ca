//! Which boards of a cube exist with a given number of goats in hand, and how a file packs them.

use super::cube::{Cell, LOW_BITS};
use super::variant::{CAPTURE_COUNTS, Variant};

pub struct Layout {
    /// By the goats in a cell's number, then by captures: the cell's boards in that layer.
    layers: Vec<[u64; CAPTURE_COUNTS as usize]>,
    /// By the goats in a cell's number: the boards in any layer.
    selections: Vec<Selection>,
    /// By cell: how many boards come before it.
    offsets: Vec<u32>,
    /// The cells that one class packs into.
    pub packed_len: usize,
}

impl Layout {
    pub fn new(variant: &Variant, in_hand: u8) -> Self {
        let cell_bits = variant.free_points() - u32::from(LOW_BITS);
        let layer = |high: u32, captured: usize| -> u64 {
            let others = high + captured as u32 + u32::from(in_hand);
            (0..64_u32)
                .filter(|low| low.count_ones() + others == variant.goats.into())
                .map(|low| 1 << low)
                .sum()
        };
        let layers: Vec<_> = (0..=cell_bits)
            .map(|high| std::array::from_fn(|captured| layer(high, captured)))
            .collect();
        let selections: Vec<_> =
            layers.iter().map(|masks| Selection::new(masks.iter().sum())).collect();
        let mut offsets = Vec::new();
        let mut boards = 0;
        for cell in 0..1_u32 << cell_bits {
            offsets.push(boards);
            boards += selections[cell.count_ones() as usize].mask.count_ones();
        }
        // The spare cell lets packing always write two.
        Self { layers, selections, offsets, packed_len: boards as usize / 64 + 2 }
    }

    pub fn cube_len(&self) -> usize {
        self.offsets.len()
    }

    pub fn layers(&self, cell: usize) -> [u64; CAPTURE_COUNTS as usize] {
        self.layers[cell.count_ones() as usize]
    }

    fn selection(&self, cell: usize) -> &Selection {
        &self.selections[cell.count_ones() as usize]
    }

    /// Marks every board outside the layers as lost for the goats, as one with five captured is.
    pub fn trim(&self, cube: &mut [Cell]) {
        for (index, cell) in cube.iter_mut().enumerate() {
            *cell = cell.map(|plane| plane & self.selection(index).mask);
        }
    }

    pub fn pack(&self, cube: &[Cell], packed: &mut [Cell]) {
        for (index, cell) in
            cube.iter().enumerate().filter(|(index, _)| self.selection(*index).mask != 0)
        {
            let at = self.offsets[index] as usize / 64;
            let shift = self.offsets[index] % 64;
            for (plane, &boards) in cell.iter().enumerate() {
                let gathered = u128::from(self.selection(index).gather(boards)) << shift;
                packed[at][plane] |= gathered as u64;
                packed[at + 1][plane] |= (gathered >> 64) as u64;
            }
        }
    }

    pub fn unpack(&self, packed: &[Cell], cube: &mut [Cell]) {
        for (index, cell) in cube.iter_mut().enumerate() {
            let at = self.offsets[index] as usize / 64;
            let shift = self.offsets[index] % 64;
            *cell = [0, 1].map(|plane| {
                let both = u128::from(packed[at + 1][plane]) << 64 | u128::from(packed[at][plane]);
                self.selection(index).scatter((both >> shift) as u64)
            });
        }
    }

    /// How many of a board's two bits are set. For plain values, that is 0 if the tigers win, 1 for
    /// a draw, and 2 if the goats win.
    pub fn read(&self, packed: &[Cell], goats: u32) -> u64 {
        let cell = (goats >> LOW_BITS) as usize;
        let before = self.offsets[cell]
            + (self.selection(cell).mask & ((1 << (goats % 64)) - 1)).count_ones();
        packed[before as usize / 64].iter().map(|plane| plane >> (before % 64) & 1).sum()
    }
}

/// Gathers a mask's bits at the bottom of a word in six shifts, as the x86 `pext` does in one.
struct Selection {
    mask: u64,
    /// By stage: the bits that move down by 1, 2, 4 and so on.
    movers: [u64; 6],
}

impl Selection {
    fn new(mask: u64) -> Self {
        let mut movers = [0; 6];
        for (gathered, bit) in (0..64).filter(|bit| mask >> bit & 1 == 1).enumerate() {
            let distance = bit - gathered;
            for (stage, moving) in movers.iter_mut().enumerate() {
                *moving |= (distance as u64 >> stage & 1) << (bit - distance % (1 << stage));
            }
        }
        Self { mask, movers }
    }

    fn gather(&self, word: u64) -> u64 {
        (0..6).fold(word & self.mask, |word, stage| {
            word & !self.movers[stage] | (word & self.movers[stage]) >> (1 << stage)
        })
    }

    fn scatter(&self, word: u64) -> u64 {
        (0..6).rev().fold(word, |word, stage| {
            word & !self.movers[stage] | word << (1 << stage) & self.movers[stage]
        }) & self.mask
    }
}
