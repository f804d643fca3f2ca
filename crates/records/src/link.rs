//! What a link says, and how it is written.

use std::fmt;

use baghchal::{Game, Level, Position, Repetition, Rung, Side};

use crate::characters::excerpt;
use crate::error::Error;
use crate::found::Found;
use crate::record::{GameResult, Record};

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// A person at the screen.
    #[default]
    Human,
    /// The computer, at a level. For any other rung this is the nearest level, and [`SharedGame::rung`] has the rung.
    Computer(Level),
}

/// Reads a player as the computer's rung, or as none for a person.
pub(crate) fn parse_player(text: &str) -> Result<Option<Rung>, Error> {
    match text.trim_ascii().to_ascii_lowercase().as_str() {
        "human" => Ok(None),
        name => name.parse().map(Some).map_err(|_| Error::Player(excerpt(text))),
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

/// A game and its players. Displays as a fragment, `#moves=c3,a1-b2&tigers=hard`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The start, the repetition rule and the moves.
    pub game: Game,
    /// Who plays the goats.
    pub goats: Player,
    /// Who plays the tigers.
    pub tigers: Player,
}

/// A player named as a level stays that level, unless that would leave nobody to play.
impl From<&Record> for Link {
    fn from(record: &Record) -> Self {
        SharedGame::of_record(record).link
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, None)
    }
}

impl Link {
    /// The computer on `side`, if it plays there: `rung`, or else its level.
    pub(crate) fn computer(&self, side: Side, rung: Option<Rung>) -> Option<Rung> {
        match if side == Side::Goats { self.goats } else { self.tigers } {
            Player::Human => None,
            Player::Computer(level) => Some(rung.unwrap_or(level.into())),
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, rung: Option<Rung>) -> fmt::Result {
        let (start, moves) = (self.game.start(), self.game.moves());
        let mut separator = "#";
        // A link needs some part, or it would open the title screen.
        if start != Position::START || moves.is_empty() {
            write!(f, "#fen={}", start.to_string().replace(' ', "_"))?;
            separator = "&";
        }
        for (index, played) in moves.iter().enumerate() {
            match index {
                0 => write!(f, "{separator}moves={played}")?,
                _ => write!(f, ",{played}")?,
            }
        }
        for side in [Side::Goats, Side::Tigers] {
            if let Some(computer) = self.computer(side, rung) {
                write!(f, "&{side}={computer}")?;
            }
        }
        if self.game.repetition() == Repetition::Forbid {
            f.write_str("&repetition=forbid")?;
        }
        Ok(())
    }
}

/// All that a link can say: the game and its players, how it ended, the receiver's side, and where it opens.
///
/// ```
/// use baghchal::{Game, Side};
/// use baghchal_records::{GameResult, Link, Player, SharedGame};
///
/// let mut game = Game::default();
/// game.play("c3".parse()?)?;
/// let mut shared = SharedGame::new(Link { game, goats: Player::Human, tigers: Player::Human });
/// shared.declared = Some(GameResult::Won(Side::Goats));
/// assert_eq!(shared.to_string(), "#moves=c3&result=1-0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedGame {
    /// The game and its players.
    pub link: Link,
    /// The result of a game that ended off the board, by resignation or agreement.
    pub declared: Option<GameResult>,
    /// In a game between two people, the receiver's side.
    pub you: Option<Side>,
    /// Whether the link opens the analysis board.
    pub analysis: bool,
    /// The computer's rung, where it is not one of the four levels. It is written in place of the level in `link`.
    pub rung: Option<Rung>,
}

impl SharedGame {
    /// A link with no declared result and no side for its receiver, which opens the game itself.
    pub fn new(link: Link) -> Self {
        Self { link, declared: None, you: None, analysis: false, rung: None }
    }

    /// A game between these players, where none stands for a person. At most one of them is the computer.
    pub(crate) fn between(game: Game, goats: Option<Rung>, tigers: Option<Rung>) -> Self {
        let player = |rung: Option<Rung>| rung.map_or(Player::Human, |rung| Player::Computer(rung.nearest_level()));
        let rung = goats.or(tigers).filter(|rung| rung.level().is_none());
        Self { rung, ..Self::new(Link { game, goats: player(goats), tigers: player(tigers) }) }
    }

    fn of_record(record: &Record) -> Self {
        let player = |name: &Option<String>| parse_player(name.as_deref()?).ok()?;
        let (goats, tigers) = match (player(&record.goats), player(&record.tigers)) {
            (Some(_), Some(_)) => (None, None),
            players => players,
        };
        Self::between(record.game.clone(), goats, tigers)
    }

    /// Keeps only the details that apply to this game.
    pub(crate) fn with_details(self, declared: Option<GameResult>, you: Option<Side>, analysis: bool) -> Self {
        let given = Self { declared, you, analysis, ..self };
        Self { declared: given.result_off_board(), you: given.side_between_people(), ..given }
    }

    fn result_off_board(&self) -> Option<GameResult> {
        self.declared.filter(|&result| result != GameResult::Unfinished && self.link.game.outcome().is_none())
    }

    fn side_between_people(&self) -> Option<Side> {
        self.you.filter(|_| self.link.goats == Player::Human && self.link.tigers == Player::Human)
    }
}

impl From<&Found> for SharedGame {
    fn from(found: &Found) -> Self {
        Self::of_record(&found.record).with_details(found.record.declared, found.you, found.analysis)
    }
}

/// Writes the fragment. It leaves out a result that the board decides, and `you` against the computer.
impl fmt::Display for SharedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.link.write(f, self.rung)?;
        if let Some(result) = self.result_off_board() {
            write!(f, "&result={result}")?;
        }
        if let Some(side) = self.side_between_people() {
            write!(f, "&you={side}")?;
        }
        if self.analysis {
            f.write_str("&view=analysis")?;
        }
        Ok(())
    }
}
