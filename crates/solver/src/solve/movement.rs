//! The movement phase, by retrograde analysis, with distances.

use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use baghchal::internals::{self, CHOOSE, TablebaseValue, bits, rank, subsets, transform};
use baghchal::{Move, Position, Side, Value};
use rayon::prelude::*;

use super::Grade;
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
    /// A draw with more captures than this counts as a win for the tigers.
    allowed: u8,
}

/// Every value, in the order of [`Index`].
pub fn solve(variant: &Variant) -> Vec<u8> {
    let index = Index::new(variant);
    let values = (0..index.len).map(|_| AtomicI8::new(0)).collect();
    let analysis = Analysis { variant, index, values, allowed: CAPTURE_COUNTS - 1 };
    // A capture leads to a layer that is already solved.
    (0..CAPTURE_COUNTS).rev().for_each(|captured| analysis.solve_layer(captured));
    analysis.values.into_iter().map(|stored| stored.into_inner().cast_unsigned()).collect()
}

/// The index of every grade, in the order of [`Index`], given what [`solve`] found.
///
/// The goats are allowed one capture fewer each time, and the layers within that are solved again.
/// A draw's grade is the fewest captures with which it is still a draw.
pub fn grade(variant: &Variant, solved: &[u8]) -> Vec<u8> {
    let index = Index::new(variant);
    let mut grades = vec![0; index.len];
    for captured in 0..CAPTURE_COUNTS {
        for turn in [Side::Goats, Side::Tigers] {
            let blocks =
                (0..variant.class_count()).map(|class| index.block(variant, captured, turn, class));
            for entry in blocks.flatten() {
                let value = TablebaseValue(solved[entry].cast_signed()).value();
                grades[entry] = Grade::at_most(value, turn).index();
            }
        }
    }

    let values = solved.iter().map(|stored| AtomicI8::new(stored.cast_signed())).collect();
    let mut analysis = Analysis { variant, index, values, allowed: CAPTURE_COUNTS - 1 };
    for allowed in (0..CAPTURE_COUNTS - 1).rev() {
        analysis.allowed = allowed;
        let within = &analysis.values[..analysis.index.layers[usize::from(allowed) + 1].0];
        // What was won or lost stays so, and counts as an end. Only the draws are open again.
        within.iter().for_each(|stored| stored.store(stored.load(Relaxed).signum(), Relaxed));
        (0..=allowed).rev().for_each(|captured| analysis.solve_layer(captured));
        for (grade, stored) in grades.iter_mut().zip(within) {
            if stored.load(Relaxed) == 0 {
                *grade = Grade::Draw(allowed).index();
            }
        }
    }
    grades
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
                Move::Capture { .. } => self.value_of_capture(&next),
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

    /// The value for the tigers of a capture that leads to `next`.
    fn value_of_capture(&self, next: &Position) -> Value {
        if next.goats_captured() == CAPTURE_COUNTS {
            return Value::Win;
        }
        let value = -self.tablebase_value(next).value();
        if value == Value::Draw && next.goats_captured() > self.allowed {
            return Value::Win;
        }
        value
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
