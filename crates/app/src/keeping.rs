//! How games and studies come to be saved. Starting or opening one never replaces another.

use std::rc::Rc;

use baghchal::{Game, Level, Position};
use baghchal_records::{Record, Tree};

use crate::context::Context;
use crate::games::{Arrival, Clocks, GameId, Match, Seats, Series};
use crate::notice::Notice;
use crate::saved::{ARCHIVE_LIMIT, Item, Key};
use crate::settings::{SIDES, Setting};
use crate::study::{Content, Study};

/// The player is warned when the archive has room for only this many more games.
const ARCHIVE_MARGIN: usize = 10;
/// Saved once that warning has been given. Until then no game is dropped.
const WARNED_OF_ARCHIVE: &str = "archive warning";

/// A game that has arrived, as it is now kept.
pub struct Received {
    pub game: Rc<Match>,
    /// Whether it went on with a game that was here.
    pub is_continuation: bool,
}

impl Context {
    /// A new game from the start position, under the rule and the clock in the settings.
    pub(crate) fn start(&mut self, seats: Seats) -> GameId {
        let settings = self.saved.settings();
        let mut game = Match::new(self.new_id(), Game::new(Position::START, settings.repetition), seats, None);
        game.clocks = settings.clock.filter(|_| seats.friend().is_none()).map(Clocks::new);
        if let Some(side) = seats.own_side() {
            game.set_name(side, self.saved.name());
        }
        self.keep(game).id
    }

    /// A new game from where `earlier` began. A rule that the player has chosen comes before that game's.
    /// The players keep their names, and their score unless one of them is new.
    pub(crate) fn start_again(&mut self, earlier: &Match, seats: Seats, swaps: bool) -> GameId {
        let chosen = self.saved.settings().repetition;
        let is_chosen = earlier.trial.is_none() && self.saved.has_chosen(Setting::Repetition(chosen));
        let game = Game::new(earlier.start(), if is_chosen { chosen } else { earlier.repetition() });
        let mut game = Match::new(self.new_id(), game, if swaps { seats.swapped() } else { seats }, None);
        game.trial = earlier.trial.clone().filter(|_| !swaps);
        game.clocks = earlier.clocks.filter(|_| seats.friend().is_none()).map(|clocks| Clocks::new(clocks.terms));
        let series = earlier.series_so_far().filter(|_| seats == earlier.seats && game.trial.is_none());
        game.series = if swaps { series.map(Series::swapped) } else { series };
        for side in SIDES.into_iter().filter(|&side| seats.of(side) == earlier.seats.of(side)) {
            game.set_name(if swaps { side.opponent() } else { side }, earlier.name(side).unwrap_or_default());
        }
        self.keep(game).id
    }

    /// Notes that the player has had help in a game, if it could still have been rated.
    pub(crate) fn note_aid(&mut self, id: GameId) {
        let could_be_rated =
            |game: &&Rc<Match>| game.counts && !game.aided && !game.is_over() && game.seats.computer().is_some();
        if let Some(game) = self.saved.game(id).filter(could_be_rated) {
            let mut game = Match::clone(game);
            game.aided = true;
            self.saved.put(Item::Game(game.into()));
        }
    }

    /// Has the home screen offer this opponent from now on, or with `None` the next on the ladder.
    pub(crate) fn choose_level(&mut self, level: Option<Level>) {
        match level {
            Some(level) => self.saved.put(Item::Setting(Setting::Level(level))),
            None => self.saved.remove(Key::Setting(Setting::Level(Level::Easy).name().into())),
        }
    }

    pub(crate) fn receive(&mut self, arrival: Arrival) -> Received {
        let same = self.saved.games().filter(|game| arrival.repeats(game)).max_by_key(|game| game.recency());
        if let Some(game) = same.cloned() {
            return Received { game, is_continuation: false };
        }
        let continued = self.saved.games().filter(|game| arrival.continues(game));
        match continued.max_by_key(|game| (game.played().len(), game.recency())) {
            Some(earlier) => Received { game: self.keep(arrival.continued(earlier)), is_continuation: true },
            None => {
                let Arrival(mut game) = arrival;
                game.id = self.new_id();
                Received { game: self.keep(game), is_continuation: false }
            }
        }
    }

    /// Saves a study that has arrived: with the stored game that it is about, or else by itself. Returns its id.
    pub(crate) fn receive_study(&mut self, about: Record, tree: Tree, game: Option<GameId>) -> GameId {
        let id = game.unwrap_or_else(|| self.new_id());
        let study = Study::new(id, Content { about, tree }.into(), self.now.ms);
        let same = self.saved.studies().iter().find(|other| other.record() == study.record());
        if let Some(same) = same.filter(|_| game.is_none()) {
            return same.id;
        }
        if let Key::Study(id) = self.saved.merge(Item::Study(study)) { id } else { id }
    }

    /// Saves a game that is new or has changed, as the latest of all.
    pub(crate) fn keep(&mut self, mut game: Match) -> Rc<Match> {
        let latest = self.saved.games().map(|other| other.recency()).max().unwrap_or(0);
        game.changed_at = self.now.ms;
        game.skew_ms = latest.saturating_add(1).saturating_sub(self.now.ms);
        let was_over = self.saved.game(game.id).is_some_and(|earlier| earlier.is_over());
        let game = Rc::new(game);
        self.saved.put(Item::Game(Match::clone(&game).into()));
        if was_over != game.is_over() {
            self.saved.settle_scores();
        }
        if game.is_over() && !was_over {
            self.make_room_in_archive();
        }
        game
    }

    /// One game in, one game out. So a backup that takes the archive past its limit is still kept whole.
    fn make_room_in_archive(&mut self) {
        let archive = self.saved.archive();
        if !self.saved.is_done(WARNED_OF_ARCHIVE) {
            if archive.len() + ARCHIVE_MARGIN >= ARCHIVE_LIMIT {
                self.mark_done(WARNED_OF_ARCHIVE);
                self.notify(Notice::ArchiveFull);
            }
        } else if let Some(oldest) = archive.last().filter(|_| archive.len() > ARCHIVE_LIMIT) {
            self.saved.remove(Key::Game(oldest.id));
        }
    }
}
