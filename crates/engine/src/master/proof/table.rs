//! The numbers of the nodes that a proof has met.

use alloc::vec::Vec;

use super::numbers::Numbers;
use super::question::Node;

/// With four entries to a bucket, the table takes 32 MB.
const INDEX_BITS: u32 = 20;
/// An entry stores the bits of its key that its index does not give, so it is never mistaken for
/// another.
const CHECK_BITS: u32 = Node::KEY_BITS - INDEX_BITS;
const CHECK: u64 = (1 << CHECK_BITS) - 1;
const WORK: u64 = 15;
const MOST_NOTED: usize = 1 << 17;

/// From the top of an entry: the upper halves of the two numbers (16 bits each), the logarithm of
/// the work that they took (4) and the check (28). Both numbers are never zero, so zero is an empty
/// entry.
#[derive(Default)]
pub struct ProofTable {
    buckets: Vec<Bucket>,
    /// The first buckets to be filled. After a short search, emptying these is far quicker than
    /// emptying all.
    filled: Vec<u32>,
}

/// It is aligned so that it lies in one line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([u64; 4]);

impl ProofTable {
    /// Forgets everything.
    pub fn clear(&mut self) {
        if self.filled.len() == MOST_NOTED {
            self.buckets.clear();
            self.filled.clear();
        }
        self.filled.drain(..).for_each(|index| self.buckets[index as usize] = Bucket([0; 4]));
    }

    /// Takes the table's memory, which a program that proves nothing never needs.
    pub fn prepare(&mut self) {
        self.buckets.resize(1 << INDEX_BITS, Bucket([0; 4]));
    }

    #[inline]
    fn locate(node: &Node) -> (usize, u64) {
        // Multiplying by an odd number scatters the keys, and never makes two of them equal.
        let mixed = node.key().wrapping_mul(0x9e37_79b9_7f4b) & ((1 << Node::KEY_BITS) - 1);
        ((mixed >> CHECK_BITS) as usize, mixed & CHECK)
    }

    /// Brings these nodes' buckets into the cache. Waiting for them all at once takes little longer
    /// than for one.
    #[inline]
    pub fn prefetch<'a>(&self, nodes: impl Iterator<Item = &'a Node>) {
        core::hint::black_box(
            nodes.fold(0, |bits, node| bits ^ self.buckets[Self::locate(node).0].0[0]),
        );
    }

    /// A node's numbers, rounded down.
    #[inline]
    pub fn get(&self, node: &Node) -> Option<Numbers> {
        let (index, check) = Self::locate(node);
        let entry =
            *self.buckets[index].0.iter().find(|&&entry| entry & CHECK == check && entry != 0)?;
        let halves = (entry >> 32) as u32;
        Some(Numbers {
            success: f32::from_bits(halves & 0xffff_0000),
            failure: f32::from_bits(halves << 16),
        })
    }

    /// Stores numbers that took `nodes` to find. In a full bucket they replace those that took the
    /// fewest.
    #[inline]
    pub fn put(&mut self, node: &Node, numbers: Numbers, nodes: u64) {
        let (index, check) = Self::locate(node);
        let bucket = &mut self.buckets[index].0;
        if bucket[0] == 0 && self.filled.len() < MOST_NOTED {
            self.filled.push(index as u32);
        }
        let work_of = |entry: u64| entry >> CHECK_BITS & WORK;
        let worth = |&slot: &usize| {
            if bucket[slot] & CHECK == check { 0 } else { 1 + work_of(bucket[slot]) }
        };
        let slot = (0..4).min_by_key(worth).unwrap_or(0);
        let earlier = if bucket[slot] & CHECK == check { work_of(bucket[slot]) } else { 0 };
        let work = u64::from((2 * nodes + 2).ilog2()).max(earlier).min(WORK);
        let halves = numbers.success.to_bits() & 0xffff_0000 | numbers.failure.to_bits() >> 16;
        bucket[slot] = u64::from(halves) << 32 | work << CHECK_BITS | check;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::master::proof::Question;
    use crate::position::Position;
    use crate::side::Side;
    use crate::symmetry::Canonical;

    #[test]
    fn an_entry_is_found_under_its_own_key_alone_and_is_gone_once_the_table_is_cleared() {
        let node = |goats, side| Node {
            at: Canonical { position: Position { goats, ..Position::START }, class: 0 },
            question: Question::of(side),
        };
        let mut table = ProofTable::default();
        for count in [1000, 2 * MOST_NOTED as u32] {
            table.prepare();
            for goats in 0..count {
                table.put(&node(goats, Side::Goats), Numbers::proved(goats % 2 == 0), 0);
                assert_eq!(
                    table.get(&node(goats, Side::Goats)).unwrap().answer(),
                    Some(goats % 2 == 0)
                );
            }
            assert!((0..count).all(|goats| table.get(&node(goats, Side::Tigers)).is_none()));
            table.clear();
            table.prepare();
            assert!((0..count).all(|goats| table.get(&node(goats, Side::Goats)).is_none()));
        }
    }
}
