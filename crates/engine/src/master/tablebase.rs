//! The tablebase: the exact value of every position of the movement phase, and of the opening.
//!
//! Only the tigers' turn is stored. It compresses better, since a capture so often decides it, and
//! each of the goats' moves leads into one block, as they leave the tigers where they are.

use alloc::{borrow::Cow, boxed::Box, vec, vec::Vec};

use super::compression::inflate;
use super::tablebase_value::TablebaseValue;
use crate::geometry::{self, BOARD};
use crate::position::{CAPTURES_TO_WIN, GOATS, Position};
use crate::ranking::{CHOOSE, rank, spread, squeeze, subsets};
use crate::side::Side;
use crate::symmetry::{CLASS_COUNT, Classes, transform};

/// How many blocks there could be. Those of the placement phase are mostly absent.
pub const SLOTS: usize = (GOATS * CAPTURES_TO_WIN) as usize * CLASS_COUNT;
/// The first slots hold the movement phase, of which no block may be absent.
pub const MOVEMENT_SLOTS: usize = CAPTURES_TO_WIN as usize * CLASS_COUNT;
/// Unpacked blocks are dropped once they take this many bytes.
const CACHE_LIMIT: usize = 32 << 20;

/// The positions, tigers to move, that share their counts and their tigers' class.
#[derive(Clone, Copy)]
pub struct Block {
    /// The goats in hand.
    pub in_hand: u8,
    /// The goats captured.
    pub captured: u8,
    /// The tigers' class.
    pub class: usize,
}

impl Block {
    /// Its place in the file.
    pub const fn slot(self) -> usize {
        (self.in_hand * CAPTURES_TO_WIN + self.captured) as usize * CLASS_COUNT + self.class
    }

    /// How many positions it has.
    fn size(self) -> usize {
        CHOOSE[usize::from(self.in_hand + self.captured) + 1][21] as usize
    }

    /// Its positions in order. Those where the fifth goat can be taken are not stored, and are
    /// `None`.
    pub fn positions(self, classes: &Classes) -> impl Iterator<Item = Option<Position>> + use<> {
        let Self { in_hand, captured, .. } = self;
        let tigers = classes.representatives[self.class];
        subsets(21, u32::from(in_hand + captured) + 1).map(move |packed| {
            let empty = spread(packed, tigers);
            let goats = BOARD & !tigers & !empty;
            let stored =
                captured + 1 < CAPTURES_TO_WIN || goats & geometry::between(tigers, empty) == 0;
            stored.then_some(Position { tigers, goats, turn: Side::Tigers, in_hand, captured })
        })
    }
}

pub struct Tablebase {
    pub classes: Classes,
    file: Cow<'static, [u8]>,
    /// Where each slot's bytes start in the file, and where the last one's end.
    starts: Vec<u32>,
    unpacked: Vec<Option<Box<[TablebaseValue]>>>,
    unpacked_bytes: usize,
    /// Set for good once a block cannot be read. Whatever was worked out meanwhile must be thrown
    /// away.
    pub is_damaged: bool,
}

impl Tablebase {
    pub fn new(file: Cow<'static, [u8]>, starts: Vec<u32>) -> Self {
        let classes = Classes::within(BOARD);
        Self {
            classes,
            file,
            starts,
            unpacked: vec![None; SLOTS],
            unpacked_bytes: 0,
            is_damaged: false,
        }
    }

    /// All of Master's data.
    pub fn file(&self) -> &[u8] {
        &self.file
    }

    /// The value of an unfinished position, if it is stored. In the opening it comes without a
    /// distance.
    #[inline]
    pub fn probe(&mut self, position: &Position) -> Option<TablebaseValue> {
        match position.turn {
            Side::Tigers => self.stored(position),
            Side::Goats if position.in_hand > 0 => None,
            Side::Goats => position.moves().iter().try_fold(TablebaseValue::LOST, |best, &mv| {
                let value = self.stored(&position.after(mv))?.before_step();
                Some(if value.preference() > best.preference() { value } else { best })
            }),
        }
    }

    fn stored(&mut self, position: &Position) -> Option<TablebaseValue> {
        if position.captured + 1 == CAPTURES_TO_WIN && !position.threatened_goats().is_empty() {
            return Some(TablebaseValue::WINS_AT_ONCE);
        }
        let class = self.classes.of(position.tigers);
        let block = Block {
            in_hand: position.in_hand,
            captured: position.captured,
            class: class.index.into(),
        };
        let slot = block.slot();
        if self.starts.get(slot + 1)? == &self.starts[slot] {
            return None;
        }
        if self.unpacked[slot].is_none() {
            self.is_damaged |= self.unpack(block).is_none();
        }
        let empty = squeeze(
            transform(position.empty(), class.symmetry()),
            self.classes.representatives[block.class],
        );
        self.unpacked[slot].as_ref().map(|values| values[rank(empty)])
    }

    #[cold]
    fn unpack(&mut self, block: Block) -> Option<()> {
        if self.unpacked_bytes > CACHE_LIMIT {
            self.unpacked.fill(None);
            self.unpacked_bytes = 0;
        }
        let slot = block.slot();
        let packed = self.file.get(self.starts[slot] as usize..self.starts[slot + 1] as usize)?;
        let mut stored =
            inflate(packed)?.into_iter().map(|byte| TablebaseValue(byte.cast_signed()));
        let values: Box<[_]> = if block.captured + 1 < CAPTURES_TO_WIN {
            stored.by_ref().take(block.size()).collect()
        } else {
            let value = |position: Option<_>| {
                position.map_or(Some(TablebaseValue::WINS_AT_ONCE), |_| stored.next())
            };
            block.positions(&self.classes).map_while(value).collect()
        };
        (values.len() == block.size() && stored.next().is_none()).then_some(())?;
        self.unpacked_bytes += values.len();
        self.unpacked[slot] = Some(values);
        Some(())
    }
}
