use alloc::{vec, vec::Vec};
use core::fmt;
use core::str::FromStr;

use crate::legality::IllegalMove;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::notation::NotationError;
use crate::outcome::Outcome;
use crate::position::Position;

/// Moves in a row without a capture that draw the game.
pub const MOVE_LIMIT: usize = 80;

/// What happens when a position comes again.
///
/// # Examples
/// ```
/// use baghchal::{Game, IllegalMove, Repetition};
///
/// let mut game = Game::new("TGGGT/GGGGG/GGGGG/GGGG1/TG2T g 0 2".parse()?, Repetition::Forbid);
/// for played in "b1-c1 e1-e2 c1-b1 e2-e1 b1-c1 e1-e2 c1-b1".split(' ') {
///     game.play(played.parse()?)?;
/// }
/// assert_eq!(game.check("e2-e1".parse()?), Err(IllegalMove::ThirdRepetition));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repetition {
    /// Its third occurrence draws the game. Written `draw`.
    #[default]
    Draw,
    /// A move that would make its third occurrence is illegal. Written `forbid`.
    Forbid,
    /// A move that would make its second occurrence is illegal. Written `strict`. It matters only
    /// once all goats are placed, since until then each placement changes the goats in hand.
    Strict,
}

impl Repetition {
    /// How often a position may occur in a game that goes on.
    pub(crate) const fn allowed_occurrences(self) -> usize {
        match self {
            Self::Draw | Self::Forbid => 2,
            Self::Strict => 1,
        }
    }
}

impl FromStr for Repetition {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "draw" => Ok(Self::Draw),
            "forbid" => Ok(Self::Forbid),
            "strict" => Ok(Self::Strict),
            _ => Err(NotationError::Repetition),
        }
    }
}

impl fmt::Display for Repetition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Draw => "draw",
            Self::Forbid => "forbid",
            Self::Strict => "strict",
        })
    }
}

/// A start position, a repetition rule and the moves played.
///
/// # Examples
/// ```
/// use baghchal::Game;
///
/// let mut game = Game::default();
/// for played in ["b2", "a1xc3"] {
///     game.play(played.parse()?)?;
/// }
/// assert_eq!(game.position().goats_captured(), 1);
///
/// game.undo();
/// assert_eq!(game.position().goats_captured(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    repetition: Repetition,
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::START, Repetition::default())
    }
}

impl Game {
    /// A game whose 80-move count and repetition history begin at `start`.
    pub fn new(start: Position, repetition: Repetition) -> Self {
        Self { repetition, moves: Vec::new(), positions: vec![start] }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The game's repetition rule.
    pub const fn repetition(&self) -> Repetition {
        self.repetition
    }

    /// How often the present position has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        self.count(self.position())
    }

    /// How many more moves without a capture draw the game.
    pub fn moves_until_draw(&self) -> usize {
        MOVE_LIMIT + 1 - self.since_capture().len()
    }

    /// The moves that [`Game::play`] accepts. A finished game has none.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome().is_some() { MoveList::EMPTY } else { self.unforbidden_moves() }
    }

    /// How the game ended, if it has. A win comes before a draw.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| {
            if self.occurrences() >= 3 {
                Some(Outcome::Repetition)
            } else if self.moves_until_draw() == 0 {
                Some(Outcome::MoveLimit)
            } else {
                self.unforbidden_moves().is_empty().then_some(Outcome::Repetition)
            }
        })
    }

    /// Whether a move is legal, without playing it.
    ///
    /// # Errors
    /// The reason that it is not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.forbids(self.position().play(mv)?) {
            match self.repetition {
                Repetition::Strict => Err(IllegalMove::SecondRepetition),
                _ => Err(IllegalMove::ThirdRepetition),
            }
        } else {
            Ok(())
        }
    }

    /// Plays a move.
    ///
    /// # Errors
    /// The reason that it is illegal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// The positions from the last capture, or the start, up to now.
    pub(crate) fn since_capture(&self) -> &[Position] {
        let captured = self.position().captured;
        &self.positions[self.positions.partition_point(|earlier| earlier.captured < captured)..]
    }

    /// How often a position has occurred.
    pub(crate) fn count(&self, position: Position) -> usize {
        self.since_capture().iter().filter(|&&earlier| earlier == position).count()
    }

    fn forbids(&self, next: Position) -> bool {
        self.repetition != Repetition::Draw
            && self.count(next) >= self.repetition.allowed_occurrences()
    }

    fn unforbidden_moves(&self) -> MoveList {
        let position = self.position();
        position.moves().filtered(|mv| !self.forbids(position.after(mv)))
    }
}
