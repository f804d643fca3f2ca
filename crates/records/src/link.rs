//! What a link says, and how it is written.

use std::fmt;

use baghchal::{Game, Position, Repetition, Side};

use crate::player::Player;
use crate::record::Record;
use crate::result::{End, GameResult};

/// A game and its players: the part of a [`SharedGame`] that every link has.
///
/// ```
/// use baghchal::{Game, Level};
/// use baghchal_records::{Link, Player, SharedGame};
///
/// let tigers = Player::Computer(Level::Hard);
/// let link = Link { game: Game::default(), goats: Player::Human, tigers };
/// assert_eq!(SharedGame::new(link).to_string(), "#fen=T3T/5/5/5/T3T_g_20_0&tigers=hard");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The start, the repetition rule and the moves.
    pub game: Game,
    /// Who plays the goats.
    pub goats: Player,
    /// Who plays the tigers.
    pub tigers: Player,
}

/// All that a link can say. Displays as a fragment, such as `#moves=c3,a1-b2&tigers=hard`.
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
    /// The result of a game that ended off the board.
    pub declared: Option<GameResult>,
    /// How that result came about. Without it, a win is by resignation and a draw by agreement.
    pub end: Option<End>,
    /// The id of a game by link, which must be 1 to 16 ASCII letters and digits. Its case counts.
    pub id: Option<String>,
    /// In a game between two people, the receiver's side.
    pub you: Option<Side>,
    /// Whether the link opens the analysis board.
    pub analysis: bool,
}

impl SharedGame {
    /// A link that says nothing besides the game and its players.
    pub fn new(link: Link) -> Self {
        Self { link, declared: None, end: None, id: None, you: None, analysis: false }
    }

    /// Drops a result that the board decides, an end that does not fit the result, and the
    /// receiver's side in a game against the computer.
    pub(crate) fn drop_idle_parts(&mut self) {
        self.declared = GameResult::off_board(&self.link.game, self.declared);
        self.end = self.end.filter(|end| end.fits(self.declared));
        if self.link.goats.is_computer() || self.link.tigers.is_computer() {
            self.you = None;
        }
    }

    /// Each `name=value`, without the defaults.
    fn parts(&self) -> Vec<String> {
        let game = &self.link.game;
        let mut parts = Vec::new();
        // An id that is cut short is still an id. With other parts after it, the cut shows.
        if let Some(id) = &self.id {
            parts.push(format!("game={id}"));
        }
        // A link needs a position or a move, or it might not open a game at all.
        if game.start() != Position::START || game.moves().is_empty() {
            parts.push(format!("fen={}", game.start()).replace(' ', "_"));
        }
        if !game.moves().is_empty() {
            let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
            parts.push(format!("moves={}", moves.join(",")));
        }
        for (side, player) in [(Side::Goats, self.link.goats), (Side::Tigers, self.link.tigers)] {
            if player.is_computer() {
                parts.push(format!("{side}={player}"));
            }
        }
        if game.repetition() != Repetition::Draw {
            parts.push(format!("repetition={}", game.repetition()));
        }
        if let Some(result) = self.declared {
            parts.push(format!("result={result}"));
        }
        // The other two ends follow from the result.
        if let Some(end @ End::Time) = self.end {
            parts.push(format!("end={end}"));
        }
        if let Some(side) = self.you {
            parts.push(format!("you={side}"));
        }
        if self.analysis {
            parts.push("view=analysis".to_owned());
        }
        parts
    }
}

/// The link to a record's game. If the record was found as a link, it keeps that link's id and
/// side.
impl From<&Record> for SharedGame {
    fn from(record: &Record) -> Self {
        let link = Link {
            game: record.game.clone(),
            goats: record.player(Side::Goats),
            tigers: record.player(Side::Tigers),
        };
        let mut shared = Self {
            declared: record.declared,
            end: record.end,
            analysis: record.analysis,
            ..Self::new(link)
        };
        if let Some(found) = &record.link {
            shared.id.clone_from(&found.id);
            shared.you = found.you;
        }
        shared.drop_idle_parts();
        shared
    }
}

/// Writes the fragment. It leaves out the defaults, a result that the board decides, and `you`
/// against the computer.
impl fmt::Display for SharedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shared = self.clone();
        shared.drop_idle_parts();
        write!(f, "#{}", shared.parts().join("&"))
    }
}
