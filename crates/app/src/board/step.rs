//! Stepping through a game's positions, in play and on the analysis board alike.

/// A way to another position. Positions are counted by the moves played before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
    To(usize),
}

impl Step {
    /// Where it leads from `shown`, in a game of `moves` moves.
    pub fn from(self, shown: usize, moves: usize) -> usize {
        let target = match self {
            Self::First => 0,
            Self::Previous => shown.saturating_sub(1),
            Self::Next => shown + 1,
            Self::Last => moves,
            Self::To(index) => index,
        };
        target.min(moves)
    }
}
