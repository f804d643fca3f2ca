use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use baghchal::{Game, Host};

/// The traits that the compiler implements by itself, and that a new private field can take away.
pub trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Auto for T {}

/// What nearly every public type implements.
pub trait Data: Auto + Clone + Debug + Eq {}
impl<T: Auto + Clone + Debug + Eq> Data for T {}

/// A host with only the method that the release required.
pub struct StoppedClock;

impl Host for StoppedClock {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

pub fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for played in moves.split_whitespace() {
        game.play(played.parse().unwrap()).unwrap();
    }
    game
}
