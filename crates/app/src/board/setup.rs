//! Pieces on the board, whether or not they make a valid position.

use std::fmt;

use baghchal::{Fen, Point, PointSet, Position, PositionError, Side};
use baghchal_records::{Error, find_diagram};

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
    pub(crate) fn from_diagram(text: &str) -> Result<Option<Self>, Error> {
        let Some(found) = find_diagram(text)? else { return Ok(None) };
        let turn = found.turn.unwrap_or(Side::Goats);
        Ok(Some(Self { tigers: found.tigers, goats: found.goats, turn, captured: 0 }))
    }

    /// Reads a FEN with any pieces at all. The goats in hand follow from the rest.
    pub(crate) fn from_fen(fen: &str) -> Option<Self> {
        let [rows, turn @ ("g" | "t"), _, captured] =
            fen.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let turn = if turn == "t" { Side::Tigers } else { Side::Goats };
        let captured = captured.parse().ok().filter(|&captured| captured <= MOST_CAPTURES)?;
        Some(Self { turn, captured, ..Self::from_diagram(rows).ok()?? })
    }

    pub fn at(self, point: Point) -> Option<Side> {
        if self.goats.contains(point) {
            Some(Side::Goats)
        } else if self.tigers.contains(point) {
            Some(Side::Tigers)
        } else {
            None
        }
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
        let pieces =
            |side: Side| Point::all().filter(|&other| occupant(other) == Some(side)).collect();
        Self { tigers: pieces(Side::Tigers), goats: pieces(Side::Goats), ..self }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let tigers = position.tigers();
        let goats = position.goats();
        Self { tigers, goats, turn: position.turn(), captured: position.goats_captured() }
    }
}

impl PartialEq<Position> for Setup {
    fn eq(&self, position: &Position) -> bool {
        *self == Self::from(*position)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tigers, goats, turn, captured } = *self;
        Fen { tigers, goats, turn, in_hand: self.in_hand(), captured }.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_pieces_at_all_survive_their_fen() {
        for fen in
            ["5/5/5/5/5 t 17 3", "GGGGG/GGGGG/GGGGG/GGGGG/GGGGG g 0 5", "TTTTT/TT3/5/5/4G g 19 0"]
        {
            assert_eq!(Setup::from_fen(fen).unwrap().to_string(), fen);
        }
    }
}
