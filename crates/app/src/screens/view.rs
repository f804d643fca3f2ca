//! What the parts of the page that all screens share may ask of a screen.

use baghchal::{Game, Side};
use baghchal_records::{Link, Player, SharedGame};

use super::play::Play;
use crate::board::{BoardView, Objection};
use crate::games::Match;
use crate::learning::PuzzleLink;
use crate::storage::settings::Settings;

/// The defaults are those of a screen without a board.
pub trait ScreenView {
    fn board(&self, _settings: Settings) -> Option<BoardView> {
        None
    }

    /// The side whose name card is under the board.
    fn near_side(&self) -> Side {
        Side::Goats
    }

    /// Why the board did not take the last move, until the player tries something else.
    fn objection(&self) -> Option<Objection> {
        None
    }

    /// The game that is being played, here or live.
    fn play(&self) -> Option<&Play> {
        None
    }

    /// The game that is on the board.
    fn game(&self) -> Option<&Match> {
        Some(&self.play()?.game)
    }

    /// What a side's clock showed and, if it is running, when.
    fn clock(&self, _side: Side) -> Option<(u32, Option<u64>)> {
        None
    }

    /// Whether a side's distant player has the game on their screen, where that is known.
    fn presence(&self, _side: Side) -> Option<bool> {
        None
    }

    /// The link to the position that is shown, which opens for play or for analysis as it is here.
    fn position_link(&self) -> Option<SharedGame> {
        let play = self.play()?;
        Some(link_to_position(play.game.game(), play.shown()))
    }

    /// The position that is shown as a puzzle, if its right moves are known.
    fn puzzle_link(&self) -> Option<PuzzleLink> {
        None
    }

    /// The game that playing on from the board would begin with.
    fn continuation(&self) -> Option<Game> {
        None
    }
}

pub(super) fn link_to_position(game: &Game, index: usize) -> SharedGame {
    let game = Game::new(game.positions()[index], game.repetition());
    SharedGame::new(Link { game, goats: Player::Human, tigers: Player::Human })
}
