//! The network's input. As in NNUE, each feature of a position picks one row of the first layer,
//! and those rows are added up.

use crate::geometry;
use crate::position::Position;
use crate::side::Side;
use crate::symmetry::{CLASS_COUNT, Classes, TRANSPOSE, transform};

/// How many features a position has.
pub const ACTIVE: usize = 13;
/// How many features there are: the sum of the sizes in [`Features::of`].
pub const FEATURES: usize = CLASS_COUNT + 10 * 243 + 210 + 312;
/// The upper layers come in this many versions, by the side to move and the goats in hand.
pub const BUCKETS: usize = 8;

/// Five bits, read as digits in base three.
const TERNARY: [u8; 32] = {
    let mut table = [0; 32];
    let mut bits = 1;
    while bits < 32 {
        table[bits] = table[bits / 2] * 3 + bits as u8 % 2;
        bits += 1;
    }
    table
};

/// A position, as the network's input.
pub struct Features {
    /// The rows of the first layer to add.
    pub rows: [u16; ACTIVE],
    /// Which version of the upper layers to use.
    pub bucket: usize,
}

impl Features {
    /// The board is first turned to match its tigers' class, so no weight is spent on symmetry.
    #[inline]
    pub fn of(position: &Position, classes: &Classes) -> Self {
        let mut rows = [0; ACTIVE];
        let mut count = 0;
        let mut first_row = 0;
        let mut add = |value: u32, size: u32| {
            rows[count] = (first_row + value) as u16;
            count += 1;
            first_row += size;
        };

        let class = classes.of(position.tigers);
        add(class.index.into(), CLASS_COUNT as u32);
        let ranks =
            [position.tigers, position.goats].map(|pieces| transform(pieces, class.symmetry()));
        for [tigers, goats] in [ranks, ranks.map(|pieces| transform(pieces, TRANSPOSE))] {
            for line in 0..5 {
                let digits = |pieces: u32| u32::from(TERNARY[(pieces >> (5 * line) & 31) as usize]);
                add(2 * digits(tigers) + digits(goats), 243);
            }
        }
        let turn = u32::from(position.turn == Side::Tigers);
        add((u32::from(position.in_hand) * 5 + u32::from(position.captured)) * 2 + turn, 210);

        let steps = geometry::adjacent(position.tigers) & position.empty();
        let jumps = geometry::landings(position.tigers, position.goats) & position.empty();
        let sheltered = position.empty() & !steps & !jumps;
        add(
            (steps.count_ones().min(12) * 4 + jumps.count_ones().min(3)) * 6
                + sheltered.count_ones().min(5),
            312,
        );

        Self { rows, bucket: 2 * Self::stage(position) + turn as usize }
    }

    /// Which pair of buckets a position belongs to: 3 at the start, down to 0 as the goats are
    /// placed.
    pub const fn stage(position: &Position) -> usize {
        match position.in_hand {
            ..=4 => 0,
            5..=7 => 1,
            8..=10 => 2,
            _ => 3,
        }
    }
}
