//! Positions as text: `T3T/5/5/5/T3T g 20 0`.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::point::Point;
use crate::point_set::PointSet;
use crate::position::{Position, PositionError};
use crate::side::Side;

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut fields = text.split_ascii_whitespace();
        let [Some(board), Some(turn), Some(in_hand), Some(captured), None] =
            [(); 5].map(|()| fields.next())
        else {
            return Err(PositionError::FieldCount(text.split_ascii_whitespace().count()));
        };
        let (tigers, goats) = read_board(board)?;
        let turn = match turn {
            "g" => Side::Goats,
            "t" => Side::Tigers,
            _ => return Err(PositionError::Turn),
        };
        Self::new(tigers, goats, turn, read_count(in_hand)?, read_count(captured)?)
    }
}

fn read_count(text: &str) -> Result<u8, PositionError> {
    if text.starts_with('+') {
        return Err(PositionError::Count);
    }
    text.parse().map_err(|_| PositionError::Count)
}

fn read_board(board: &str) -> Result<(PointSet, PointSet), PositionError> {
    let rows = board.split('/').count();
    if rows != 5 {
        return Err(PositionError::RowCount(rows));
    }
    let mut tigers = 0;
    let mut goats = 0;
    for (row, text) in (1..).zip(board.split('/')) {
        let mut file = 0;
        for symbol in text.chars() {
            let point = Point::new(file, 5 - row).ok_or(PositionError::RowLength(row));
            match symbol {
                'T' => tigers |= point?.bit(),
                'G' => goats |= point?.bit(),
                '1'..='5' => file = point?.file() + (symbol as u8 - b'1'),
                _ => return Err(PositionError::Character(symbol)),
            }
            file += 1;
        }
        if file != 5 {
            return Err(PositionError::RowLength(row));
        }
    }
    Ok((PointSet(tigers), PointSet(goats)))
}

/// The fields of a FEN, whether or not they make a valid [`Position`]. A board editor needs that.
///
/// # Examples
/// ```
/// use baghchal::{Fen, PointSet, Position, Side};
///
/// let goats = Position::START.tigers();
/// let fen = Fen { tigers: PointSet::default(), goats, turn: Side::Tigers, in_hand: 16, captured: 0 };
/// assert_eq!(fen.to_string(), "G3G/5/5/5/G3G t 16 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fen {
    /// The points with a tiger.
    pub tigers: PointSet,
    /// The points with a goat.
    pub goats: PointSet,
    /// The side to move.
    pub turn: Side,
    /// The goats that are yet to be placed.
    pub in_hand: u8,
    /// The goats that the tigers have taken.
    pub captured: u8,
}

impl Fen {
    fn write_rank(&self, f: &mut fmt::Formatter<'_>, rank: u8) -> fmt::Result {
        let mut empty_run = 0;
        for point in (0..5).map(|file| Point(rank * 5 + file)) {
            let piece = if self.tigers.contains(point) {
                'T'
            } else if self.goats.contains(point) {
                'G'
            } else {
                empty_run += 1;
                continue;
            };
            if empty_run > 0 {
                write!(f, "{empty_run}")?;
                empty_run = 0;
            }
            f.write_char(piece)?;
        }
        if empty_run > 0 {
            write!(f, "{empty_run}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..5).rev() {
            self.write_rank(f, rank)?;
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        write!(f, "{} {} {}", letter(self.turn), self.in_hand, self.captured)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turn, in_hand, captured, .. } = *self;
        Fen { tigers: self.tigers(), goats: self.goats(), turn, in_hand, captured }.fmt(f)
    }
}

const fn letter(side: Side) -> char {
    match side {
        Side::Goats => 'g',
        Side::Tigers => 't',
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
