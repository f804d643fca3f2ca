//! The game's ideas, worked out by listing and playing moves.

use std::collections::{BTreeSet, HashMap};

use baghchal::{Move, Outcome, Point, Position, Side};

pub type Points = BTreeSet<Point>;

pub fn play(position: &Position, played: Move) -> Position {
    position.play(played).unwrap()
}

pub fn turn_of(side: Side, position: &Position) -> Position {
    let in_hand = position.goats_in_hand();
    let captured = position.goats_captured();
    Position::new(position.tigers(), position.goats(), side, in_hand, captured).unwrap()
}

pub fn moves_of(side: Side, position: &Position) -> Vec<Move> {
    turn_of(side, position).moves().to_vec()
}

pub fn prey(position: &Position) -> Points {
    moves_of(Side::Tigers, position).iter().filter_map(|jump| jump.captured()).collect()
}

pub fn stuck(position: &Position) -> Points {
    let moves = moves_of(Side::Tigers, position);
    position
        .tigers()
        .filter(|&tiger| moves.iter().all(|step| step.origin() != Some(tiger)))
        .collect()
}

/// Each move of the goats that leaves no goat to be jumped, and the position after it.
pub fn safe_moves(position: &Position) -> Vec<(Move, Position)> {
    let position = turn_of(Side::Goats, position);
    let all = position.moves().into_iter().map(|played| (played, play(&position, played)));
    all.filter(|(_, next)| prey(next).is_empty()).collect()
}

/// The goats that a tiger's move can attack.
pub fn open_to_attack(position: &Position) -> Points {
    let position = turn_of(Side::Tigers, position);
    position.moves().into_iter().flat_map(|played| prey(&play(&position, played))).collect()
}

/// The point straight beyond a neighbour, if the line goes on.
fn beyond(from: Point, over: Point) -> Option<Point> {
    let mirror = |from: u8, over: u8| (2 * over).checked_sub(from);
    Point::new(mirror(from.file(), over.file())?, mirror(from.rank(), over.rank())?)
}

/// Where a tiger can walk and jump from a point, while the goats stand still.
pub fn range(position: &Position, tiger: Point) -> Points {
    let is_goat = |point| position.at(point) == Some(Side::Goats);
    let mut seen = Points::from([tiger]);
    let mut open = vec![tiger];
    while let Some(from) = open.pop() {
        let ends = from
            .neighbours()
            .filter_map(|near| if is_goat(near) { beyond(from, near) } else { Some(near) });
        open.extend(ends.filter(|&end| !is_goat(end) && seen.insert(end)));
    }
    seen
}

pub fn holes(position: &Position) -> Points {
    let reached: Points = position.tigers().flat_map(|tiger| range(position, tiger)).collect();
    Point::all().filter(|point| position.at(*point).is_none() && !reached.contains(point)).collect()
}

/// Plain minimax, with a memory. The middle of a key is the total of captures to reach, or none for
/// the trap.
#[derive(Default)]
pub struct Minimax(HashMap<(Position, Option<u8>, u8), bool>);

impl Minimax {
    /// Whether the tigers can force a capture, or the goats the trap, within so many of their own
    /// moves.
    pub fn forces(&mut self, position: &Position, side: Side, turns: u8) -> bool {
        match side {
            Side::Goats => self.reaches(position, None, turns),
            Side::Tigers => self.captures(position, position.goats_captured() + 1, turns),
        }
    }

    /// Whether the tigers can force their captures up to `total` within so many of their own moves.
    pub fn captures(&mut self, position: &Position, total: u8, turns: u8) -> bool {
        self.reaches(position, Some(total), turns)
    }

    fn reaches(&mut self, position: &Position, total: Option<u8>, turns: u8) -> bool {
        let captured = position.goats_captured();
        if total.is_some_and(|total| captured >= total) {
            return true;
        } else if let Some(outcome) = position.outcome() {
            return total.is_none() && outcome == Outcome::TigersTrapped;
        } else if turns == 0 || total.is_some_and(|total| captured + turns < total) {
            return false;
        }
        let side = if total.is_some() { Side::Tigers } else { Side::Goats };
        let mut moves = position.moves();
        if position.turn() == Side::Tigers && side == Side::Tigers && turns == 1 {
            return moves.iter().any(|played| played.captured().is_some());
        }
        if let Some(&known) = self.0.get(&(*position, total, turns)) {
            return known;
        }
        // Only for speed: goats do best to stay safe, and on points with few lines.
        if position.turn() == Side::Goats {
            moves.sort_by_cached_key(|&played| {
                let in_danger = play(position, played).threatened_goats().len();
                (in_danger, played.target().neighbours().len())
            });
        }
        let is_forced = if position.turn() == side {
            moves.iter().any(|&played| self.reaches(&play(position, played), total, turns - 1))
        } else {
            moves.iter().all(|&played| self.reaches(&play(position, played), total, turns))
        };
        self.0.insert((*position, total, turns), is_forced);
        is_forced
    }
}
