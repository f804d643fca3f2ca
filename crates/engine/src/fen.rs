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
        let [Some(board), Some(turn), Some(in_hand), Some(captured), None] = [(); 5].map(|()| fields.next()) else {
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
    text.parse().ok().filter(|_| !text.starts_with('+')).ok_or(PositionError::Count)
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

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..5).rev() {
            let mut empty_run = 0;
            for file in 0..5 {
                let piece = self.at(Point(rank * 5 + file));
                empty_run += u8::from(piece.is_none());
                if empty_run > 0 && (piece.is_some() || file == 4) {
                    f.write_char(char::from(b'0' + empty_run))?;
                    empty_run = 0;
                }
                if let Some(side) = piece {
                    f.write_char(letter(side).to_ascii_uppercase())?;
                }
            }
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        write!(f, "{} {} {}", letter(self.turn), self.in_hand, self.captured)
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
