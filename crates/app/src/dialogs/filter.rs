//! Narrows the list of finished games.

use std::collections::BTreeSet;

use baghchal::{Level, Side};

use crate::games::{Match, PlayerResult, Seat};
use crate::storage::Saved;
use crate::storage::settings::SIDES;

/// A part that is `None` lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub side: Option<Side>,
    pub opponent: Option<Opponent>,
    pub result: Option<PlayerResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Named(String),
    /// A person who gave no name.
    Friend,
}

impl Filter {
    pub(super) fn admits(&self, game: &Match, saved: &Saved) -> bool {
        let has_opponent = |wanted| opponents_in(game, saved).contains(wanted);
        self.side.is_none_or(|side| saved.own_side(game) == Some(side))
            && self.result.is_none_or(|result| saved.own_result(game) == Some(result))
            && self.opponent.as_ref().is_none_or(has_opponent)
    }

    /// Everyone who is in a finished game: the computer's opponents first, and then by name.
    pub fn opponents(saved: &Saved) -> BTreeSet<Opponent> {
        let finished = saved.games().filter(|game| game.is_over());
        finished.flat_map(|game| opponents_in(game, saved)).collect()
    }
}

/// Where the player's side is not known, either player may be the opponent.
fn opponents_in(game: &Match, saved: &Saved) -> Vec<Opponent> {
    let own_side = saved.own_side(game);
    let opponent = |side: Side| match (game.seats.of(side), game.name(side)) {
        (Seat::Computer(level), _) => Opponent::Computer(level),
        (_, Some(name)) => Opponent::Named(name.trim().into()),
        (_, None) => Opponent::Friend,
    };
    SIDES.into_iter().filter(|&side| Some(side) != own_side).map(opponent).collect()
}
