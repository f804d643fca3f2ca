//! Follows the 24 pieces from one position to the next, so that any change can be animated.

use baghchal::{Point, Side};
use baghchal_app::board::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Hand,
    On(Point),
    Captured,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub side: Side,
    pub place: Place,
    /// Where it last came from, or `place` if it has not moved.
    pub came_from: Place,
    /// The number of the change of position in which it last moved, or 0.
    pub moved_at: u32,
}

impl Piece {
    pub fn has_jumped(self) -> bool {
        matches!((self.came_from, self.place), (Place::On(from), Place::On(to)) if squared_distance(from, to) > 2)
    }
}

pub struct Tracker {
    pub pieces: Vec<Piece>,
    position: Setup,
    changes: u32,
}

impl Tracker {
    pub fn new(position: Setup) -> Self {
        let at_rest = |(side, place)| Piece { side, place, came_from: place, moved_at: 0 };
        Self { pieces: places(position).into_iter().map(at_rest).collect(), position, changes: 0 }
    }

    /// Moves as few pieces as it can, each to the nearest free place, to show `position`.
    pub fn follow(&mut self, position: Setup) {
        if position == self.position {
            return;
        }
        self.position = position;
        self.changes += 1;
        let mut free = places(position);
        let mut moving = Vec::new();
        for piece in &mut self.pieces {
            match free.iter().position(|&wanted| wanted == (piece.side, piece.place)) {
                Some(index) => _ = free.swap_remove(index),
                None => moving.push(piece),
            }
        }
        for piece in moving {
            let of_its_side = (0..free.len()).filter(|&index| free[index].0 == piece.side);
            if let Some(nearest) = of_its_side.min_by_key(|&index| cost(piece.place, free[index].1))
            {
                piece.came_from = piece.place;
                piece.place = free.swap_remove(nearest).1;
                piece.moved_at = self.changes;
            }
        }
    }
}

fn places(position: Setup) -> Vec<(Side, Place)> {
    let mut places = Vec::new();
    places.extend((0..position.in_hand()).map(|_| (Side::Goats, Place::Hand)));
    places.extend((0..position.captured).map(|_| (Side::Goats, Place::Captured)));
    places.extend(position.goats.into_iter().map(|point| (Side::Goats, Place::On(point))));
    // Tigers come last, so that a jumping one is drawn over its goat.
    places.extend(position.tigers.into_iter().map(|point| (Side::Tigers, Place::On(point))));
    places
}

fn squared_distance(from: Point, to: Point) -> u8 {
    from.file().abs_diff(to.file()).pow(2) + from.rank().abs_diff(to.rank()).pow(2)
}

/// Any way across the board is shorter than a way on or off it, and that than one between the
/// trays.
fn cost(from: Place, to: Place) -> u8 {
    match (from, to) {
        (Place::On(from), Place::On(to)) => squared_distance(from, to),
        (Place::On(_), _) | (_, Place::On(_)) => 100,
        _ => 200,
    }
}

#[cfg(test)]
mod tests {
    use baghchal::Position;

    use super::*;

    /// Where each piece that has moved last came from and went to, after these positions in turn.
    fn journeys(positions: &[&str]) -> Vec<(Place, Place)> {
        let mut tracker = Tracker::new(positions[0].parse::<Position>().unwrap().into());
        for position in positions {
            tracker.follow(position.parse::<Position>().unwrap().into());
        }
        let moved = tracker.pieces.iter().filter(|piece| piece.moved_at > 0);
        moved.map(|piece| (piece.came_from, piece.place)).collect()
    }

    fn on(point: &str) -> Place {
        Place::On(point.parse().unwrap())
    }

    #[test]
    fn a_placed_goat_comes_from_the_hand_and_a_quick_reply_does_not_cut_its_flight_short() {
        let game = ["T3T/5/5/5/T3T g 20 0", "T3T/5/2G2/5/T3T t 19 0", "T3T/5/2G2/5/1T2T g 19 0"];
        assert_eq!(journeys(&game[..2]), [(Place::Hand, on("c3"))]);
        assert_eq!(journeys(&game), [(Place::Hand, on("c3")), (on("a1"), on("b1"))]);
    }

    #[test]
    fn a_capture_moves_two_pieces_and_its_undo_brings_them_back() {
        let before = "T3T/5/5/G4/T3T t 19 0";
        let after = "T3T/5/T4/5/4T g 19 1";
        assert_eq!(journeys(&[before, after]), [(on("a2"), Place::Captured), (on("a1"), on("a3"))]);
        assert_eq!(journeys(&[after, before]), [(Place::Captured, on("a2")), (on("a3"), on("a1"))]);
    }
}
