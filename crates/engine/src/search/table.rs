//! The transposition table: what is known of positions that the search has met.

use alloc::vec::Vec;

use super::PROVED;

const KEY_BITS: u32 = 54;
const MAX_INDEX_BITS: u32 = 21;
/// With the index, these make up the whole key, so a full-size table never confuses positions.
const CHECK_BITS: u32 = KEY_BITS - MAX_INDEX_BITS;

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
    slots: Vec<u64>,
}

impl Table {
    /// Forgets everything, since scores depend on the game's history.
    pub fn reset(&mut self, expected_nodes: u64) {
        self.slots.clear();
        self.slots.resize((expected_nodes.clamp(256, 1 << MAX_INDEX_BITS) as usize).next_power_of_two(), 0);
    }

    #[inline]
    fn locate(&self, key: u64) -> (usize, u64) {
        // Multiplying by an odd number scatters the keys and loses nothing.
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
        let index = (mixed >> (KEY_BITS - self.slots.len().trailing_zeros())) as usize;
        (index, mixed & ((1 << CHECK_BITS) - 1))
    }

    #[inline]
    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let (index, check) = self.locate(key);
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
        let (index, check) = self.locate(key);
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
