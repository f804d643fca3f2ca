//! What a screen hands to the move list. A game is a line without branches.

use baghchal::{Game, Move};
use baghchal_records::MoveNumber;

#[derive(Clone, Debug, PartialEq)]
pub struct MoveListView {
    pub plies: Vec<Ply>,
    /// How many of them the board shows.
    pub shown: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ply {
    pub number: MoveNumber,
    pub played: Move,
    /// Other moves that have been tried in its place.
    pub branches: Vec<Move>,
    /// Whether it lies in a variation.
    pub is_aside: bool,
    pub has_comment: bool,
    pub flaw: Option<Flaw>,
}

/// Whose mistake a move was, or that it was only inaccurate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Own,
    Opponents,
    Inaccuracy,
}

impl MoveListView {
    pub fn of(game: &Game, shown: usize) -> Self {
        let plies =
            game.moves().iter().enumerate().map(|(index, &played)| Ply::new(game, index, played));
        Self { plies: plies.collect(), shown }
    }
}

impl Ply {
    /// The move with this index, in a line that starts where `game` does.
    pub(crate) fn new(game: &Game, index: usize, played: Move) -> Self {
        let number = MoveNumber::of(game, index);
        Self {
            number,
            played,
            branches: Vec::new(),
            is_aside: false,
            has_comment: false,
            flaw: None,
        }
    }
}
