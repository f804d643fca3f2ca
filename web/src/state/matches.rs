//! A game, with its players and all that is counted about it.

use baghchal::{Game, Level, Position, Side};
use baghchal_records::{GameResult, Link, Player, Record};

use super::{Setup, Shelf};

#[derive(Clone, PartialEq, Default)]
#[cfg_attr(test, derive(Debug))]
pub struct Match {
    /// Zero for the blank on a shelf that holds no game.
    pub id: u64,
    pub game: Game,
    pub goats: Player,
    pub tigers: Player,
    pub resigned: Option<Side>,
    /// Whether the result goes into the statistics: the game began at the start, with no moves given.
    pub counts: bool,
    pub elapsed_ms: u64,
    pub hints: u32,
    pub undos: u32,
    /// When the game last changed, in milliseconds since 1970.
    pub changed_at: u64,
}

/// How a game ended for the person at the screen. Between friends, one of them wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(Debug))]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Match {
    pub fn new(id: u64, Link { game, goats, tigers }: Link) -> Self {
        let counts = game.start() == Position::START && game.moves().is_empty();
        Self { id, game, goats, tigers, counts, ..Self::default() }
    }

    pub fn player(&self, side: Side) -> Player {
        if side == Side::Goats { self.goats } else { self.tigers }
    }

    /// The person's side and the computer's level, in a game against the computer.
    pub fn solo(&self) -> Option<(Side, Level)> {
        match (self.goats, self.tigers) {
            (_, Player::Computer(level)) => Some((Side::Goats, level)),
            (Player::Computer(level), _) => Some((Side::Tigers, level)),
            _ => None,
        }
    }

    /// How this game was set up. Between friends, the side and level are those of `usual`.
    pub fn setup(&self, usual: Setup) -> Setup {
        let (side, level) = self.solo().unwrap_or((usual.side, usual.level));
        Setup { with_friend: self.solo().is_none(), side, level, repetition: self.game.repetition() }
    }

    /// The side of the person at the screen. Between friends, that is the side to move.
    pub fn own_side(&self) -> Side {
        self.solo().map_or(self.game.position().turn(), |(side, _)| side)
    }

    pub fn shelf(&self) -> Shelf {
        if self.solo().is_some() { Shelf::Computer } else { Shelf::Friend }
    }

    pub fn result(&self) -> GameResult {
        self.resigned.map_or(GameResult::of(&self.game), |side| GameResult::Won(side.opponent()))
    }

    pub fn is_over(&self) -> bool {
        self.result() != GameResult::Unfinished
    }

    /// Whether replacing this game would lose anything.
    pub fn is_in_progress(&self) -> bool {
        !self.game.moves().is_empty() && !self.is_over()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.result() {
            GameResult::Unfinished => None,
            GameResult::Drawn => Some(Verdict::Draw),
            GameResult::Won(side) if self.player(side) == Player::Human => Some(Verdict::Win),
            GameResult::Won(_) => Some(Verdict::Loss),
        }
    }

    /// How many moves an undo would leave. A resignation is taken back like a move.
    pub fn undo_target(&self) -> Option<usize> {
        let end = self.game.moves().len() + usize::from(self.resigned.is_some());
        self.game.positions()[..end].iter().rposition(|position| self.player(position.turn()) == Player::Human)
    }

    /// Whether `later` is this game, with the same or more moves.
    pub fn is_continued_by(&self, later: &Self) -> bool {
        let terms = |of: &Self| (of.game.start(), of.game.repetition(), of.goats, of.tigers);
        terms(self) == terms(later) && later.game.moves().starts_with(self.game.moves())
    }

    pub fn link(&self) -> Link {
        Link { game: self.game.clone(), goats: self.goats, tigers: self.tigers }
    }

    pub fn record(&self) -> Record {
        Record {
            goats: Some(self.goats.to_string()),
            tigers: Some(self.tigers.to_string()),
            declared: self.resigned.map(|_| self.result()),
            ..Record::new(self.game.clone())
        }
    }
}
