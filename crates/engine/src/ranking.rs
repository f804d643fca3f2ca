//! Numbering the sets of a given size, so that a table of boards has no gaps.

use crate::point_set::PointSet;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n`.
pub static CHOOSE: [[u32; 32]; 26] = {
    let mut table = [[1; 32]; 26];
    let mut cell = 32;
    while cell < 26 * 32 {
        let k = cell / 32;
        let n = cell % 32;
        table[k][n] = if n == 0 { 0 } else { table[k][n - 1] + table[k - 1][n - 1] };
        cell += 1;
    }
    table
};

/// A set's place among those of its size, in numerical order.
#[inline]
pub fn rank(set: u32) -> usize {
    PointSet(set).zip(&CHOOSE[1..]).map(|(member, row)| row[member.index() & 31] as usize).sum()
}

/// Every set of `size` among the lowest `bits` bits, in order of rank.
pub fn subsets(bits: u32, size: u32) -> impl Iterator<Item = u32> {
    // Gosper's hack: carry the lowest run of ones up a place, and push the rest of it to the
    // bottom.
    core::iter::successors(Some((1_u32 << size) - 1), |&set| {
        let carried = set + (set & set.wrapping_neg());
        if set == 0 {
            return None;
        }
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    })
    .take_while(move |&set| set >> bits == 0)
}

/// Takes the `removed` bits out of a set, closing the gaps.
#[inline]
pub fn squeeze(mut set: u32, mut removed: u32) -> u32 {
    while removed != 0 {
        let below = (removed & removed.wrapping_neg()) - 1;
        set = set & below | set >> 1 & !below;
        removed = (removed & (removed - 1)) >> 1;
    }
    set
}

/// The inverse of [`squeeze`]: opens a gap at each `inserted` bit.
#[inline]
pub fn spread(set: u32, inserted: u32) -> u32 {
    PointSet(inserted).fold(set, |set, gap| set & (gap.bit() - 1) | (set & !(gap.bit() - 1)) << 1)
}
