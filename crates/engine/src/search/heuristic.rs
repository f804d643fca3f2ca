//! How the rungs up to Hard judge a position: a few counts, weighed in hundredths of a goat.

use super::alpha_beta::Evaluator;
use super::scale::PROVED;
use crate::geometry::{self, AXES, BOARD};
use crate::position::Position;
use crate::side::Side;

const GOAT: i32 = 100;
/// Per empty point that a tiger can step to.
const TIGER_ROOM: i32 = 4;
/// Per empty point that no tiger can reach next move: the goats need these to keep moving.
const GOAT_ROOM: i32 = 6;
/// Per goat off the edge, where it can be jumped from more sides.
const INNER_GOAT: i32 = 2;
const THREAT: i32 = 12;
/// A goat that is as good as lost.
const DOOMED: i32 = 85;

const INNER: u32 = AXES[0].middles & AXES[2].middles & BOARD;

pub struct Heuristic {
    /// Whether unpromising moves may be searched less deeply.
    pub selective: bool,
    /// How it misjudges, if it is to.
    pub blur: Option<Blur>,
}

/// A poor judgement of quiet positions. Goats that are captured, or that can be on this move, still
/// count in full.
#[derive(Clone, Copy)]
pub struct Blur {
    /// The greatest error, either way.
    pub size: i32,
    /// Whether it takes a cramped tiger or an exposed goat for a well-placed one, and a double
    /// threat of its own for no more than a single one.
    pub naive: bool,
    /// Decides each position's error.
    pub salt: u64,
}

impl Blur {
    /// The error is a hash of the position, so that the search and its table always agree on a
    /// score.
    fn misjudge(self, position: &Position, threats: i32, space: i32) -> i32 {
        let hash = (position.key().wrapping_mul(self.salt | 1) >> 48) as i32;
        let error = ((hash * (2 * self.size + 1)) >> 16) - self.size;
        match (self.naive, position.turn) {
            (false, _) => error + threats + space,
            (true, Side::Tigers) => error + threats - space,
            (true, Side::Goats) => error + threats.min(THREAT) - 2 * space,
        }
    }
}

impl Evaluator for Heuristic {
    #[inline]
    fn evaluate(&mut self, position: &Position, _moves_left: i32) -> i32 {
        let count = |points: u32| points.count_ones() as i32;
        let empty = position.empty();
        let room = geometry::adjacent(position.tigers) & empty;
        let landings = geometry::landings(position.tigers, position.goats) & empty;
        let threats = match position.turn {
            _ if landings == 0 => 0,
            Side::Goats if landings.is_power_of_two() => THREAT,
            _ => DOOMED,
        };
        // Space counts for more as the board fills.
        let filled = 20 - i32::from(position.in_hand);
        let space = TIGER_ROOM * count(room) + INNER_GOAT * count(position.goats & INNER)
            - GOAT_ROOM * count(empty & !room & !landings).min(3) * filled / 16;
        let prospects =
            self.blur.map_or(threats + space, |blur| blur.misjudge(position, threats, space));
        let for_tigers = GOAT * i32::from(position.captured) + prospects;
        if position.turn == Side::Tigers { for_tigers } else { -for_tigers }
    }

    /// Reverse futility pruning: a score far above beta seldom falls below it in the last few
    /// moves.
    #[inline]
    fn prune(
        &mut self,
        position: &Position,
        moves_left: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if !self.selective
            || depth > 3
            || beta - alpha > 1
            || beta.abs() > PROVED
            || moves_left <= depth
        {
            return None;
        }
        let score = self.evaluate(position, moves_left);
        (score - 45 * depth >= beta).then_some(score)
    }

    /// Late-move reductions. A move that does well all the same is searched again in full.
    #[inline]
    fn reduction(&self, depth: i32, tried: i32) -> i32 {
        if !self.selective || depth < 3 || tried < 2 {
            return 0;
        }
        if depth >= 6 && tried >= 6 { 3 } else { 2 }.min(depth - 2)
    }
}
