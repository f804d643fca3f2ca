//! A game, with its players and all that is counted about it.

use std::{cell::OnceCell, rc::Rc};

use baghchal::{Game, IllegalMove, Move, Position, Repetition, Side};
use baghchal_live::limits::MAX_NAME_CHARS;
use baghchal_records::GameResult;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr, StringWithSeparator, formats::SpaceSeparator};

use super::clocks::Clocks;
use super::ending::{Ending, Trial};
use super::seat::{Seat, Seats};
use super::series::Series;

pub type GameId = u64;

/// New ids are below this, so that any reader of JSON holds them exactly.
pub const ID_LIMIT: GameId = 1 << 48;

/// Its fields' names are those of the saved format, which `docs/storage.md` describes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub id: GameId,
    /// The game that this one branched from. The two share one score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) copy_of: Option<GameId>,
    pub seats: Seats,
    #[serde(default, skip_serializing_if = "is_default", with = "As::<Option<DisplayFromStr>>")]
    fen: Option<Position>,
    #[serde(default, skip_serializing_if = "is_default", with = "As::<DisplayFromStr>")]
    repetition: Repetition,
    /// The moves played, and then those that were undone and can be redone.
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Move>>")]
    moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "is_default")]
    undone: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    ending: Option<Ending>,
    /// How often undone moves have given way to others. It tells a change of mind from a clash between tabs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) branches: u32,
    /// Whether it can earn a score: it began at the start position, with no moves given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: bool,
    /// Whether it came from a link, a record or an earlier release, and so is kept even without a move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) received: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undos: u32,
    /// Whether an aid or the analysis board has been used while it went on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trial: Option<Trial>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clocks: Option<Clocks>,
    /// The score before this game, if it is a rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Option<Series>,
    /// Whether it is a round of a live game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_live: bool,
    /// When it last changed, in milliseconds since 1970.
    pub changed_at: u64,
    /// Added to `changed_at` to keep the games in order after the clock has been set back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) skew_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goats_name: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tigers_name: Option<String>,
    /// As an imported record gave it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub date: Option<String>,
    /// Filled when first needed, so that a full archive costs nothing to open.
    #[serde(skip)]
    replayed: OnceCell<Rc<Game>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Match {
    /// `declared` is an ending off the board. Where the moves end the game, they decide.
    pub fn new(id: GameId, game: Game, seats: Seats, declared: Option<Ending>) -> Self {
        let ending = game.outcome().map(Ending::OnBoard).or(declared);
        Self {
            id,
            copy_of: None,
            seats,
            fen: Some(game.start()).filter(|&start| start != Position::START),
            repetition: game.repetition(),
            moves: game.moves().to_vec(),
            undone: 0,
            ending,
            branches: 0,
            counts: game.start() == Position::START && game.moves().is_empty() && ending.is_none(),
            received: false,
            elapsed_ms: 0,
            hints: 0,
            undos: 0,
            aided: false,
            trial: None,
            clocks: None,
            series: None,
            is_live: false,
            changed_at: 0,
            skew_ms: 0,
            goats_name: None,
            tigers_name: None,
            date: None,
            replayed: OnceCell::from(Rc::new(game)),
        }
    }

    /// The moves played, on the board.
    pub fn game(&self) -> &Game {
        self.replayed.get_or_init(|| Rc::new(self.replay(self.played())))
    }

    /// Stops at an illegal move, which only damaged data holds.
    fn replay(&self, moves: &[Move]) -> Game {
        let mut game = Game::new(self.start(), self.repetition);
        _ = moves.iter().try_for_each(|&next| game.play(next));
        game
    }

    /// Whether every move is legal, and the ending fits them.
    pub(crate) fn is_sound(&self) -> bool {
        let on_board = self.game().outcome().map(Ending::OnBoard);
        self.undone <= self.moves.len()
            && self.replay(&self.moves).moves().len() == self.moves.len()
            && self.ending.filter(|ending| ending.is_on_board()) == on_board
            && !matches!(self.seats, Seats { goats: Seat::Computer(_), tigers: Seat::Computer(_) })
    }

    pub fn start(&self) -> Position {
        self.fen.unwrap_or(Position::START)
    }

    pub fn repetition(&self) -> Repetition {
        self.repetition
    }

    pub fn played(&self) -> &[Move] {
        &self.moves[..self.moves.len().saturating_sub(self.undone)]
    }

    /// The moves played, and those that can be redone.
    pub fn line(&self) -> &[Move] {
        &self.moves
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn result(&self) -> GameResult {
        self.ending.map_or(GameResult::Unfinished, Ending::result)
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        match side {
            Side::Goats => self.goats_name.as_deref(),
            Side::Tigers => self.tigers_name.as_deref(),
        }
    }

    /// A blank name is none.
    pub(crate) fn set_name(&mut self, side: Side, name: &str) {
        let name = (!name.trim().is_empty()).then(|| name.chars().take(MAX_NAME_CHARS).collect());
        match side {
            Side::Goats => self.goats_name = name,
            Side::Tigers => self.tigers_name = name,
        }
    }

    /// The running score, this game included. There is none until a game has ended.
    pub fn series_so_far(&self) -> Option<Series> {
        self.ending.map_or(self.series, |ending| Some(self.series.unwrap_or_default().won_by(ending.winner())))
    }

    /// The side of the friend, in a game whose moves go to and fro as links.
    pub fn friend_by_link(&self) -> Option<Side> {
        self.seats.friend().filter(|_| !self.is_live)
    }

    /// Who is to move, while the game goes on.
    pub fn to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seats.of(self.game().position().turn()))
    }

    /// The side of the person at the screen. Where both are played here, it is the side to move.
    pub fn own_side(&self) -> Side {
        self.seats.own_side().unwrap_or(self.game().position().turn())
    }

    /// Whether it is saved and listed. A game from the menu is not, until a move is made.
    pub fn is_kept(&self) -> bool {
        self.received || !self.moves.is_empty()
    }

    /// The id that this game shares with its copies.
    pub fn original(&self) -> GameId {
        self.copy_of.unwrap_or(self.id)
    }

    /// Greater for the game that changed later.
    pub fn recency(&self) -> u64 {
        self.changed_at.saturating_add(self.skew_ms)
    }

    pub(crate) fn has_same_terms(&self, other: &Self) -> bool {
        self.fen == other.fen && self.repetition == other.repetition
    }

    /// Whether two copies differ in nothing but their clocks and counts.
    pub fn has_same_play(&self, other: &Self) -> bool {
        self.has_same_terms(other)
            && (&self.moves, self.undone, self.ending, self.seats)
                == (&other.moves, other.undone, other.ending, other.seats)
    }

    pub(crate) fn copied_as(&self, id: GameId) -> Self {
        Self { id, copy_of: Some(self.original()), ..self.clone() }
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.game().check(chosen)?;
        let count = self.played().len();
        if self.moves.get(count) != Some(&chosen) {
            self.branches = self.branches.saturating_add((self.undone > 0).into());
            self.moves.truncate(count);
            self.moves.push(chosen);
        }
        self.go_to(count + 1);
        Ok(())
    }

    /// Ends the game off the board, unless its moves have ended it.
    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending = self.ending.filter(|earlier| earlier.is_on_board()).or(Some(ending));
    }

    /// How many moves an undo would leave: it goes back to the player's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        let count = self.game().moves().len();
        match self.ending {
            _ if self.is_live => return None,
            // The player's own resignation is taken back like a move. Nobody else's word can be.
            Some(Ending::Resigned(side)) if self.seats.of(side) == Seat::Here => return Some(count),
            Some(ending) if !ending.is_on_board() => return None,
            _ => {}
        }
        let target = (0..count).rfind(|&index| self.seat_at(index) == Seat::Here)?;
        (target..count).all(|index| self.seat_at(index) != Seat::Away).then_some(target)
    }

    /// How many moves a redo would leave: it goes on to the player's next turn, or as far as there are moves.
    pub fn redo_target(&self) -> Option<usize> {
        let (count, last) = (self.played().len(), self.moves.len());
        (count + 1..=last).find(|&index| index == last || self.seat_at(index) == Seat::Here).filter(|_| !self.is_over())
    }

    /// Who is to move after this many moves.
    pub(super) fn seat_at(&self, index: usize) -> Seat {
        let first = self.start().turn();
        self.seats.of(if index.is_multiple_of(2) { first } else { first.opponent() })
    }

    /// Undoes or redoes moves until `count` stand played.
    pub(crate) fn go_to(&mut self, count: usize) {
        self.undone = self.moves.len().saturating_sub(count);
        self.replayed = OnceCell::new();
        self.ending = self.game().outcome().map(Ending::OnBoard);
    }
}
