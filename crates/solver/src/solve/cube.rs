//! The values of every set of goats around one placing of the tigers, 64 to a machine word.
//!
//! They form a cube with one dimension for each free point, which has a goat or has none.
//! A set's bits are its index. The low six pick a bit in a cell, and the rest pick the cell. With
//! the goats in hand fixed, the size of the set gives the captures, so one cube holds five layers.

use std::array;

/// Two bits for each of 64 boards: whether the goats can keep the grade within each of two bounds.
/// For plain values, those are that they win and that they at least draw. The goats' best move is
/// then an OR over moves, and the tigers' an AND.
pub type Cell = [u64; 2];

pub const LOW_BITS: u8 = 6;

/// For each low bit: the boards of a cell that have no goat there.
const WITHOUT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Gives each board the best value that placing one more goat reaches in `placed`.
pub fn place_goat(placed: &[Cell], cube: &mut [Cell]) {
    for (cell, source) in cube.iter_mut().zip(placed) {
        *cell = source
            .map(|plane| (0..6).fold(0, |best, bit| best | plane >> (1 << bit) & WITHOUT[bit]));
    }
    for half in (0..cube.len().ilog2()).map(|bit| 1 << bit) {
        for (cells, sources) in cube.chunks_mut(2 * half).zip(placed.chunks(2 * half)) {
            for (cell, source) in cells.iter_mut().zip(&sources[half..]) {
                *cell = [cell[0] | source[0], cell[1] | source[1]];
            }
        }
    }
}

/// A tiger's move, in the packed bits of the class that it starts from.
pub struct TigerMove {
    /// The class that it leads to.
    pub class: usize,
    /// For each bit here, the bit of the same point there. The landing point maps to the one left.
    pub renaming: Vec<u8>,
    pub landing: u8,
    pub jumped: Option<u8>,
}

impl TigerMove {
    /// Lowers each board in `cube` where the move is legal to its value in `next`, which is used
    /// up.
    pub fn apply(&self, next: &mut [Cell], cube: &mut [Cell]) {
        let renaming = self.align_low_bits(next);
        let (landing_cells, landing_boards) = split(Some(self.landing));
        let (jumped_cells, jumped_boards) = split(self.jumped);
        let illegal = landing_boards.map_or(0, |bit| !WITHOUT[bit])
            | jumped_boards.map_or(0, |bit| WITHOUT[bit]);
        let shift = jumped_boards.map_or(0, |bit| 1 << bit);

        let high = &renaming[usize::from(LOW_BITS)..];
        let (lower, upper) = high.split_at(high.len() / 2);
        let fixed = landing_cells | jumped_cells;
        let lower_cells = renamed_cells(lower, 0, fixed);
        for (upper_cell, upper_source) in renamed_cells(upper, lower.len(), fixed) {
            for &(lower_cell, lower_source) in &lower_cells {
                let source = next[upper_source | lower_source];
                let cell = &mut cube[upper_cell | lower_cell | jumped_cells];
                *cell = array::from_fn(|plane| cell[plane] & (source[plane] << shift | illegal));
            }
        }
    }

    /// Swaps bits of `next` until its low six mean what they do here. Returns the renaming left to
    /// do.
    fn align_low_bits(&self, next: &mut [Cell]) -> Vec<u8> {
        let mut renaming = self.renaming.clone();
        for low in 0..LOW_BITS {
            let found = renaming[usize::from(low)];
            if found != low {
                swap_bits(next, low.into(), found.into());
                renaming.iter_mut().filter(|bit| **bit == low).for_each(|bit| *bit = found);
                renaming[usize::from(low)] = low;
            }
        }
        renaming
    }
}

/// A bit as a mask on cell numbers if it is high, or as itself if it is low.
fn split(bit: Option<u8>) -> (usize, Option<usize>) {
    match bit {
        Some(high @ LOW_BITS..) => (1 << (high - LOW_BITS), None),
        low => (0, low.map(usize::from)),
    }
}

/// Each setting of some cell bits, from `first` up, that leaves `fixed` clear; and its renamed
/// form.
fn renamed_cells(renaming: &[u8], first: usize, fixed: usize) -> Vec<(usize, usize)> {
    let mut cells = vec![(0, 0)];
    for (bit, renamed) in (first..).zip(renaming).filter(|(bit, _)| fixed >> bit & 1 == 0) {
        cells.extend_from_within(..);
        let half = cells.len() / 2;
        cells[half..]
            .iter_mut()
            .for_each(|pair| *pair = (pair.0 | 1 << bit, pair.1 | 1 << (renamed - LOW_BITS)));
    }
    cells
}

/// Exchanges the meaning of a low bit and a higher one.
fn swap_bits(cube: &mut [Cell], low: usize, higher: usize) {
    let Some(cell_bit) = higher.checked_sub(LOW_BITS.into()) else {
        let distance = (1 << higher) - (1 << low);
        let movers = WITHOUT[higher] & !WITHOUT[low];
        for plane in cube.as_flattened_mut() {
            let difference = (*plane ^ *plane >> distance) & movers;
            *plane ^= difference | difference << distance;
        }
        return;
    };
    let distance = 1 << low;
    let movers = WITHOUT[low];
    for pair in cube.as_flattened_mut().chunks_exact_mut(4 << cell_bit) {
        let (without, with) = pair.split_at_mut(2 << cell_bit);
        for (without, with) in without.iter_mut().zip(with) {
            let difference = (*without >> distance ^ *with) & movers;
            *with ^= difference;
            *without ^= difference << distance;
        }
    }
}
