//! What can be played in a position, and what follows from that.

use crate::geometry::{self, AXES, NEIGHBOURS};
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::outcome::Outcome;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::position::{CAPTURES_TO_WIN, Position};
use crate::side::Side;

impl Position {
    /// The legal moves, leaving the draw rules aside. A finished position has none.
    #[inline]
    pub fn moves(&self) -> MoveList {
        let mut moves = MoveList::EMPTY;
        match self.turn {
            _ if self.captured >= CAPTURES_TO_WIN => {}
            Side::Goats if self.in_hand > 0 => {
                PointSet(self.empty()).for_each(|to| moves.push(Move::Place(to)))
            }
            Side::Goats => {
                for to in PointSet(self.empty()) {
                    for from in PointSet(NEIGHBOURS[to.index() & 31] & self.goats) {
                        moves.push(Move::Step { from, to });
                    }
                }
            }
            Side::Tigers => {
                self.push_captures(&mut moves);
                for from in self.tigers() {
                    for to in PointSet(NEIGHBOURS[from.index() & 31] & self.empty()) {
                        moves.push(Move::Step { from, to });
                    }
                }
            }
        }
        moves
    }

    #[inline]
    fn push_captures(&self, moves: &mut MoveList) {
        for goat in self.threatened_goats() {
            for axis in AXES.iter().filter(|axis| axis.middles & goat.bit() != 0) {
                let low = Point(goat.0 - axis.stride as u8);
                let high = Point(goat.0 + axis.stride as u8);
                for (from, to) in [(low, high), (high, low)] {
                    if self.tigers & from.bit() != 0 && self.empty() & to.bit() != 0 {
                        moves.push(Move::Capture { from, to });
                    }
                }
            }
        }
    }

    /// The win that this position is, if the game is over here.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.turn {
            _ if self.captured >= CAPTURES_TO_WIN => Some(Outcome::FiveCaptured),
            Side::Tigers => (!self.can_move(self.tigers)).then_some(Outcome::TigersTrapped),
            Side::Goats => (self.in_hand == 0
                && geometry::adjacent(self.goats) & self.empty() == 0)
                .then_some(Outcome::GoatsBlocked),
        }
    }

    /// The goats that a tiger could capture if it were the tigers' turn.
    #[inline]
    pub fn threatened_goats(&self) -> PointSet {
        PointSet(self.goats & geometry::between(self.tigers, self.empty()))
    }

    /// The tigers that can neither step nor jump.
    pub fn trapped_tigers(&self) -> PointSet {
        self.tigers().filter(|tiger| !self.can_move(tiger.bit())).collect()
    }

    #[inline]
    fn can_move(&self, tigers: u32) -> bool {
        geometry::adjacent(tigers) & self.empty() != 0
            || geometry::landings(tigers, self.goats) & self.empty() != 0
    }

    /// The number of sequences of `depth` moves from here, with no draw rule.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().len() as u64,
            _ => self.moves().iter().map(|&mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }
}
