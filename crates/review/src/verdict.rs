use baghchal::Side;

/// How a position stands with best play.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Repetition, Side};
/// use baghchal_review::{Verdict, review};
///
/// // The tigers are about to take their fifth goat. `clock` is any `baghchal::Host`.
/// let game = Game::new("T3T/5/5/1G3/T3T t 15 4".parse()?, Repetition::Draw);
/// let verdicts = review(&mut Engine::new(), &game, &mut clock, |_, _| {}).verdicts;
/// assert_eq!(verdicts, [Verdict { winner: Some(Side::Tigers), exact: true, lean: -100 }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The side that can force a win, or `None` for a draw.
    pub winner: Option<Side>,
    /// Whether it comes from Master's tablebase or a proof. Otherwise it is an estimate, and may be
    /// wrong.
    pub exact: bool,
    /// How far the position favours a side, for a graph: from -100, where the tigers win, to 100,
    /// where the goats do.
    pub lean: i8,
}

impl Verdict {
    /// From one side's point of view: `value` is 1, 0 or -1, and `lean` is positive in its favour.
    pub(crate) fn for_side(side: Side, value: i32, lean: i32, exact: bool) -> Self {
        let winner = (value != 0).then_some(if value > 0 { side } else { side.opponent() });
        let lean = lean.clamp(-100, 100) as i8;
        Self { winner, exact, lean: if side == Side::Goats { lean } else { -lean } }
    }

    pub(crate) fn value_for(self, side: Side) -> i32 {
        self.winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
    }

    pub(crate) fn lean_for(self, side: Side) -> i8 {
        if side == Side::Goats { self.lean } else { -self.lean }
    }
}
