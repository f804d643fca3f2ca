//! Gives the 24 pieces an identity from one position to the next, so that any change animates.

use baghchal::{Point, Position, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Place {
    Hand,
    On(Point),
    Captured,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub side: Side,
    pub place: Place,
    /// Where it was before the latest change of position.
    pub before: Place,
}

impl Piece {
    pub fn has_leapt(self) -> bool {
        matches!((self.before, self.place), (Place::On(from), Place::On(to)) if distance(from, to) > 2)
    }
}

pub struct Pieces(pub Vec<Piece>);

impl Pieces {
    pub fn new(position: &Position) -> Self {
        let pieces = places(position).into_iter().map(|(side, place)| Piece { side, place, before: place });
        Self(pieces.collect())
    }

    /// Moves as few pieces as it can, as short a way as it can, to show `position`.
    pub fn follow(&mut self, position: &Position) {
        let mut free = places(position);
        let mut travellers = Vec::new();
        for piece in &mut self.0 {
            piece.before = piece.place;
            match free.iter().position(|&wanted| wanted == (piece.side, piece.place)) {
                Some(index) => _ = free.swap_remove(index),
                None => travellers.push(piece),
            }
        }
        for piece in travellers {
            let own = (0..free.len()).filter(|&index| free[index].0 == piece.side);
            if let Some(nearest) = own.min_by_key(|&index| effort(piece.place, free[index].1)) {
                piece.place = free.swap_remove(nearest).1;
            }
        }
    }
}

fn places(position: &Position) -> Vec<(Side, Place)> {
    let mut places = Vec::new();
    places.resize(position.goats_in_hand().into(), (Side::Goats, Place::Hand));
    places.resize(places.len() + usize::from(position.goats_captured()), (Side::Goats, Place::Captured));
    // Tigers come last, so that a leaping one is drawn over its goat.
    for (side, points) in [(Side::Goats, position.goats()), (Side::Tigers, position.tigers())] {
        for point in points {
            places.push((side, Place::On(point)));
        }
    }
    places
}

/// The square of the distance.
fn distance(from: Point, to: Point) -> u8 {
    from.file().abs_diff(to.file()).pow(2) + from.rank().abs_diff(to.rank()).pow(2)
}

fn effort(from: Place, to: Place) -> u8 {
    match (from, to) {
        (Place::On(from), Place::On(to)) => distance(from, to),
        (Place::On(_), _) | (_, Place::On(_)) => 100,
        _ => 200,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn journeys(from: &str, to: &str) -> Vec<(Place, Place)> {
        let mut pieces = Pieces::new(&from.parse().unwrap());
        pieces.follow(&to.parse().unwrap());
        let moved = pieces.0.iter().filter(|piece| piece.before != piece.place);
        moved.map(|piece| (piece.before, piece.place)).collect()
    }

    fn on(point: &str) -> Place {
        Place::On(point.parse().unwrap())
    }

    #[test]
    fn a_placed_goat_comes_from_the_hand() {
        assert_eq!(journeys("T3T/5/5/5/T3T g 20 0", "T3T/5/2G2/5/T3T t 19 0"), [(Place::Hand, on("c3"))]);
    }

    #[test]
    fn a_capture_moves_two_pieces_and_its_undo_brings_them_back() {
        let (before, after) = ("T3T/5/5/G4/T3T t 19 0", "T3T/5/T4/5/4T g 19 1");
        assert_eq!(journeys(before, after), [(on("a2"), Place::Captured), (on("a1"), on("a3"))]);
        assert_eq!(journeys(after, before), [(Place::Captured, on("a2")), (on("a3"), on("a1"))]);
    }
}
