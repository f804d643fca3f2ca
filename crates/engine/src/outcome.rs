use core::fmt;

use crate::side::Side;

/// How a game ended.
///
/// # Examples
/// ```
/// use baghchal::{Game, Outcome, Repetition, Side};
///
/// let mut game = Game::new("T3T/5/5/1G3/T3T t 15 4".parse()?, Repetition::Draw);
/// game.play("a1xc3".parse()?)?;
/// assert_eq!(game.outcome(), Some(Outcome::FiveCaptured));
/// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::Tigers));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// ```
/// use baghchal::Outcome;
///
/// let headline = |outcome| match outcome {
///     Outcome::FiveCaptured | Outcome::GoatsBlocked => "The tigers win",
///     Outcome::TigersTrapped => "The goats win",
///     Outcome::Repetition | Outcome::MoveLimit => "A draw",
/// };
/// assert_eq!(headline(Outcome::MoveLimit), "A draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The tigers captured their fifth goat.
    FiveCaptured,
    /// The tigers had no move on their turn.
    TigersTrapped,
    /// The goats had no move on their turn.
    GoatsBlocked,
    /// A position occurred a third time, or the repetition rule forbade every move.
    Repetition,
    /// Eighty moves passed without a capture.
    MoveLimit,
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::FiveCaptured | Self::GoatsBlocked => Some(Side::Tigers),
            Self::TigersTrapped => Some(Side::Goats),
            Self::Repetition | Self::MoveLimit => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FiveCaptured => "five goats are captured",
            Self::TigersTrapped => "the tigers are trapped",
            Self::GoatsBlocked => "the goats are blocked",
            Self::Repetition => "the repetition rule draws the game",
            Self::MoveLimit => "80 moves have passed without a capture",
        })
    }
}
