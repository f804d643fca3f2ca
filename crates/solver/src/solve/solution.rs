//! Reading the finished solution.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use baghchal::internals::TablebaseValue;
use baghchal::{Move, Position, Side};
use memmap2::Mmap;

use super::files::{self, SolutionFile};
use super::layout::Layout;
use super::movement::Index;
use super::variant::{CAPTURE_COUNTS, Variant};
use crate::value::Value;

pub struct Solution {
    pub variant: Variant,
    /// By goats in hand.
    layouts: Vec<Layout>,
    /// In the order of the stages.
    values: Vec<Mmap>,
    index: Index,
    distances: Mmap,
}

impl Solution {
    pub fn open(folder: &Path, variant: Variant) -> Result<Self> {
        let values =
            variant.stages().map(|(in_hand, turn)| SolutionFile::values(folder, &variant, in_hand, turn).map());
        Ok(Self {
            layouts: (0..=variant.goats).map(|in_hand| Layout::new(&variant, in_hand)).collect(),
            values: values.collect::<Result<_>>()?,
            index: Index::new(&variant),
            distances: SolutionFile::distances(folder, &variant).map()?,
            variant,
        })
    }

    pub fn value(&self, position: &Position) -> Value {
        let for_goats = if position.goats_captured() == CAPTURE_COUNTS {
            Value::Loss
        } else {
            let in_hand = usize::from(position.goats_in_hand());
            let (class, goats) = self.variant.locate(position);
            let cells = files::split_values(&self.values[2 * in_hand + position.turn() as usize]).0;
            let layout = &self.layouts[in_hand];
            match layout.read(&cells[class * layout.packed_len..], goats) {
                0 => Value::Loss,
                1 => Value::Draw,
                _ => Value::Win,
            }
        };
        if position.turn() == Side::Goats { for_goats } else { -for_goats }
    }

    /// Each move, with its value for the side that plays it.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, Position, Value)> {
        self.variant.successors(*position).map(|(mv, next)| (mv, next, -self.value(&next)))
    }

    /// The value and the distance, in the movement phase of an unfinished game.
    pub fn tablebase_value(&self, position: &Position) -> Option<TablebaseValue> {
        (position.goats_in_hand() == 0 && position.goats_captured() < CAPTURE_COUNTS)
            .then(|| TablebaseValue(self.distances[self.index.of(&self.variant, position)].cast_signed()))
    }

    /// Ranks one of [`Self::moves`]: by its value, and in the movement phase by a quick win or a slow loss.
    pub fn preference(&self, mv: Move, next: &Position, value: Value) -> (Value, i32) {
        let distance =
            self.tablebase_value(next).filter(|_| mv.captured().is_none()).map_or(0, TablebaseValue::distance);
        (value, if value == Value::Win { -i32::from(distance) } else { distance.into() })
    }

    /// A header, then a row for each layer.
    pub fn census(&self) -> String {
        let mut table = "in_hand\tcaptured\tto_move\tgoats_win\tdraw\ttigers_win\n".to_owned();
        for ((in_hand, turn), file) in self.variant.stages().zip(&self.values) {
            for (captured, [goats, draw, tigers]) in (0..=self.variant.goats - in_hand).zip(files::split_values(file).1)
            {
                let _ = writeln!(table, "{in_hand}\t{captured}\t{turn}\t{goats}\t{draw}\t{tigers}");
            }
        }
        table
    }
}
