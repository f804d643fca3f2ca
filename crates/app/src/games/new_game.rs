//! Starting a game from the menu, or again.

use baghchal::{Game, Level, Position};

use super::clocks::Clocks;
use super::id::GameId;
use super::matches::Match;
use super::seat::{Seat, Seats};
use super::series::Series;
use crate::context::Context;
use crate::storage::settings::{SIDES, Setting};
use crate::storage::{Item, Key};

impl Context {
    /// A new game from the start position, under the rule and the clock in the settings.
    pub(crate) fn start(&mut self, seats: Seats) -> GameId {
        let settings = self.saved.settings();
        let mut game = self.new_match(Game::new(Position::START, settings.repetition), seats);
        if seats.friend().is_none() {
            game.clocks = settings.clock.map(Clocks::new);
        }
        if let Some(side) = seats.own_side() {
            game.set_name(side, self.saved.name());
        }
        self.keep(game).id
    }

    /// A new game from where `earlier` began, between `seats`, who change sides if `swaps`.
    ///
    /// A rule or a clock that the player has chosen comes before that game's. The players keep
    /// their names, and their score unless one of them is new.
    pub(crate) fn start_again(&mut self, earlier: &Match, seats: Seats, swaps: bool) -> GameId {
        let settings = self.saved.settings();
        let is_chosen =
            |setting: Setting| earlier.trial.is_none() && self.saved.has_chosen(setting);
        let mut repetition = earlier.repetition();
        if is_chosen(Setting::Repetition(repetition)) {
            repetition = settings.repetition;
        }
        let mut clock = earlier.clocks.map(|clocks| clocks.terms);
        if is_chosen(Setting::Clock(clock)) {
            clock = settings.clock;
        }

        let new_seats = if swaps { seats.swapped() } else { seats };
        let mut game = self.new_match(Game::new(earlier.start(), repetition), new_seats);
        if seats.friend().is_none() {
            game.clocks = clock.map(Clocks::new);
        }
        if !swaps {
            game.trial.clone_from(&earlier.trial);
        }
        if seats == earlier.seats && game.trial.is_none() {
            let series = earlier.series_so_far();
            game.series = if swaps { series.map(Series::swapped) } else { series };
        }
        for side in SIDES {
            if seats.of(side) == earlier.seats.of(side) {
                let new_side = if swaps { side.opponent() } else { side };
                game.set_name(new_side, earlier.name(side).unwrap_or_default());
            }
        }
        self.keep(game).id
    }

    /// A game with an id of its own, and one for its links if a distant friend plays in it.
    pub(crate) fn new_match(&mut self, game: Game, seats: Seats) -> Match {
        let mut game = Match::new(self.new_id(), game, seats, None);
        if seats.goats == Seat::Away || seats.tigers == Seat::Away {
            game.link_id = Some(self.new_link_id());
        }
        game
    }

    /// Has the home screen offer this opponent from now on, or with `None` the next on the ladder.
    pub(crate) fn choose_level(&mut self, level: Option<Level>) {
        match level {
            Some(level) => self.saved.put(Item::Setting(Setting::Level(level))),
            None => self.saved.remove(Key::Setting(Setting::Level(Level::Easy).name().into())),
        }
    }
}
