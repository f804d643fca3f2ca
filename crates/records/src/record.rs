//! A game with what is known about it, and its PGN-like form.

use std::fmt;

use baghchal::{Game, Move, Position, Repetition, Side};

use crate::writer::Writer;

/// How a game stands. Displays as `1-0` (the goats won), `0-1`, `1/2-1/2` or `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// This side won.
    Won(Side),
    /// Neither side won.
    Drawn,
    /// The game goes on.
    Unfinished,
}

impl GameResult {
    /// The result on the board.
    pub fn of(game: &Game) -> Self {
        game.outcome().map_or(Self::Unfinished, |outcome| outcome.winner().map_or(Self::Drawn, Self::Won))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text {
            "1-0" => Some(Self::Won(Side::Goats)),
            "0-1" => Some(Self::Won(Side::Tigers)),
            "1/2-1/2" => Some(Self::Drawn),
            "*" => Some(Self::Unfinished),
            _ => None,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Won(Side::Goats) => "1-0",
            Self::Won(Side::Tigers) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}

/// A move's number, counted in pairs. Displays as `2.` for the goats and `2...` for the tigers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// The pair, from 1.
    pub pair: usize,
    /// The side that makes the move.
    pub side: Side,
}

impl MoveNumber {
    /// The number of `game.moves()[index]`, played yet or not.
    pub fn of(game: &Game, index: usize) -> Self {
        let slot = index + usize::from(game.start().turn() == Side::Tigers);
        let side = if slot.is_multiple_of(2) { Side::Goats } else { Side::Tigers };
        Self { pair: slot / 2 + 1, side }
    }

    /// A move as a record writes it. A tiger's needs its number only where it does not come straight after a goat's.
    pub(crate) fn with_move(self, played: Move, interrupted: bool) -> String {
        if interrupted || self.side == Side::Goats { format!("{self} {played}") } else { played.to_string() }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = if self.side == Side::Goats { "." } else { "..." };
        write!(f, "{}{dots}", self.pair)
    }
}

/// A game record. Displays in its PGN-like form, without a final line break.
///
/// ```
/// use baghchal::Game;
/// use baghchal_records::Record;
///
/// let mut record = Record::new(Game::default());
/// record.game.play("c3".parse()?)?;
/// record.tigers = Some("Hard".to_owned());
/// assert_eq!(record.to_string(), "[Tigers \"Hard\"]\n[Result \"*\"]\n\n1. c3 *");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The start, the repetition rule and the moves.
    pub game: Game,
    /// Who played the goats.
    pub goats: Option<String>,
    /// Who played the tigers.
    pub tigers: Option<String>,
    /// When, as it was written.
    pub date: Option<String>,
    /// The line that stood above the moves. It helps to choose a game, and is not written.
    pub title: Option<String>,
    /// The result of a game that ended off the board, by resignation or agreement.
    pub declared: Option<GameResult>,
}

impl Record {
    /// A record of the moves alone.
    pub fn new(game: Game) -> Self {
        Self { game, goats: None, tigers: None, date: None, title: None, declared: None }
    }

    /// The result on the board, else the one declared.
    pub fn result(&self) -> GameResult {
        match GameResult::of(&self.game) {
            GameResult::Unfinished => self.declared.unwrap_or(GameResult::Unfinished),
            result => result,
        }
    }

    /// The tags, each on its own line.
    pub(crate) fn tags(&self) -> String {
        let game = &self.game;
        let fen = (game.start() != Position::START).then(|| game.start().to_string());
        let forbid = (game.repetition() == Repetition::Forbid).then_some("forbid");
        let mut text = String::new();
        for (name, value) in [
            ("Goats", self.goats.as_deref()),
            ("Tigers", self.tigers.as_deref()),
            ("Date", self.date.as_deref()),
            ("FEN", fen.as_deref()),
            ("Repetition", forbid),
            ("Result", Some(&self.result().to_string())),
        ] {
            if let Some(value) = value {
                let value = value.replace('\\', "\\\\").replace('"', "\\\"");
                text += &format!("[{name} \"{value}\"]\n");
            }
        }
        text
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::after(self.tags());
        for (index, &played) in self.game.moves().iter().enumerate() {
            writer.word(&MoveNumber::of(&self.game, index).with_move(played, index == 0));
        }
        writer.word(&self.result().to_string());
        f.write_str(&writer.text)
    }
}
