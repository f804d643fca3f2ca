//! Hash maps and sets whose order is the same in every run, so that seeded tests repeat exactly.
//! They add much less to the page's download than B-trees do.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};

pub type Map<K, V> = HashMap<K, V, BuildHasherDefault<DefaultHasher>>;
pub type Set<T> = HashSet<T, BuildHasherDefault<DefaultHasher>>;
