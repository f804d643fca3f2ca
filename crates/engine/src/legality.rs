//! Why a move is refused.

use crate::moves::Move;
use crate::point::Point;
use crate::position::Position;
use crate::side::Side;

/// Why a move cannot be played.
///
/// # Examples
/// ```
/// use baghchal::{Game, IllegalMove};
///
/// let error = Game::default().play("a1".parse()?).unwrap_err();
/// assert_eq!(error, IllegalMove::Occupied("a1".parse()?));
/// assert_eq!(error.to_string(), "a1 is occupied");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move is one for the other side. This is the side to move.
    #[error("it is the {0}' turn")]
    WrongTurn(Side),
    /// A placement, with no goat in hand.
    #[error("all 20 goats are already placed")]
    NoGoatsInHand,
    /// A goat's step, with goats still in hand.
    #[error("goats cannot move until all 20 are placed")]
    GoatsStillInHand,
    /// The move starts from this empty point.
    #[error("there is no piece on {0}")]
    NoPiece(Point),
    /// The move ends on this occupied point.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// A step between points that are not neighbours.
    #[error("a step goes along a line to the next point")]
    NotAdjacent,
    /// A capture by a goat.
    #[error("goats never jump")]
    GoatsCannotJump,
    /// A capture that does not go two points along a line.
    #[error("a jump goes along a line, over one goat, to the point straight beyond")]
    NotAJump,
    /// A capture over this point, which holds no goat.
    #[error("there is no goat on {0} to jump")]
    NoGoatToJump(Point),
    /// A third occurrence, under [`Repetition::Forbid`](crate::Repetition::Forbid).
    #[error("this would repeat the position a third time")]
    ThirdRepetition,
    /// A second occurrence, under [`Repetition::Strict`](crate::Repetition::Strict).
    #[error("this would repeat an earlier position")]
    SecondRepetition,
}

impl Position {
    /// The position after a move, leaving the draw rules aside.
    ///
    /// # Errors
    /// The reason that the move is illegal.
    ///
    /// # Examples
    /// ```
    /// use baghchal::{IllegalMove, Position, Side};
    ///
    /// let next = Position::START.play("c3".parse()?)?;
    /// assert_eq!(next.goats_in_hand(), 19);
    /// assert_eq!(next.play("c2".parse()?), Err(IllegalMove::WrongTurn(Side::Tigers)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.check_mover(mv)?;
        if self.at(mv.target()).is_some() {
            return Err(IllegalMove::Occupied(mv.target()));
        }
        self.check_route(mv)?;
        Ok(self.after(mv))
    }

    fn check_mover(&self, mv: Move) -> Result<(), IllegalMove> {
        let mover = match mv.origin() {
            Some(from) => self.at(from).ok_or(IllegalMove::NoPiece(from))?,
            None => Side::Goats,
        };
        match (mover, mv) {
            _ if mover != self.turn => Err(IllegalMove::WrongTurn(self.turn)),
            (Side::Tigers, _) => Ok(()),
            (_, Move::Place(_)) if self.in_hand == 0 => Err(IllegalMove::NoGoatsInHand),
            (_, Move::Place(_)) => Ok(()),
            _ if self.in_hand > 0 => Err(IllegalMove::GoatsStillInHand),
            (_, Move::Capture { .. }) => Err(IllegalMove::GoatsCannotJump),
            (_, Move::Step { .. }) => Ok(()),
        }
    }

    fn check_route(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Step { from, to } if !from.neighbours().contains(to) => {
                Err(IllegalMove::NotAdjacent)
            }
            Move::Capture { .. } => match mv.captured() {
                None => Err(IllegalMove::NotAJump),
                Some(over) if !self.goats().contains(over) => Err(IllegalMove::NoGoatToJump(over)),
                Some(_) => Ok(()),
            },
            _ => Ok(()),
        }
    }
}
