//! Reading the finished solution.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use baghchal::internals::TablebaseValue;
use baghchal::{Move, Position, Side, Value};
use memmap2::Mmap;

use super::files::SolutionFile;
use super::movement::Index;
use super::planes::Planes;
use super::variant::{CAPTURE_COUNTS, Variant};

pub struct Solution {
    pub variant: Variant,
    values: Planes,
    index: Index,
    distances: Mmap,
}

impl Solution {
    pub fn open(folder: &Path, variant: Variant) -> Result<Self> {
        Ok(Self {
            values: Planes::open(folder, &variant)?,
            index: Index::new(&variant),
            distances: SolutionFile::distances(folder, &variant).map()?,
            variant,
        })
    }

    pub fn value(&self, position: &Position) -> Value {
        if position.goats_captured() == CAPTURE_COUNTS {
            return if position.turn() == Side::Tigers { Value::Win } else { Value::Loss };
        }
        let (class, goats) = self.variant.locate(position);
        self.value_at(class, goats, position.goats_in_hand(), position.turn())
    }

    /// The value of a position that [`Variant::locate`] has found.
    #[inline]
    pub fn value_at(&self, class: usize, goats: u32, in_hand: u8, turn: Side) -> Value {
        let for_goats = match self.values.read(class, goats, in_hand, turn) {
            0 => Value::Loss,
            1 => Value::Draw,
            _ => Value::Win,
        };
        if turn == Side::Goats { for_goats } else { -for_goats }
    }

    /// Each move, with its value for the side that plays it.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, Position, Value)> {
        self.variant.successors(*position).map(|(mv, next)| (mv, next, -self.value(&next)))
    }

    /// The value and the distance, in the movement phase of an unfinished game.
    pub fn tablebase_value(&self, position: &Position) -> Option<TablebaseValue> {
        if position.goats_in_hand() > 0 || position.goats_captured() >= CAPTURE_COUNTS {
            return None;
        }
        Some(TablebaseValue(self.distances[self.index.of(&self.variant, position)].cast_signed()))
    }

    /// Ranks one of [`Self::moves`]: by its value, and in the movement phase by a quick win or a
    /// slow loss.
    pub fn preference(&self, mv: Move, next: &Position, value: Value) -> (Value, i32) {
        if mv.captured().is_some() {
            return (value, 0);
        }
        let distance = self.tablebase_value(next).map_or(0, TablebaseValue::distance);
        (value, if value == Value::Win { -i32::from(distance) } else { distance.into() })
    }

    /// A header, then a row for each layer.
    pub fn census(&self) -> String {
        let mut table = "in_hand\tcaptured\tto_move\tgoats_win\tdraw\ttigers_win\n".to_owned();
        for (in_hand, turn) in self.variant.stages() {
            for (captured, [goats, draw, tigers]) in
                (0..=self.variant.goats - in_hand).zip(self.values.counts(in_hand, turn))
            {
                let _ = writeln!(table, "{in_hand}\t{captured}\t{turn}\t{goats}\t{draw}\t{tigers}");
            }
        }
        table
    }
}
