//! The board's lines as bitboards: bit 0 is `a1`, bit 1 `b1`, and bit 24 `e5`.

/// Every point.
pub const BOARD: u32 = (1 << 25) - 1;

/// One of the four ways that a line can run.
#[derive(Clone, Copy)]
pub struct Axis {
    /// The difference in index between neighbours on the line.
    pub stride: u32,
    /// The points with a neighbour `stride` above them.
    pub steps: u32,
    /// The points with a neighbour on each side, where a goat can be jumped.
    pub middles: u32,
}

pub const AXES: [Axis; 4] = [axis(1, 0), axis(-1, 1), axis(0, 1), axis(1, 1)];

const fn axis(across: i32, up: i32) -> Axis {
    let mut steps = 0;
    let mut index = 0;
    while index < 25 {
        let file = index % 5 + across;
        let rank = index / 5 + up;
        // Diagonals pass through every other point.
        let has_line = across * up == 0 || index % 2 == 0;
        if has_line && file >= 0 && file < 5 && rank < 5 {
            steps |= 1 << index;
        }
        index += 1;
    }
    let stride = (up * 5 + across) as u32;
    Axis { stride, steps, middles: steps & (steps << stride) }
}

/// Padded to 32, so that a masked index needs no bounds check.
pub const NEIGHBOURS: [u32; 32] = {
    let mut table = [0; 32];
    let mut index = 0;
    while index < 25 {
        table[index] = adjacent(1 << index);
        index += 1;
    }
    table
};

/// The points next to any of `points`.
#[inline]
pub const fn adjacent(points: u32) -> u32 {
    let mut found = 0;
    let mut index = 0;
    while index < AXES.len() {
        let Axis { stride, steps, .. } = AXES[index];
        found |= (points & steps) << stride | (points >> stride) & steps;
        index += 1;
    }
    found
}

/// The points with one of `ends` on one side and one of `opposite` straight across.
#[inline]
pub fn between(ends: u32, opposite: u32) -> u32 {
    AXES.iter().fold(0, |found, &Axis { stride, middles, .. }| {
        found
            | middles & (ends << stride & opposite >> stride | ends >> stride & opposite << stride)
    })
}

/// The points that one of `tigers` reaches by jumping one of `goats`, whatever stands there.
#[inline]
pub fn landings(tigers: u32, goats: u32) -> u32 {
    AXES.iter().fold(0, |found, &Axis { stride, middles, .. }| {
        let prey = goats & middles;
        found | (tigers << stride & prey) << stride | (tigers >> stride & prey) >> stride
    })
}
