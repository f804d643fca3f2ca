use baghchal::Side;

/// How a position stands with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Whether it comes from the tables or a proof, and is not an estimate.
    pub exact: bool,
    /// For a graph: from -100, where the tigers win, to 100, where the goats do.
    pub lean: i8,
}

impl Verdict {
    /// From one side's point of view: `worth` is 1, 0 or -1, and `lean` is positive in its favour.
    pub(crate) fn for_side(side: Side, worth: i32, lean: i32, exact: bool) -> Self {
        let winner = (worth != 0).then_some(if worth > 0 { side } else { side.opponent() });
        let lean = lean.clamp(-100, 100) as i8;
        Self { winner, exact, lean: if side == Side::Goats { lean } else { -lean } }
    }

    pub(crate) fn worth(self, side: Side) -> i32 {
        self.winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
    }

    pub(crate) fn lean_for(self, side: Side) -> i8 {
        if side == Side::Goats { self.lean } else { -self.lean }
    }
}
