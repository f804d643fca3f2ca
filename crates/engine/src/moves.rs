use core::fmt;
use core::str::FromStr;

use crate::geometry;
use crate::notation::NotationError;
use crate::point::Point;
use crate::point_set::PointSet;

/// One side's turn. Whether it is legal depends on the position.
///
/// # Examples
/// ```
/// use baghchal::Move;
///
/// let jump: Move = "a1xc3".parse()?;
/// assert_eq!(jump, Move::Capture { from: "a1".parse()?, to: "c3".parse()? });
/// assert_eq!(jump.captured(), Some("b2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// ```
/// use baghchal::Move;
///
/// let words = match "a1-b2".parse()? {
///     Move::Place(point) => format!("a goat on {point}"),
///     Move::Step { from, to } => format!("from {from} to {to}"),
///     Move::Capture { to, .. } => format!("a jump to {to}"),
/// };
/// assert_eq!(words, "from a1 to b2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// A goat from the hand, written `c3`.
    Place(Point),
    /// A goat or a tiger to an adjacent point, written `a1-b2`.
    Step {
        /// Where the piece stands.
        from: Point,
        /// Where it goes.
        to: Point,
    },
    /// A tiger over a goat, written `a1xc3`.
    Capture {
        /// Where the tiger stands.
        from: Point,
        /// Where it lands.
        to: Point,
    },
}

impl Move {
    /// The point that the piece leaves, or `None` for a placement.
    pub const fn origin(self) -> Option<Point> {
        match self {
            Self::Place(_) => None,
            Self::Step { from, .. } | Self::Capture { from, .. } => Some(from),
        }
    }

    /// The point where the piece ends.
    pub const fn target(self) -> Point {
        match self {
            Self::Place(to) | Self::Step { to, .. } | Self::Capture { to, .. } => to,
        }
    }

    /// The point jumped over, if this is a capture along a line.
    pub fn captured(self) -> Option<Point> {
        match self {
            Self::Capture { from, to } => PointSet(geometry::between(from.bit(), to.bit())).next(),
            _ => None,
        }
    }

    /// Ten bits, never zero, that tell a position's legal moves apart.
    #[inline]
    pub(crate) fn code(self) -> u16 {
        u16::from(self.origin().map_or(25, |from| from.0)) << 5 | u16::from(self.target().0)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.as_bytes() {
            [_, _] => text.parse().map(Self::Place),
            [_, _, b'-', _, _] => {
                Ok(Self::Step { from: text[..2].parse()?, to: text[3..].parse()? })
            }
            [_, _, b'x', _, _] => {
                Ok(Self::Capture { from: text[..2].parse()?, to: text[3..].parse()? })
            }
            _ => Err(NotationError::Move),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(to) => write!(f, "{to}"),
            Self::Step { from, to } => write!(f, "{from}-{to}"),
            Self::Capture { from, to } => write!(f, "{from}x{to}"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
