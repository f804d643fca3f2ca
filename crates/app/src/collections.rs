//! Maps, sets and sorting that add little to the page's download.

use std::collections::BinaryHeap;

/// Their order is the same in every run, so that seeded tests repeat exactly. B-trees would be much larger.
pub use fnv::{FnvHashMap as Map, FnvHashSet as Set};

/// A heapsort. The standard library's sorts bring over 1 kB of code for each type that they are used with.
pub fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<BinaryHeap<T>>().into_sorted_vec()
}
