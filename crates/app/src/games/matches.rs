//! A game, with its players and all that is counted about it.

use std::{cell::OnceCell, rc::Rc};

use baghchal::{Game, IllegalMove, Move, Position, Repetition, Side};
use baghchal_live::limits::MAX_NAME_CHARS;
use baghchal_records::GameResult;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr, StringWithSeparator, formats::SpaceSeparator};

use super::clocks::Clocks;
use super::ending::{Ending, Trial};
use super::id::GameId;
use super::seat::{Seat, Seats};
use super::series::Series;

/// Its fields' names are those of the saved format, which `docs/storage.md` describes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub id: GameId,
    /// The game that this one branched from. The two share one score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) copy_of: Option<GameId>,
    /// What its links call it, in a game by link. A game that an earlier release began has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) link_id: Option<String>,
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
    /// How often undone moves have given way to others. It tells a change of mind from a clash
    /// between tabs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) branches: u32,
    /// Whether it can earn a score: it began at the start position, with no moves given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: bool,
    /// Whether it came from a link, a record or an earlier release, and so is kept even without a
    /// move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) received: bool,
    /// Whether it came from a link, and nothing has been done in it here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) untouched: bool,
    /// Whether the computer opens it, and the player has yet to answer. It is not saved until then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) awaits_player: bool,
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
            link_id: None,
            seats,
            fen: Some(game.start()).filter(|&start| start != Position::START),
            repetition: game.repetition(),
            moves: game.moves().to_vec(),
            undone: 0,
            ending,
            branches: 0,
            counts: game.start() == Position::START && game.moves().is_empty() && ending.is_none(),
            received: false,
            untouched: false,
            awaits_player: false,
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
        let replay = || self.replay(self.played()).expect("a game is checked as it is read");
        self.replayed.get_or_init(|| Rc::new(replay()))
    }

    fn replay(&self, moves: &[Move]) -> Result<Game, IllegalMove> {
        let mut game = Game::new(self.start(), self.repetition);
        for &next in moves {
            game.play(next)?;
        }
        Ok(game)
    }

    /// Whether every move is legal, the ending fits them, and a person plays.
    pub(crate) fn is_sound(&self) -> bool {
        let Ok(whole) = self.replay(&self.moves) else { return false };
        // A game that has moves to redo has not ended on the board.
        let outcome = if self.undone == 0 { whole.outcome() } else { None };
        self.undone <= self.moves.len()
            && self.ending.filter(|ending| ending.is_on_board()) == outcome.map(Ending::OnBoard)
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
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        let name = if name.trim().is_empty() { None } else { Some(name) };
        match side {
            Side::Goats => self.goats_name = name,
            Side::Tigers => self.tigers_name = name,
        }
    }

    /// A copy that takes another's place must not lose that one's names.
    pub(crate) fn add_missing_names(&mut self, other: &Self) {
        self.goats_name = self.goats_name.take().or_else(|| other.goats_name.clone());
        self.tigers_name = self.tigers_name.take().or_else(|| other.tigers_name.clone());
    }

    /// The running score, this game included. There is none until a game has ended.
    pub fn series_so_far(&self) -> Option<Series> {
        let Some(ending) = self.ending else { return self.series };
        Some(self.series.unwrap_or_default().won_by(ending.winner()))
    }

    /// The side of the friend, in a game whose moves go to and fro as links.
    pub fn friend_by_link(&self) -> Option<Side> {
        if self.is_live { None } else { self.seats.friend() }
    }

    /// Who is to move, while the game goes on.
    pub fn to_move(&self) -> Option<Seat> {
        if self.is_over() {
            return None;
        }
        Some(self.seat_at(self.played().len()))
    }

    /// The side of the person at the screen. Where both are played here, it is the side to move.
    pub fn own_side(&self) -> Side {
        self.seats.own_side().unwrap_or(self.game().position().turn())
    }

    /// Whether it is saved and listed. A game from the menu is not, until the player moves.
    pub fn is_kept(&self) -> bool {
        self.received || !(self.moves.is_empty() || self.awaits_player)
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
            && self.moves == other.moves
            && self.undone == other.undone
            && self.ending == other.ending
            && self.seats == other.seats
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
            if self.undone > 0 {
                self.branches = self.branches.saturating_add(1);
            }
            self.moves.truncate(count);
            self.moves.push(chosen);
        }
        self.go_to(count + 1);
        if self.seat_at(count) == Seat::Here || self.is_over() {
            self.awaits_player = false;
        }
        Ok(())
    }

    /// Ends the game off the board, unless it has ended already.
    pub(crate) fn end(&mut self, ending: Ending) {
        if !self.is_over() {
            self.ending = Some(ending);
            self.untouched = false;
            self.awaits_player = false;
        }
    }

    /// How many moves an undo would leave: it goes back to the player's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        let count = self.game().moves().len();
        match self.ending {
            _ if self.is_live => return None,
            // The player's own resignation is taken back like a move. Nobody else's word can be.
            Some(Ending::Resigned(side)) if self.seats.of(side) == Seat::Here => {
                return Some(count);
            }
            Some(ending) if !ending.is_on_board() => return None,
            _ => {}
        }
        let target = (0..count).rfind(|&index| self.seat_at(index) == Seat::Here)?;
        let has_friends_move = (target..count).any(|index| self.seat_at(index) == Seat::Away);
        if has_friends_move { None } else { Some(target) }
    }

    /// How many moves a redo would leave: it goes on to the player's next turn, or as far as there
    /// are moves.
    pub fn redo_target(&self) -> Option<usize> {
        if self.is_over() {
            return None;
        }
        let last = self.moves.len();
        (self.played().len() + 1..=last)
            .find(|&index| index == last || self.seat_at(index) == Seat::Here)
    }

    /// Who is to move after this many moves.
    pub(super) fn seat_at(&self, index: usize) -> Seat {
        self.seats.of(self.side_at(index))
    }

    /// The side to move after this many moves.
    pub(crate) fn side_at(&self, index: usize) -> Side {
        let first = self.start().turn();
        if index.is_multiple_of(2) { first } else { first.opponent() }
    }

    /// Undoes or redoes moves until `count` stand played.
    pub(crate) fn go_to(&mut self, count: usize) {
        self.undone = self.moves.len().saturating_sub(count);
        self.untouched = false;
        self.replayed = OnceCell::new();
        self.ending = self.game().outcome().map(Ending::OnBoard);
    }
}
