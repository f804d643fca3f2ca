//! Where the player can go.

use crate::games::GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(GameId),
    Review(GameId),
    /// The lesson, at the step with this index.
    Lesson(usize),
    Puzzles(PuzzleChoice),
    /// A dialog over the screen that is open.
    Dialog(Dialog),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    FirstUnsolved,
    OfTheDay,
    /// The one that starts from this FEN.
    At(String),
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
    /// The list of all puzzles.
    Puzzles,
    /// The terms for playing on from a review.
    PlayOn,
}

/// Something that cannot be taken back, waiting for a yes. It stands over the screen and its dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    Erase,
}
