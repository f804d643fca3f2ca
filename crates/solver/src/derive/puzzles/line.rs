use anyhow::{Context, Result};
use baghchal::internals::after;
use baghchal::{Move, Position};

/// The player's moves and the replies in turn, ending on the player's.
#[derive(Clone, PartialEq, Eq)]
pub struct Line {
    pub start: Position,
    pub moves: Vec<Move>,
}

/// A move, between the positions before and after it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

impl Line {
    pub fn parse(fen: &str, moves: &str) -> Result<Self> {
        let line = Self {
            start: fen.parse()?,
            moves: moves.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
        };
        line.moves.iter().try_fold(line.start, |at, &mv| {
            at.play(mv).with_context(|| format!("{mv} is illegal"))
        })?;
        Ok(line)
    }

    /// The moves of both sides.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.moves.iter().scan(self.start, |position, &mv| {
            let turn = Turn { before: *position, mv, after: after(position, mv) };
            *position = turn.after;
            Some(turn)
        })
    }

    /// The moves that the player must find.
    pub fn own_turns(&self) -> impl Iterator<Item = Turn> {
        self.turns().step_by(2)
    }

    pub fn end(&self) -> Position {
        self.turns().last().map_or(self.start, |turn| turn.after)
    }
}

pub fn joined(moves: &[Move], separator: &str) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
}
