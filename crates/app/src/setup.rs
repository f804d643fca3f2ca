//! Pieces on the board, whether or not they make a valid position.

use std::fmt;

use baghchal::{Point, PointSet, Position, PositionError, Side};
use baghchal_records::{Diagram, ReadError, find_diagram};

const GOATS: u8 = 20;
pub const MOST_CAPTURES: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub tigers: PointSet,
    pub goats: PointSet,
    pub turn: Side,
    pub captured: u8,
}

impl Setup {
    /// Reads a board's rows or a typed diagram. `None` if the text is neither.
    pub(crate) fn from_diagram(text: &str) -> Result<Option<Self>, ReadError> {
        let turn = |found: Diagram| found.turn.unwrap_or(Side::Goats);
        Ok(find_diagram(text)?.map(|found| Self {
            tigers: found.tigers,
            goats: found.goats,
            turn: turn(found),
            captured: 0,
        }))
    }

    /// Reads a FEN with any pieces at all. The goats in hand follow from the rest.
    pub(crate) fn from_fen(fen: &str) -> Option<Self> {
        let [rows, turn @ ("g" | "t"), _, captured] = fen.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let turn = if turn == "t" { Side::Tigers } else { Side::Goats };
        let captured = captured.parse().ok().filter(|&captured| captured <= MOST_CAPTURES)?;
        Some(Self { turn, captured, ..Self::from_diagram(rows).ok()?? })
    }

    pub fn at(self, point: Point) -> Option<Side> {
        let goat = self.goats.contains(point).then_some(Side::Goats);
        goat.or(self.tigers.contains(point).then_some(Side::Tigers))
    }

    pub fn in_hand(self) -> u8 {
        GOATS.saturating_sub(self.goats.len() as u8 + self.captured)
    }

    pub fn position(self) -> Result<Position, PositionError> {
        Position::new(self.tigers, self.goats, self.turn, self.in_hand(), self.captured)
    }

    /// With this piece, or none, on `point`.
    pub(crate) fn with(self, point: Point, piece: Option<Side>) -> Self {
        let occupant = |other: Point| if other == point { piece } else { self.at(other) };
        let pieces = |side: Side| Point::all().filter(|&other| occupant(other) == Some(side)).collect();
        Self { tigers: pieces(Side::Tigers), goats: pieces(Side::Goats), ..self }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let (tigers, goats) = (position.tigers(), position.goats());
        Self { tigers, goats, turn: position.turn(), captured: position.goats_captured() }
    }
}

impl PartialEq<Position> for Setup {
    fn eq(&self, position: &Position) -> bool {
        *self == Self::from(*position)
    }
}

/// As a FEN, which the engine writes only for a valid position.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = String::new();
        for rank in (0..5).rev() {
            for point in (0..5).filter_map(|file| Point::new(file, rank)) {
                match (self.at(point), rows.bytes().next_back()) {
                    (Some(Side::Goats), _) => rows.push('G'),
                    (Some(Side::Tigers), _) => rows.push('T'),
                    (None, Some(run @ b'1'..=b'4')) => {
                        rows.pop();
                        rows.push(char::from(run + 1));
                    }
                    (None, _) => rows.push('1'),
                }
            }
            rows.push(if rank > 0 { '/' } else { ' ' });
        }
        rows.push(if self.turn == Side::Goats { 'g' } else { 't' });
        write!(f, "{rows} {} {}", self.in_hand(), self.captured)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_valid_position_is_written_as_the_engine_writes_it_and_read_back() {
        for row in include_str!("../../../tests/data/tuning-positions.tsv").lines().skip(1).take(500) {
            let fen = row.split('\t').next().unwrap();
            let setup = Setup::from(fen.parse::<Position>().unwrap());
            assert_eq!((setup.to_string().as_str(), Setup::from_fen(fen)), (fen, Some(setup)));
        }
    }

    #[test]
    fn any_pieces_at_all_survive_their_fen() {
        for fen in ["5/5/5/5/5 t 17 3", "GGGGG/GGGGG/GGGGG/GGGGG/GGGGG g 0 5", "TTTTT/TT3/5/5/4G g 19 0"] {
            assert_eq!(Setup::from_fen(fen).unwrap().to_string(), fen);
        }
    }
}
