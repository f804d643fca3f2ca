use core::fmt;

use crate::geometry;
use crate::point::Point;

/// A set of points. It is its own iterator, from `a1` to `e5`.
///
/// # Examples
/// ```
/// use baghchal::Position;
///
/// let corners: Vec<String> = Position::START.tigers().map(|point| point.to_string()).collect();
/// assert_eq!(corners, ["a1", "e1", "a5", "e5"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u32);

impl PointSet {
    /// Whether the point is in the set.
    pub const fn contains(self, point: Point) -> bool {
        self.0 & point.bit() != 0
    }

    /// How many points the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no point.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Point {
    /// The points that a line joins directly to this one.
    pub const fn neighbours(self) -> PointSet {
        PointSet(geometry::NEIGHBOURS[self.index()])
    }
}

impl Iterator for PointSet {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.0 == 0 {
            return None;
        }
        let lowest = Point(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |bits, point| bits | point.bit()))
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
