//! The transposition table: what is known of positions that the search has met.

use alloc::vec::Vec;

use super::scale::PROVED;

const KEY_BITS: u32 = 54;
const MAX_INDEX_BITS: u32 = 21;
/// With the index, these make up the whole key, so a far part of full size never confuses positions.
const CHECK_BITS: u32 = KEY_BITS - MAX_INDEX_BITS;
/// A shallower search than this costs less than fetching its result from main memory, so its
/// entries go in a near part that fits the processor's cache.
pub const FAR_DEPTH: i32 = 3;
const NEAR_INDEX_BITS: u32 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub move_code: u16,
}

/// One word an entry. From the top: score (13 bits), move (10), depth (6), bound (2), check (33).
#[derive(Default)]
pub struct Table {
    /// The far part, then the near part.
    slots: Vec<u64>,
    far_bits: u32,
    near_bits: u32,
}

impl Table {
    pub fn sized_for(expected_nodes: u64) -> Self {
        let mut table = Self::default();
        table.reset(expected_nodes);
        table
    }

    /// Forgets everything, since scores depend on the game's history.
    pub fn reset(&mut self, expected_nodes: u64) {
        self.far_bits = expected_nodes.clamp(256, 1 << MAX_INDEX_BITS).next_power_of_two().ilog2();
        self.near_bits = self.far_bits.min(NEAR_INDEX_BITS);
        self.slots.clear();
        self.slots.resize((1 << self.far_bits) + (1 << self.near_bits), 0);
    }

    #[inline]
    fn locate(&self, key: u64, depth: i32) -> (usize, u64) {
        // Both steps lose nothing. The second lets the tigers' bits reach the check, which in a
        // small table is all that tells two positions with the same goats apart.
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
        let (first, bits) = if depth < FAR_DEPTH { (1 << self.far_bits, self.near_bits) } else { (0, self.far_bits) };
        (first + (mixed >> (KEY_BITS - bits)) as usize, (mixed ^ mixed >> CHECK_BITS) & ((1 << CHECK_BITS) - 1))
    }

    /// What is known that could help a search of this depth.
    #[inline]
    pub fn get(&self, key: u64, ply: i32, depth: i32) -> Option<Entry> {
        let far = if depth < FAR_DEPTH { None } else { self.read(key, ply, FAR_DEPTH) };
        far.or_else(|| self.read(key, ply, 0))
    }

    #[inline]
    fn read(&self, key: u64, ply: i32, depth: i32) -> Option<Entry> {
        let (index, check) = self.locate(key, depth);
        let word = self.slots[index];
        if word & ((1 << CHECK_BITS) - 1) != check {
            return None;
        }
        let data = word as i64 >> CHECK_BITS;
        let bound = match data & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        Some(Entry {
            score: shift_win((data >> 18) as i32, -ply),
            bound,
            depth: (data >> 2 & 63) as i32,
            move_code: (data >> 8 & 1023) as u16,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let (index, check) = self.locate(key, entry.depth);
        let data = i64::from(shift_win(entry.score, ply)) << 18
            | i64::from(entry.move_code) << 8
            | i64::from(entry.depth) << 2
            | entry.bound as i64;
        self.slots[index] = (data << CHECK_BITS) as u64 | check;
    }
}

/// Wins count from the root in the search, and from their own position in the table.
#[inline]
const fn shift_win(score: i32, ply: i32) -> i32 {
    if score.abs() > PROVED { score + score.signum() * ply } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, ranking::subsets};

    #[test]
    fn a_small_table_never_confuses_positions_that_differ_in_their_tigers() {
        let mut table = Table::sized_for(256);
        for tigers in subsets(25, 4) {
            let key = Position { tigers, ..Position::START }.key();
            assert!(table.get(key, 0, 1).is_none());
            table.put(key, 0, Entry { score: 1, bound: Bound::Exact, depth: 1, move_code: 1 });
            assert!(table.get(key, 0, 1).is_some());
        }
    }
}
