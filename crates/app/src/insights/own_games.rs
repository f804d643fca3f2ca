//! Which games are the player's own, and on which side.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use baghchal::Side;

use super::digest::Digest;
use crate::context::Context;
use crate::games::{GameId, Match, PlayerResult};
use crate::storage::settings::SIDES;
use crate::storage::{Key, Saved};

/// Insights are about the player of today, and so about this many of the latest games.
pub const MOST_GAMES: usize = 200;
const NAME_IN_RECORDS: &str = "own name ";

#[derive(Clone)]
pub(super) struct OwnGame {
    pub game: Rc<Match>,
    pub side: Side,
    pub result: PlayerResult,
    pub digest_id: GameId,
}

fn claim_token(id: GameId, side: Side) -> String {
    format!("own {side} {id}")
}

impl Saved {
    /// The side that the player had here, or has claimed in an imported game.
    pub fn own_side(&self, game: &Match) -> Option<Side> {
        let is_claimed = |&side: &Side| self.is_done(&claim_token(game.id, side));
        game.seats.own_side().or_else(|| SIDES.into_iter().find(is_claimed))
    }

    /// The name that the player last said is theirs, in a file of games.
    pub(crate) fn name_in_records(&self) -> Option<&str> {
        self.tokens(NAME_IN_RECORDS).next()
    }

    pub fn own_result(&self, game: &Match) -> Option<PlayerResult> {
        game.result_for(self.own_side(game)?)
    }
}

impl Context {
    /// Notes the player's side in a game, or that they had none. The game itself stays as it is.
    pub(crate) fn claim_side(&mut self, id: GameId, own: Option<Side>) {
        for side in SIDES {
            let token = claim_token(id, side);
            if own == Some(side) {
                self.mark_done(&token);
            } else if self.saved.is_done(&token) {
                self.saved.remove(Key::Done(token));
            }
        }
    }

    pub(crate) fn set_name_in_records(&mut self, name: Option<&str>) {
        if let Some(earlier) = self.saved.name_in_records() {
            self.saved.remove(Key::Done(format!("{NAME_IN_RECORDS}{earlier}")));
        }
        if let Some(name) = name {
            self.mark_done(&format!("{NAME_IN_RECORDS}{name}"));
        }
    }

    /// The latest first. A game and its copies count once, and practice does not count.
    pub(super) fn own_games(&self) -> Vec<OwnGame> {
        let mut archive = self.saved.archive();
        archive.retain(|game| game.trial.is_none() && game.played().len() >= 2);
        // The sort is stable, so the games of one day keep their order.
        archive.sort_by_cached_key(|game| Reverse(game.sortable_date(self.now)));
        let mut counted = BTreeSet::new();
        archive.retain(|game| counted.insert(game.original()));
        let own = |game: Rc<Match>| {
            let side = self.saved.own_side(&game)?;
            let result = game.result_for(side)?;
            let digest_id = Digest::id_for(game.game(), side);
            Some(OwnGame { game, side, result, digest_id })
        };
        archive.into_iter().filter_map(own).take(MOST_GAMES).collect()
    }
}
