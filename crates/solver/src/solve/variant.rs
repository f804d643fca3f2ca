//! The game being solved: the real one, or one small enough to check by brute force.

use baghchal::internals::{self, BOARD, Classes, bits, spread, squeeze, transform};
use baghchal::{Move, Position, Side};

/// A game goes on with this many different counts of captures.
pub const CAPTURE_COUNTS: u8 = 5;

pub struct Variant {
    /// The points in play. They must be symmetric.
    pub points: u32,
    pub goats: u8,
    pub classes: Classes,
}

impl Variant {
    pub fn new(points: u32, goats: u8) -> Self {
        Self { points, goats, classes: Classes::within(points) }
    }

    pub fn full() -> Self {
        Self::new(BOARD, 20)
    }

    /// How many points the tigers leave free. A board's goats are a set of this many bits.
    pub const fn free_points(&self) -> u32 {
        self.points.count_ones() - 4
    }

    pub fn tigers(&self, class: usize) -> u32 {
        self.classes.representatives[class]
    }

    pub fn class_count(&self) -> usize {
        self.classes.representatives.len()
    }

    /// Each count of goats in hand with each side to move, in the order in which they are solved.
    pub fn stages(&self) -> impl Iterator<Item = (u8, Side)> + use<> {
        (0..=self.goats).flat_map(|in_hand| [(in_hand, Side::Goats), (in_hand, Side::Tigers)])
    }

    /// The engine's moves, less those that leave the points in play.
    pub fn successors(&self, position: Position) -> impl Iterator<Item = (Move, Position)> + use<> {
        let points = self.points;
        let in_play = move |mv: &Move| points >> mv.target().index() & 1 == 1;
        position
            .moves()
            .into_iter()
            .filter(in_play)
            .map(move |mv| (mv, internals::after(&position, mv)))
    }

    /// Numbers `points` among those that a class's tigers leave free.
    pub fn pack(&self, class: usize, points: u32) -> u32 {
        squeeze(points, self.tigers(class) | BOARD & !self.points)
    }

    pub fn unpack(&self, class: usize, packed: u32) -> u32 {
        spread(packed, self.tigers(class) | BOARD & !self.points)
    }

    /// A position's class, and its packed goats once it is turned to match.
    pub fn locate(&self, position: &Position) -> (usize, u32) {
        let class = self.classes.of(bits(position.tigers()));
        let index = usize::from(class.index);
        (index, self.pack(index, transform(bits(position.goats()), class.symmetry())))
    }
}

/// The numbers of the bits that are set.
pub fn ones(mask: u32) -> impl Iterator<Item = u8> {
    (0..32 - mask.leading_zeros() as u8).filter(move |bit| mask >> bit & 1 == 1)
}
