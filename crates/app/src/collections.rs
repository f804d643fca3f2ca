//! Hash maps and sets whose order is the same in every run, so that seeded tests repeat exactly.
//! They add much less to the page's download than B-trees do.

pub use fnv::{FnvHashMap as Map, FnvHashSet as Set};
