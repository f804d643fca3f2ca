//! The figures behind the pictures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use baghchal::{Game, Side};
use baghchal_coach::Theme;

use super::digest::Digest;
use crate::context::Context;
use crate::games::PlayerResult;

/// A side's games are cut into this many runs at most, to show how they went over time.
const MOST_PERIODS: usize = 8;
const COMMONEST: usize = 3;

#[derive(Default)]
pub struct Summary {
    pub games: usize,
    /// How many of them have been reviewed.
    pub judged: usize,
    /// Each game as the goats, the oldest first, and each as the tigers.
    as_goats: Vec<Tally>,
    as_tigers: Vec<Tally>,
    /// The player's goats that were lost with 1 to 5 placed, 6 to 10, 11 to 15, 16 to 19, and all.
    pub goats_lost: [usize; 5],
    /// The commonest kinds of mistake, the commonest first.
    pub mistakes: Vec<(Theme, usize)>,
}

/// How some games went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    sound_moves: usize,
    judged_moves: usize,
}

impl Tally {
    fn of_game(result: PlayerResult, digest: Option<&Digest>) -> Self {
        Self {
            won: usize::from(result == PlayerResult::Win),
            drawn: usize::from(result == PlayerResult::Draw),
            lost: usize::from(result == PlayerResult::Loss),
            sound_moves: digest.map_or(0, |digest| digest.sound.min(digest.judged)),
            judged_moves: digest.map_or(0, |digest| digest.judged),
        }
    }

    fn sum(games: &[Self]) -> Self {
        let total = |count: fn(&Self) -> usize| games.iter().map(count).sum();
        Self {
            won: total(|game| game.won),
            drawn: total(|game| game.drawn),
            lost: total(|game| game.lost),
            sound_moves: total(|game| game.sound_moves),
            judged_moves: total(|game| game.judged_moves),
        }
    }

    pub fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    /// In percent. A draw is half a win.
    pub fn score(self) -> Option<usize> {
        (100 * self.won + 50 * self.drawn).checked_div(self.games())
    }

    /// In percent, once a game has been judged.
    pub fn accuracy(self) -> Option<usize> {
        (100 * self.sound_moves).checked_div(self.judged_moves)
    }
}

impl Summary {
    pub(crate) fn of(context: &Context) -> Self {
        let mut summary = Self::default();
        let mut mistakes = BTreeMap::new();
        for own in context.own_games().into_iter().rev() {
            let digest = context.saved.digest(own.digest_id);
            summary.games += 1;
            summary.judged += usize::from(digest.is_some());
            if own.side == Side::Goats {
                summary.as_goats.push(Tally::of_game(own.result, digest));
                summary.count_lost_goats(own.game.game());
            } else {
                summary.as_tigers.push(Tally::of_game(own.result, digest));
            }
            let names = digest.iter().flat_map(|digest| &digest.mistakes);
            for theme in names.filter_map(|name| Theme::named(name)) {
                *mistakes.entry(theme).or_default() += 1;
            }
        }
        summary.mistakes = mistakes.into_iter().collect();
        summary.mistakes.sort_by_key(|&(_, count)| Reverse(count));
        summary.mistakes.truncate(COMMONEST);
        summary
    }

    pub fn total(&self, side: Side) -> Tally {
        Tally::sum(self.games_as(side))
    }

    /// Runs of games that differ in length by one at most, the oldest first.
    pub fn periods(&self, side: Side) -> Vec<Tally> {
        let games = self.games_as(side);
        let count = games.len().min(MOST_PERIODS);
        let start = |period: usize| period * games.len() / count;
        (0..count).map(|period| Tally::sum(&games[start(period)..start(period + 1)])).collect()
    }

    fn games_as(&self, side: Side) -> &[Tally] {
        if side == Side::Goats { &self.as_goats } else { &self.as_tigers }
    }

    fn count_lost_goats(&mut self, game: &Game) {
        for (before, played) in game.positions().iter().zip(game.moves()) {
            if played.captured().is_none() {
                continue;
            }
            let stage = match before.goats_in_hand() {
                15.. => 0,
                10.. => 1,
                5.. => 2,
                1.. => 3,
                0 => 4,
            };
            self.goats_lost[stage] += 1;
        }
    }
}
