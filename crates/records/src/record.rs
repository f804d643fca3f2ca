//! A game with what is known about it, and its PGN-like form.

use std::fmt;

use baghchal::{Game, Move, Position, Repetition, Side};

use crate::error::Error;
use crate::link::SharedGame;
use crate::player::Player;
use crate::result::{End, GameResult};
use crate::tree::Tree;
use crate::writer::Writer;

/// A move's number, counted in pairs. Displays as `2.` for the goats and `2...` for the tigers.
///
/// ```
/// use baghchal::{Game, Side};
/// use baghchal_records::MoveNumber;
///
/// let fourth = MoveNumber::of(&Game::default(), 3);
/// assert_eq!(fourth, MoveNumber { pair: 2, side: Side::Tigers });
/// assert_eq!(fourth.to_string(), "2...");
/// ```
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

    /// A move as a record writes it. A tiger's needs its number only where it does not come
    /// straight after a goat's.
    pub(crate) fn with_move(self, played: Move, interrupted: bool) -> String {
        if interrupted || self.side == Side::Goats {
            format!("{self} {played}")
        } else {
            played.to_string()
        }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = if self.side == Side::Goats { "." } else { "..." };
        write!(f, "{}{dots}", self.pair)
    }
}

/// A game record. Displays in its PGN-like form, without a final line break, and with its
/// main line alone: [`Tree::to_record`] writes variations and comments.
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
#[non_exhaustive]
pub struct Record {
    /// The start, the repetition rule and the moves.
    pub game: Game,
    /// The name of whoever played the goats.
    pub goats: Option<String>,
    /// The name of whoever played the tigers.
    pub tigers: Option<String>,
    /// When, as it was written.
    pub date: Option<String>,
    /// The line that stood above the moves. It helps to choose a game, and is not written.
    pub title: Option<String>,
    /// The result of a game that ended off the board.
    pub declared: Option<GameResult>,
    /// How the declared result came about, where the `Termination` tag or a link says so.
    pub end: Option<End>,
    /// The `GoatsPlayer` tag. See [`player`](Self::player).
    pub goats_player: Option<Player>,
    /// The `TigersPlayer` tag. See [`player`](Self::player).
    pub tigers_player: Option<Player>,
    /// Whether a link, or the tag `[View "analysis"]`, asks for the analysis board. It is not
    /// written.
    pub analysis: bool,
    /// The game with its variations and comments, if it has any or has that tag, or what is wrong
    /// with them. Such a fault leaves `game` whole.
    pub tree: Option<Result<Tree, Error>>,
    /// The link that the game was found as, with any moves that continued it. It is not written.
    pub link: Option<SharedGame>,
}

impl Record {
    /// A record of the moves alone.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            goats: None,
            tigers: None,
            date: None,
            title: None,
            declared: None,
            end: None,
            goats_player: None,
            tigers_player: None,
            analysis: false,
            tree: None,
            link: None,
        }
    }

    /// Who plays `side`. Its player's tag decides, and without one, a level as the name stands for
    /// the computer. The computer never plays both sides: such a game is one between two people.
    ///
    /// ```
    /// use baghchal::{Game, Level, Side};
    /// use baghchal_records::{Player, Record};
    ///
    /// let mut record = Record::new(Game::default());
    /// record.goats = Some("Master".to_owned());
    /// assert_eq!(record.player(Side::Goats), Player::Computer(Level::Master));
    /// record.goats_player = Some(Player::Human);
    /// assert_eq!(record.player(Side::Goats), Player::Human);
    /// ```
    pub fn player(&self, side: Side) -> Player {
        let other = side.opponent();
        match self.tagged_player(side) {
            Some(_) if self.tagged_player(other).is_some_and(Player::is_computer) => Player::Human,
            Some(player) => player,
            None if self.tagged_player(other).unwrap_or(self.named_player(other)).is_computer() => {
                Player::Human
            }
            None => self.named_player(side),
        }
    }

    fn tagged_player(&self, side: Side) -> Option<Player> {
        match side {
            Side::Goats => self.goats_player,
            Side::Tigers => self.tigers_player,
        }
    }

    fn named_player(&self, side: Side) -> Player {
        let name = match side {
            Side::Goats => &self.goats,
            Side::Tigers => &self.tigers,
        };
        name.as_deref().and_then(|name| Player::parse(name).ok()).unwrap_or(Player::Human)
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
        let mut text = String::new();
        let mut tag = |name: &str, value: &str| {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            text += &format!("[{name} \"{value}\"]\n");
        };
        for (name, value) in
            [("Goats", &self.goats), ("Tigers", &self.tigers), ("Date", &self.date)]
        {
            if let Some(value) = value {
                tag(name, value);
            }
        }
        for (name, player) in
            [("GoatsPlayer", self.goats_player), ("TigersPlayer", self.tigers_player)]
        {
            if let Some(player) = player {
                tag(name, &player.to_string());
            }
        }
        if self.game.start() != Position::START {
            tag("FEN", &self.game.start().to_string());
        }
        if self.game.repetition() != Repetition::Draw {
            tag("Repetition", &self.game.repetition().to_string());
        }
        tag("Result", &self.result().to_string());
        if let Some(end) = self.end
            && end.fits(GameResult::off_board(&self.game, self.declared))
        {
            tag("Termination", end.in_tag());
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
