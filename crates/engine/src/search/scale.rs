//! The range of the search's depths and scores.

pub const MAX_DEPTH: i32 = 63;
/// The score of a win on the board. A win `n` moves away scores `WIN - n`.
pub const WIN: i32 = 4000;
/// Scores beyond this are proved wins of known length.
pub const PROVED: i32 = WIN - 200;
