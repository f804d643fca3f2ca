//! Where the player can go.

use baghchal::{Game, Move};
use baghchal_coach::endgames::EndgameKind;
use baghchal_live::{Fixture, LiveId, Terms};

use crate::board::Setup;
use crate::games::GameId;
use crate::learning::{PuzzleLink, Theme};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(GameId),
    /// The analysis board with a stored game on it, at its summary.
    Review(GameId),
    /// The analysis board with a stored study or game, after these moves or at the end of its main
    /// line.
    Study(GameId, Option<Vec<Move>>),
    /// A study that a link has brought, which may start the download of Master's data.
    LinkedStudy(GameId),
    /// The analysis board with a new study, which is saved from its first change.
    Analyse(Box<Game>),
    Editor(Setup),
    /// The lesson, at the step with this index.
    Lesson(usize),
    /// The puzzles, of one theme or of all.
    Puzzles(PuzzleChoice, Option<Theme>),
    /// The course, at the exercise with this id or token, or in the chapter with this name.
    Course(String),
    /// The lesson, the course's chapters and the puzzles.
    Learn,
    /// The ten opponents, and the player's rating.
    Trail,
    Endgames(EndgameKind),
    /// The player's games, taken together.
    Insights,
    /// The opening guide's plan with this id.
    Opening(String),
    Live(LiveChoice),
    /// A screen of the club's page, by the name that the club gives it.
    Club(String),
    /// The sheet for a new game, set for two people.
    Friend,
    /// A dialog over the screen that is open.
    Dialog(Dialog),
    /// The screen that is open, with no dialog over it.
    OutOfDialog,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    /// The one that suits the player best.
    Next,
    OfTheDay,
    /// The one that starts from this FEN.
    At(String),
    /// One that its link holds whole.
    Given(PuzzleLink),
}

impl PuzzleChoice {
    pub(crate) fn of(link: PuzzleLink) -> Self {
        if link.answer.is_empty() { Self::At(link.start.to_string()) } else { Self::Given(link) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveChoice {
    Invite(Terms),
    /// An invitation or a seat, or a message that holds one.
    Link(String),
    Saved(LiveId),
    /// A game in a club's room, with the player's name there.
    Fixture(Box<Fixture>, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Rules,
    Games,
    Import,
    Share,
    /// The ways to export all saved data.
    Backup,
    /// The puzzles' themes.
    Themes,
    /// The opening guide's plans.
    Plans,
    /// The terms of a new game, or of playing on from the board.
    NewGame,
    /// What the home screen has no room for.
    More,
    Names,
    /// The greetings of a live game.
    Greetings,
    /// One of the club's own, which its page chooses and draws.
    Club,
}

/// Something that cannot be taken back, waiting for a yes. It stands over the screen and its
/// dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    /// One of two players at this screen offers a draw.
    Draw,
    /// Removing a live game in which the player has a seat.
    GiveUpSeat,
    Erase,
    /// Deleting the oldest finished games, when storage is full.
    MakeRoom,
}
