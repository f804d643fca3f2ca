//! The transposition table, which keeps a position's score for when other moves lead to it again.
//!
//! It has two parts. Fetching an entry from main memory costs more than a shallow search, so the
//! results of shallow searches go in a small part that fits the processor's cache.

use alloc::vec::Vec;

use super::scale::PROVED;

const KEY_BITS: u32 = 54;
const MAX_INDEX_BITS: u32 = 21;
/// An entry stores this many bits of its key. At full size its index gives the rest, so the deep
/// part then never mistakes one position for another.
const CHECK_BITS: u32 = KEY_BITS - MAX_INDEX_BITS;
/// Searches of at least this depth are kept in the deep part.
pub const DEEP: i32 = 3;
const SHALLOW_INDEX_BITS: u32 = 16;

/// Whether a stored score is the least that the position is worth, the most, or exact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub move_code: u16,
}

/// Each entry is packed into one word. From the top: score (13 bits), move (10), depth (6), bound
/// (2), check (33).
#[derive(Default)]
pub struct TranspositionTable {
    /// The deep part, then the shallow part.
    slots: Vec<u64>,
    deep_bits: u32,
    shallow_bits: u32,
}

impl TranspositionTable {
    pub fn sized_for(expected_nodes: u64) -> Self {
        let mut table = Self::default();
        table.reset(expected_nodes);
        table
    }

    /// Forgets everything, since scores depend on the game's history.
    pub fn reset(&mut self, expected_nodes: u64) {
        self.deep_bits = expected_nodes.clamp(256, 1 << MAX_INDEX_BITS).next_power_of_two().ilog2();
        self.shallow_bits = self.deep_bits.min(SHALLOW_INDEX_BITS);
        self.slots.clear();
        self.slots.resize((1 << self.deep_bits) + (1 << self.shallow_bits), 0);
    }

    /// The slot for a key, and the check that shows whether the slot holds that key.
    #[inline]
    fn locate(&self, key: u64, depth: i32) -> (usize, u64) {
        // Multiplying by an odd number scatters the keys, and never makes two of them equal. Their
        // high bits are then folded into the check, because a small table's index does not use them
        // all.
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
        let (first, bits) = if depth < DEEP {
            (1 << self.deep_bits, self.shallow_bits)
        } else {
            (0, self.deep_bits)
        };
        (
            first + (mixed >> (KEY_BITS - bits)) as usize,
            (mixed ^ mixed >> CHECK_BITS) & ((1 << CHECK_BITS) - 1),
        )
    }

    /// What is known that could help a search of this depth.
    #[inline]
    pub fn get(&self, key: u64, ply: i32, depth: i32) -> Option<TableEntry> {
        let deep = if depth < DEEP { None } else { self.read(key, ply, DEEP) };
        deep.or_else(|| self.read(key, ply, 0))
    }

    #[inline]
    fn read(&self, key: u64, ply: i32, depth: i32) -> Option<TableEntry> {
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
        Some(TableEntry {
            score: shift_win((data >> 18) as i32, -ply),
            bound,
            depth: (data >> 2 & 63) as i32,
            move_code: (data >> 8 & 1023) as u16,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: i32, entry: TableEntry) {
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
        let mut table = TranspositionTable::sized_for(256);
        for tigers in subsets(25, 4) {
            let key = Position { tigers, ..Position::START }.key();
            assert!(table.get(key, 0, 1).is_none());
            table.put(key, 0, TableEntry { score: 1, bound: Bound::Exact, depth: 1, move_code: 1 });
            assert!(table.get(key, 0, 1).is_some());
        }
    }
}
