//! What holds back the six levels that have no name. Each is Hard with a handicap.

use crate::level::Level;

/// How far a level sees, and how well.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// The most moves that it looks ahead.
    pub depth: u32,
    /// The most positions that it visits.
    pub nodes: u64,
    /// By how much it may misjudge a position, either way, in hundredths of a goat. It is well
    /// under half a goat, so that two errors together do not outweigh one.
    pub blur: i32,
    /// Whether it judges as a beginner does.
    pub naive: bool,
}

impl Handicap {
    /// A named level has none.
    pub const fn of(level: Level) -> Option<Self> {
        let (depth, nodes, blur) = match level {
            Level::Rung1 => (1, 100, 5),
            Level::Rung3 => (2, 1_000, 25),
            Level::Rung4 => (3, 220, 30),
            Level::Rung6 => (6, 4_000, 15),
            Level::Rung7 => (10, 17_000, 15),
            Level::Rung8 => (16, 200_000, 12),
            _ => return None,
        };
        Some(Self { depth, nodes, blur, naive: matches!(level, Level::Rung1) })
    }
}
