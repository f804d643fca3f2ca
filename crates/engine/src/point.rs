use core::fmt::{self, Write};
use core::str::FromStr;

use crate::notation::NotationError;

/// One of the board's 25 points, written `a1` (bottom left) to `e5`.
///
/// # Examples
/// ```
/// use baghchal::Point;
///
/// let centre: Point = "c3".parse()?;
/// assert_eq!(Point::new(2, 2), Some(centre));
/// assert_eq!(centre.neighbours().len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(crate) u8);

impl Point {
    /// The point on a file and a rank, each from 0 to 4.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 5 && rank < 5 { Some(Self(rank * 5 + file)) } else { None }
    }

    /// Every point, in the order of [`Point::index`].
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..25).map(Self)
    }

    /// The column: 0 for `a`, up to 4 for `e`.
    pub const fn file(self) -> u8 {
        self.0 % 5
    }

    /// The row: 0 at the bottom, up to 4 at the top.
    pub const fn rank(self) -> u8 {
        self.0 / 5
    }

    /// 0 for `a1`, 1 for `b1`, up to 24 for `e5`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.as_bytes() {
            &[file, rank] => Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
        .ok_or(NotationError::Point)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_char(char::from(b'1' + self.rank()))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
