//! What a screen hands to the board, and what the board reports. The board itself knows no rules.

use baghchal::{Game, Move, Point, Position, Side, Value};
use baghchal_coach::{Explanation, Question};
use baghchal_records::GameResult;

use crate::board::Setup;

/// How many moves of an explanation's line are drawn. More would hide the pieces.
const MOVES_DRAWN: u8 = 3;

/// All that the board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub position: Setup,
    /// The moves that the player may make: none locks the board.
    pub moves: Vec<Move>,
    /// Whether any point can be tapped and any piece dragged, as in the editor.
    pub is_editable: bool,
    /// The move that a tap on its target confirms.
    pub pending: Option<Move>,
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
            position: position.into(),
            moves: Vec::new(),
            is_editable: false,
            pending: None,
            last_move: index.checked_sub(1).map(|last| game.moves()[last]),
            marks: Marks::of(&position),
            arrows: Vec::new(),
            result: if index == game.moves().len() {
                GameResult::of(game)
            } else {
                GameResult::Unfinished
            },
            flipped: false,
            scene,
        }
    }

    /// A game as it stands, open to its legal moves if `can_move`.
    pub(crate) fn of(game: &Game, can_move: bool, scene: String) -> Self {
        let moves = if can_move { game.legal_moves().to_vec() } else { Vec::new() };
        Self { moves, ..Self::at(game, game.moves().len(), scene) }
    }

    /// Draws a move that is being explained, if the board shows the position just before or after
    /// it.
    pub(crate) fn draw(
        &mut self,
        question: &Question,
        explanation: Option<&Explanation>,
        tone: Tone,
    ) {
        if self.position == question.position {
            self.arrows.push(Arrow { of: question.played, tone });
        } else if !question.position.play(question.played).is_ok_and(|after| self.position == after)
        {
            return;
        }
        if let Some(Explanation { line, points, .. }) = explanation {
            self.arrows.extend(
                (1..=MOVES_DRAWN).zip(line).map(|(turn, &of)| Arrow { of, tone: Tone::Then(turn) }),
            );
            self.marks.highlighted.extend(points);
        }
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
    /// The legal moves' values for the mover, where they are known.
    pub values: Vec<(Move, Option<Value>)>,
    /// The estimate of the mover's chances after each drawing move, in percent.
    pub chances: Vec<(Move, u8)>,
    /// The moves that would leave a goat to be jumped.
    pub risky: Vec<Move>,
}

impl Marks {
    /// The marks of ordinary play: trapped tigers, and on the tigers' turn the goats that they can
    /// take.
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
    /// A move that is only pointed out.
    Plain,
    /// A move of the line that follows, with its number.
    Then(u8),
}

/// What the player did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Moved(Move),
    Refused(Refusal),
    /// Picked a piece or a point, which is not yet a move.
    Selected,
    /// On a board that is editable.
    Tapped(Point),
    /// On a board that is editable: from a point to another, or off the board.
    Dragged(Point, Option<Point>),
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
