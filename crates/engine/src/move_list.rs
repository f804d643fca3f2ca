use core::fmt;
use core::ops::{Deref, DerefMut};

use fastrand::Rng;

use crate::moves::Move;
use crate::point::Point;

/// The most moves in any position: eight goats around each of five empty points.
pub const CAPACITY: usize = 40;

/// A list of moves that needs no allocation. It reads as a slice.
///
/// # Examples
/// ```
/// use baghchal::Position;
///
/// let moves = Position::START.moves();
/// assert_eq!(moves.len(), 21);
/// assert!(moves.contains(&"c3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct MoveList {
    moves: [Move; CAPACITY],
    len: usize,
}

impl MoveList {
    pub(crate) const EMPTY: Self = Self { moves: [Move::Place(Point(0)); CAPACITY], len: 0 };

    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.moves[self.len] = mv;
        self.len += 1;
    }

    /// The library's own shuffle draws a `usize`, so one seed would give another order in a
    /// browser.
    pub(crate) fn shuffled(mut self, rng: &mut Rng) -> Self {
        (1..self.len).for_each(|last| self.moves.swap(last, rng.u64(..=last as u64) as usize));
        self
    }

    pub(crate) fn filtered(&self, mut keep: impl FnMut(Move) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        self.iter().filter(|&&mv| keep(mv)).for_each(|&mv| kept.push(mv));
        kept
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveIter;

    fn into_iter(self) -> MoveIter {
        MoveIter { list: self, next: 0 }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveIter {
    list: MoveList,
    next: usize,
}

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let mv = *self.list.get(self.next)?;
        self.next += 1;
        Some(mv)
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
