//! The movement phase, by retrograde analysis, with distances.

use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use baghchal::internals::{self, CHOOSE, TablebaseValue, bits, rank, subsets, transform};
use baghchal::{Move, Position, Side, Value};
use rayon::prelude::*;

use super::variant::{CAPTURE_COUNTS, Variant, ones};

/// Where each position's value lies: by captures, side, class, and the rank of the empty points.
pub struct Index {
    /// By captures: the first entry, and the boards in a class.
    layers: Vec<(usize, usize)>,
    pub len: usize,
}

impl Index {
    pub fn new(variant: &Variant) -> Self {
        let mut index = Self { layers: Vec::new(), len: 0 };
        for captured in 0..CAPTURE_COUNTS {
            let boards = CHOOSE[usize::from(variant.goats - captured)]
                [variant.free_points() as usize] as usize;
            index.layers.push((index.len, boards));
            index.len += 2 * variant.class_count() * boards;
        }
        index
    }

    /// The entries of one class, in order of rank.
    pub fn block(
        &self,
        variant: &Variant,
        captured: u8,
        turn: Side,
        class: usize,
    ) -> std::ops::Range<usize> {
        let (first, boards) = self.layers[usize::from(captured)];
        let start = first + (turn as usize * variant.class_count() + class) * boards;
        start..start + boards
    }

    pub fn of(&self, variant: &Variant, position: &Position) -> usize {
        let (class, goats) = variant.locate(position);
        self.of_packed(variant, position, class, goats)
    }

    fn of_packed(&self, variant: &Variant, position: &Position, class: usize, goats: u32) -> usize {
        let empty = !goats & ((1 << variant.free_points()) - 1);
        self.block(variant, position.goats_captured(), position.turn(), class).start + rank(empty)
    }
}

/// The packed goats of a block's boards, in order of rank.
pub fn boards(variant: &Variant, captured: u8) -> Vec<u32> {
    let free = variant.free_points();
    subsets(free, free - u32::from(variant.goats - captured))
        .map(|empty| !empty & ((1 << free) - 1))
        .collect()
}

struct Analysis<'a> {
    variant: &'a Variant,
    index: Index,
    values: Vec<AtomicI8>,
}

/// Every value, in the order of [`Index`].
pub fn solve(variant: &Variant) -> Vec<u8> {
    let index = Index::new(variant);
    let values = (0..index.len).map(|_| AtomicI8::new(0)).collect();
    let analysis = Analysis { variant, index, values };
    // A capture leads to a layer that is already solved.
    (0..CAPTURE_COUNTS).rev().for_each(|captured| analysis.solve_layer(captured));
    analysis.values.into_iter().map(|stored| stored.into_inner().cast_unsigned()).collect()
}

impl Analysis<'_> {
    fn solve_layer(&self, captured: u8) {
        let boards = boards(self.variant, captured);
        // Ends and captures can be anywhere. After those, only a settled position's predecessors
        // can settle.
        for distance in 0..=1 {
            self.for_each(captured, &boards, 0, |position, entry| {
                self.settle(position, entry, distance)
            });
        }
        let mut distance = 1;
        while self.for_each(captured, &boards, distance + 1, |position, _| {
            self.settle_before(position, distance + 1)
        }) {
            distance += 1;
        }
    }

    /// Visits the layer's positions whose stored byte has this size (the distance plus one, or 0 if
    /// unsettled), and says whether there were any.
    fn for_each(
        &self,
        captured: u8,
        boards: &[u32],
        size: u8,
        visit: impl Fn(Position, usize) + Sync,
    ) -> bool {
        let variant = self.variant;
        let visit_class = |class| {
            let mut found = false;
            for turn in [Side::Goats, Side::Tigers] {
                let block = self.index.block(variant, captured, turn, class);
                for (offset, stored) in self.values[block.clone()].iter().enumerate() {
                    if stored.load(Relaxed).unsigned_abs() == size {
                        let goats = variant.unpack(class, boards[offset]);
                        visit(
                            internals::position(variant.tigers(class), goats, turn, 0, captured),
                            block.start + offset,
                        );
                        found = true;
                    }
                }
            }
            found
        };
        (0..variant.class_count())
            .into_par_iter()
            .map(visit_class)
            .reduce(|| false, |one, other| one | other)
    }

    fn settle_before(&self, position: Position, distance: u8) {
        // A step can be taken back by the same step, so the predecessors are the last mover's
        // steps.
        let steps = self
            .variant
            .successors(pass(position))
            .filter(|(mv, _)| matches!(mv, Move::Step { .. }));
        for earlier in steps.map(|(_, stepped)| pass(stepped)) {
            // Symmetric tigers give a position several entries, and all must settle.
            let class = self.variant.classes.of(bits(earlier.tigers()));
            for symmetry in ones(class.symmetries.into()) {
                let goats = self
                    .variant
                    .pack(class.index.into(), transform(bits(earlier.goats()), symmetry));
                let entry = self.index.of_packed(self.variant, &earlier, class.index.into(), goats);
                if self.values[entry].load(Relaxed) == 0 {
                    self.settle(earlier, entry, distance);
                }
            }
        }
    }

    /// Records a win or a loss at `distance`, if the nearer values prove one.
    fn settle(&self, position: Position, entry: usize, distance: u8) {
        let size = i8::try_from(distance + 1).expect("distances are below 127");
        let mut all_lose = true;
        for (mv, next) in self.variant.successors(position) {
            let value = match mv {
                _ if distance == 0 => return,
                _ if next.goats_captured() == CAPTURE_COUNTS => Value::Win,
                Move::Capture { .. } => -self.tablebase_value(&next).value(),
                _ => Some(self.tablebase_value(&next))
                    .filter(|reply| reply.distance() < distance)
                    .map_or(Value::Draw, |reply| -reply.value()),
            };
            if value == Value::Win {
                return self.values[entry].store(size, Relaxed);
            }
            all_lose &= value == Value::Loss;
        }
        if all_lose {
            self.values[entry].store(-size, Relaxed);
        }
    }

    fn tablebase_value(&self, position: &Position) -> TablebaseValue {
        TablebaseValue(self.values[self.index.of(self.variant, position)].load(Relaxed))
    }
}

/// The same board with the other side to move.
fn pass(position: Position) -> Position {
    let tigers = bits(position.tigers());
    let goats = bits(position.goats());
    internals::position(tigers, goats, position.turn().opponent(), 0, position.goats_captured())
}
