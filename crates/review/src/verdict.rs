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

    /// A position is worth at least as much to the mover as any one move from it.
    pub(crate) fn knowing_that_a_move_reaches(self, after: Self, mover: Side) -> Self {
        if after.exact && after.winner == Some(mover) {
            after
        } else if !self.exact && after.worth(mover) > self.worth(mover) {
            Self { exact: false, ..after }
        } else {
            self
        }
    }
}
