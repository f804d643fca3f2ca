//! How a game stands, and how it ended.

use std::fmt;

use baghchal::{Game, Side};

/// How a game stands. Displays as `1-0` (the goats won), `0-1`, `1/2-1/2` or `*`.
///
/// ```
/// use baghchal::{Game, Side};
/// use baghchal_records::GameResult;
///
/// let points = match GameResult::of(&Game::default()) {
///     GameResult::Won(Side::Goats) => Some(1.0),
///     GameResult::Won(Side::Tigers) => Some(0.0),
///     GameResult::Drawn => Some(0.5),
///     GameResult::Unfinished => None,
/// };
/// assert_eq!(points, None);
/// ```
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
        game.outcome()
            .map_or(Self::Unfinished, |outcome| outcome.winner().map_or(Self::Drawn, Self::Won))
    }

    /// The `declared` result, unless the board has decided `game`, or it declares nothing.
    pub(crate) fn off_board(game: &Game, declared: Option<Self>) -> Option<Self> {
        if game.outcome().is_some() || declared == Some(Self::Unfinished) {
            return None;
        }
        declared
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

/// How a game ended off the board. Displays as in a link: `resignation`, `time` or `agreement`.
///
/// ```
/// use baghchal_records::{End, SharedGame};
///
/// let shared = SharedGame::parse("#moves=c3&result=1-0&end=time")?.expect("it is a link");
/// let how = match shared.end {
///     Some(End::Time) => "on time",
///     Some(End::Agreement) => "by agreement",
///     Some(End::Resignation) => "by resignation",
///     None => "as usual",
/// };
/// assert_eq!(how, "on time");
/// # Ok::<(), baghchal_records::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The loser gave up. A declared win is this, unless it says otherwise.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The players agreed on a draw. Every declared draw is this.
    Agreement,
}

impl End {
    const ALL: [Self; 3] = [Self::Resignation, Self::Time, Self::Agreement];

    /// Reads the value of a link's `end`.
    pub(crate) fn from_link(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|end| text.trim().eq_ignore_ascii_case(end.in_link()))
    }

    /// Reads the value of a record's `Termination` tag.
    pub(crate) fn from_tag(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|end| text.trim().eq_ignore_ascii_case(end.in_tag()))
    }

    fn in_link(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
        }
    }

    pub(crate) fn in_tag(self) -> &'static str {
        match self {
            Self::Time => "time forfeit",
            other => other.in_link(),
        }
    }

    /// Whether a game that ends in this way can have the `declared` result.
    pub(crate) fn fits(self, declared: Option<GameResult>) -> bool {
        match self {
            Self::Resignation | Self::Time => matches!(declared, Some(GameResult::Won(_))),
            Self::Agreement => declared == Some(GameResult::Drawn),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.in_link())
    }
}
