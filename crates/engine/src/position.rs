use crate::geometry::BOARD;
use crate::moves::Move;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::side::Side;

pub const GOATS: u8 = 20;
pub const CAPTURES_TO_WIN: u8 = 5;

/// The pieces, the side to move and the counts. It is always valid, and has no history:
/// the draw rules belong to [`Game`](crate::Game).
///
/// # Examples
/// ```
/// use baghchal::{Position, Side};
///
/// // The rows from the top, the side to move, the goats in hand and the goats captured.
/// let position: Position = "T3T/5/5/1G3/T3T t 19 0".parse()?;
/// assert_eq!(position.turn(), Side::Tigers);
/// assert!(position.threatened_goats().contains("b2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) tigers: u32,
    pub(crate) goats: u32,
    pub(crate) turn: Side,
    pub(crate) in_hand: u8,
    pub(crate) captured: u8,
}

/// Why a set-up or a FEN is not a position.
///
/// # Examples
/// ```
/// use baghchal::{Position, PositionError};
///
/// let error = "T3T/5/5/5/T4 g 20 0".parse::<Position>().unwrap_err();
/// assert_eq!(error, PositionError::TigerCount(3));
/// assert_eq!(error.to_string(), "there must be 4 tigers, not 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The FEN has this many fields.
    #[error(
        "a position has 4 fields (board, side to move, goats in hand, goats captured), not {0}"
    )]
    FieldCount(usize),
    /// The FEN's board has this many rows.
    #[error("the board has 5 rows, not {0}")]
    RowCount(usize),
    /// This row, counted from 1 at the top, is too long or too short.
    #[error("row {0} from the top does not have 5 points")]
    RowLength(u8),
    /// The FEN's board holds this character.
    #[error("'{0}' is not T, G or a digit from 1 to 5")]
    Character(char),
    /// The side to move is neither `g` nor `t`.
    #[error("the side to move is g or t")]
    Turn,
    /// One of the two counts is not a number in range.
    #[error("goats in hand and goats captured are numbers from 0 to 20")]
    Count,
    /// A tiger and a goat share this point.
    #[error("a tiger and a goat both stand on {0}")]
    Overlap(Point),
    /// The board has this many tigers.
    #[error("there must be 4 tigers, not {0}")]
    TigerCount(usize),
    /// This many goats are captured.
    #[error("at most 5 goats can be captured, not {0}")]
    TooManyCaptured(u8),
    /// The goats on the board, in hand and captured come to this number.
    #[error("goats on the board, in hand and captured must total 20, not {0}")]
    GoatTotal(usize),
}

impl Position {
    /// Tigers on the corners, twenty goats in hand, and the goats to move.
    pub const START: Self = Self {
        tigers: 1 | 1 << 4 | 1 << 20 | 1 << 24,
        goats: 0,
        turn: Side::Goats,
        in_hand: GOATS,
        captured: 0,
    };

    /// Checks a set-up.
    ///
    /// # Errors
    /// Unless there are four tigers, at most five captures, twenty goats in all,
    /// and at most one piece on a point.
    ///
    /// # Examples
    /// ```
    /// use baghchal::{PointSet, Position, PositionError, Side};
    ///
    /// let corners = Position::START.tigers();
    /// let empty_board = |in_hand| Position::new(corners, PointSet::default(), Side::Goats, in_hand, 0);
    /// assert_eq!(empty_board(20), Ok(Position::START));
    /// assert_eq!(empty_board(19), Err(PositionError::GoatTotal(19)));
    /// ```
    pub fn new(
        tigers: PointSet,
        goats: PointSet,
        turn: Side,
        in_hand: u8,
        captured: u8,
    ) -> Result<Self, PositionError> {
        let total = goats.len() + usize::from(in_hand) + usize::from(captured);
        if let Some(shared) = PointSet(tigers.0 & goats.0).next() {
            Err(PositionError::Overlap(shared))
        } else if tigers.len() != 4 {
            Err(PositionError::TigerCount(tigers.len()))
        } else if captured > CAPTURES_TO_WIN {
            Err(PositionError::TooManyCaptured(captured))
        } else if total != usize::from(GOATS) {
            Err(PositionError::GoatTotal(total))
        } else {
            Ok(Self { tigers: tigers.0, goats: goats.0, turn, in_hand, captured })
        }
    }

    /// Whose piece stands on the point, if any.
    pub const fn at(&self, point: Point) -> Option<Side> {
        if self.tigers().contains(point) {
            Some(Side::Tigers)
        } else if self.goats().contains(point) {
            Some(Side::Goats)
        } else {
            None
        }
    }

    /// Where the tigers stand.
    pub const fn tigers(&self) -> PointSet {
        PointSet(self.tigers)
    }

    /// Where the goats stand.
    pub const fn goats(&self) -> PointSet {
        PointSet(self.goats)
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// How many goats are still to be placed.
    pub const fn goats_in_hand(&self) -> u8 {
        self.in_hand
    }

    /// How many goats the tigers have captured.
    pub const fn goats_captured(&self) -> u8 {
        self.captured
    }

    #[inline]
    pub(crate) const fn empty(&self) -> u32 {
        BOARD & !(self.tigers | self.goats)
    }

    /// 54 bits that identify the position. The goats in hand follow from the rest.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        u64::from(self.goats)
            | u64::from(self.tigers) << 25
            | u64::from(self.captured) << 50
            | (self.turn as u64) << 53
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut next = Self { turn: self.turn.opponent(), ..*self };
        match mv {
            Move::Place(to) => {
                next.goats |= to.bit();
                next.in_hand -= 1;
            }
            Move::Step { from, to } => match self.turn {
                Side::Goats => next.goats ^= from.bit() | to.bit(),
                Side::Tigers => next.tigers ^= from.bit() | to.bit(),
            },
            Move::Capture { from, to } => {
                next.tigers ^= from.bit() | to.bit();
                next.goats ^= 1 << ((from.0 + to.0) / 2);
                next.captured += 1;
            }
        }
        next
    }
}
