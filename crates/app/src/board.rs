//! What a screen hands to the board, and what the board reports. The board itself knows no rules.

use baghchal::{Game, Move, Point, Position, Side};
use baghchal_records::GameResult;

/// All that the board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub position: Position,
    /// The moves that the player may make: none locks the board.
    pub moves: Vec<Move>,
    pub last_move: Option<Move>,
    pub marks: Marks,
    pub arrows: Vec<Arrow>,
    pub result: GameResult,
    pub flipped: bool,
    /// Names what is being shown. Pieces move within a scene, and a new scene appears at once.
    pub scene: String,
}

impl BoardView {
    /// The position after `index` moves of a game, locked.
    pub(crate) fn at(game: &Game, index: usize, scene: String) -> Self {
        let position = game.positions()[index];
        Self {
            position,
            moves: Vec::new(),
            last_move: index.checked_sub(1).map(|last| game.moves()[last]),
            marks: Marks::of(&position),
            arrows: Vec::new(),
            result: if index == game.moves().len() { GameResult::of(game) } else { GameResult::Unfinished },
            flipped: false,
            scene,
        }
    }

    /// A game as it stands, open to its legal moves if `can_move`.
    pub(crate) fn of(game: &Game, can_move: bool, scene: String) -> Self {
        let moves = if can_move { game.legal_moves().to_vec() } else { Vec::new() };
        Self { moves, ..Self::at(game, game.moves().len(), scene) }
    }
}

#[derive(Clone, Debug, PartialEq, Default)]
pub struct Marks {
    /// Goats with a red ring.
    pub threatened: Vec<Point>,
    /// Tigers with a blue dashed ring.
    pub trapped: Vec<Point>,
    /// The points that an instruction speaks of.
    pub highlighted: Vec<Point>,
}

impl Marks {
    /// The marks of ordinary play: trapped tigers, and on the tigers' turn the goats that they can take.
    pub fn of(position: &Position) -> Self {
        let mut marks = Self { trapped: position.trapped_tigers().collect(), ..Self::default() };
        if position.turn() == Side::Tigers && position.outcome().is_none() {
            marks.threatened = position.threatened_goats().collect();
        }
        marks
    }
}

/// A move drawn over the board. A placement is drawn as a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub of: Move,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Bad,
}

/// What the player did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Moved(Move),
    Refused(Refusal),
    /// Picked a piece or a point, which is not yet a move.
    Selected,
}

/// A tap or a drop that is not one of the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The board takes no moves just now.
    Locked,
    /// A piece that has no move, or belongs to the other side.
    Piece(Point),
    /// An empty point that nothing can reach.
    Unreachable(Point),
    /// A step or a jump that is not allowed.
    Move(Move),
}
