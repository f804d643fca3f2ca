//! How much input is read.

/// The largest input that is read at all.
pub const MAX_INPUT_BYTES: usize = 1_000_000;

/// How many variations may lie inside one another. The grammar calls itself once for each.
pub(crate) const MAX_NESTING: usize = 100;
