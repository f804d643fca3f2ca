//! How much input is read.

/// The largest input that is read at all.
pub const MAX_INPUT_BYTES: usize = 1_000_000;

/// The largest text that is searched for a diagram: a drawn board, and a long message around it.
pub(crate) const MAX_DIAGRAM_BYTES: usize = 20_000;

/// How many letters and digits a game's id may have.
pub(crate) const MAX_ID: usize = 16;

/// How many variations may lie inside one another. The grammar calls itself once for each.
pub(crate) const MAX_NESTING: usize = 100;

/// How many moves a tree may hold. Each takes at most 18 bytes of its record, with its number and
/// its brackets.
pub(crate) const MAX_MOVES: usize = 10_000;

/// How many characters a comment may have.
pub(crate) const MAX_COMMENT: usize = 2_000;

/// How many bytes of a record the comments may take. This leaves room for the most moves there can
/// be, in any order, and for the tags.
pub(crate) const MAX_COMMENT_BYTES_IN_ALL: usize = 800_000;
