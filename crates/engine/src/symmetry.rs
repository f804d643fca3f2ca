//! The board's eight symmetries, and the classes into which they sort the tigers' placings.
//!
//! Placings that are reflections or rotations of each other form a class. They play alike, so only
//! one of them, the representative, needs to be stored.

use alloc::vec::Vec;

use crate::point_set::PointSet;
use crate::position::Position;
use crate::ranking::{CHOOSE, rank, subsets};

/// By symmetry and rank: the image of each pattern of five points.
static IMAGES: [[[u32; 32]; 5]; 8] = {
    let mut table = [[[0; 32]; 5]; 8];
    let mut cell = 0;
    while cell < 8 * 25 * 32 {
        let symmetry = cell / 800;
        let point = cell / 32 % 25;
        let pattern = cell % 32;
        let file = point % 5;
        let rank = point / 5;
        let across = if symmetry & 1 == 0 { file } else { 4 - file };
        let up = if symmetry & 2 == 0 { rank } else { 4 - rank };
        let image = if symmetry & 4 == 0 { up * 5 + across } else { across * 5 + up };
        table[symmetry][rank][pattern] |= (pattern as u32 >> file & 1) << image;
        cell += 1;
    }
    table
};

/// How many classes of tigers the whole board has.
pub const CLASS_COUNT: usize = 1666;

/// The symmetry that swaps files and ranks.
pub const TRANSPOSE: u8 = 4;

/// The image of a set of points under symmetry 0 (the identity) to 7.
#[inline]
pub fn transform(points: u32, symmetry: u8) -> u32 {
    let images = &IMAGES[usize::from(symmetry & 7)];
    (0..5).fold(0, |image, rank| image | images[rank][(points >> (5 * rank) & 31) as usize])
}

/// The class of a set of four tigers.
#[derive(Clone, Copy)]
pub struct Class {
    /// Its place among the representatives.
    pub index: u16,
    /// A bit for each symmetry that takes the tigers to the class's representative.
    pub symmetries: u8,
}

impl Class {
    /// A symmetry that takes the tigers to the representative.
    #[inline]
    pub const fn symmetry(self) -> u8 {
        self.symmetries.trailing_zeros() as u8
    }
}

/// The one position that stands for all of its reflections and rotations.
#[derive(Clone, Copy)]
pub struct Canonical {
    /// Its tigers are their class's representative, and its goats are the least set that leaves
    /// them so.
    pub position: Position,
    /// The index of the tigers' class.
    pub class: u16,
}

impl Canonical {
    /// How many bits [`Self::key`] uses.
    pub const KEY_BITS: u32 = 40;

    /// A number that no other canonical position has. The goats in hand follow from the rest.
    #[inline]
    pub fn key(&self) -> u64 {
        let Position { goats, captured, turn, .. } = self.position;
        u64::from(goats)
            | u64::from(self.class) << 25
            | u64::from(captured) << 36
            | (turn as u64) << 39
    }
}

/// The classes of tigers.
pub struct Classes {
    /// The least member of each class, ascending.
    pub representatives: Vec<u32>,
    by_rank: Vec<Class>,
}

impl Classes {
    /// The classes of tigers that stand within a symmetric set of points.
    pub fn within(points: u32) -> Self {
        let mut classes = Self {
            representatives: Vec::new(),
            by_rank: Vec::with_capacity(CHOOSE[4][25] as usize),
        };
        for tigers in subsets(25, 4) {
            let images: [u32; 8] =
                core::array::from_fn(|symmetry| transform(tigers, symmetry as u8));
            let least = images.into_iter().fold(tigers, u32::min);
            let index = if least == tigers {
                classes.representatives.len() as u16
            } else {
                classes.of(least).index
            };
            if least == tigers && tigers & !points == 0 {
                classes.representatives.push(tigers);
            }
            let symmetries =
                (0..8).map(|symmetry| u8::from(images[symmetry] == least) << symmetry).sum();
            classes.by_rank.push(Class { index, symmetries });
        }
        classes
    }

    /// The class of these tigers.
    #[inline]
    pub fn of(&self, tigers: u32) -> Class {
        self.by_rank[rank(tigers)]
    }

    /// The position, turned to its canonical form.
    #[inline]
    pub fn canonical(&self, position: &Position) -> Canonical {
        let class = self.of(position.tigers);
        let images =
            PointSet(class.symmetries.into()).map(|symmetry| transform(position.goats, symmetry.0));
        let goats = images.fold(u32::MAX, u32::min);
        let tigers = self.representatives[usize::from(class.index)];
        Canonical { position: Position { tigers, goats, ..*position }, class: class.index }
    }
}
