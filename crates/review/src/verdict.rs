use baghchal::{Position, Side, Value};
use baghchal_coach::chances::chances;

/// How a position stands, with best play and in practice.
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
    /// The side that can force a win. `None` is a draw if the verdict is exact, and otherwise says
    /// that no win is proved.
    pub winner: Option<Side>,
    /// Whether `winner` comes from Master's tablebase or a proof.
    pub exact: bool,
    /// How far the position favours a side in practice, for a graph: from -100, where the tigers
    /// win, to 100, where the goats do. It is [`Self::chances`] on another scale.
    pub lean: i8,
}

impl Verdict {
    /// The estimate of the goats' expected score between two players of Normal's strength, from 0
    /// to 1. Such players do not win every won position.
    pub fn chances(self) -> f32 {
        (f32::from(self.lean) + 100.0) / 200.0
    }

    /// `value` is for the side to move, if it is proved.
    pub(crate) fn of(position: &Position, value: Option<Value>) -> Self {
        let winner = match value {
            Some(Value::Win) => Some(position.turn()),
            Some(Value::Loss) => Some(position.turn().opponent()),
            _ => None,
        };
        let lean = (200.0 * chances(position, value) - 100.0).round() as i8;
        Self { winner, exact: value.is_some(), lean }
    }

    /// `None` unless it is proved.
    pub(crate) fn value_for(self, side: Side) -> Option<Value> {
        match self.winner {
            _ if !self.exact => None,
            Some(winner) if winner == side => Some(Value::Win),
            Some(_) => Some(Value::Loss),
            None => Some(Value::Draw),
        }
    }

    /// Whether the next verdict is proved to be worse for `side`.
    pub(crate) fn falls_to(self, next: Self, side: Side) -> bool {
        next.exact && self.value_for(side) > next.value_for(side)
    }
}

/// One side's chances, from those of the goats.
pub fn for_side(side: Side, chances: f32) -> f32 {
    if side == Side::Goats { chances } else { 1.0 - chances }
}
