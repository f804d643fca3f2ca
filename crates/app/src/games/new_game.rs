//! Starting a game on given terms.

use baghchal::{Game, Level, Position, Repetition};

use super::clocks::Clocks;
use super::ending::Trial;
use super::handicap::Handicap;
use super::matches::Match;
use super::seat::{Seat, Seats};
use super::series::Series;
use super::terms::{Mode, Terms};
use crate::context::Context;
use crate::navigation::{LiveChoice, Route};
use crate::notice::Notice;
use crate::storage::settings::{SIDES, Setting};
use crate::storage::{Item, Key};

impl Context {
    pub(crate) fn start(&mut self, terms: Terms) -> Route {
        let game = self.match_on(terms, Game::new(terms.start, terms.repetition));
        self.open_new(game, terms)
    }

    /// Plays on from these moves. A live game begins where they end.
    pub(crate) fn start_after(&mut self, moves: Game, terms: Terms) -> Route {
        let terms = Terms { start: moves.position(), repetition: moves.repetition(), ..terms };
        let mut game = self.match_on(terms, moves);
        game.received = !game.counts;
        self.open_new(game, terms)
    }

    /// Starts the game that follows `earlier`. Those who play in both keep their names, and their
    /// score unless one of them is new.
    pub(crate) fn start_again(&mut self, earlier: &Match, terms: Terms) -> Route {
        let mut game = self.match_on(terms, Game::new(terms.start, terms.repetition));
        let swaps = has_swapped(earlier, &game);
        let as_before = if swaps { game.seats.swapped() } else { game.seats };
        if as_before == earlier.seats {
            let series = earlier.series_so_far();
            game.series = if swaps { series.map(Series::swapped) } else { series };
        }
        for side in SIDES {
            if as_before.of(side) == earlier.seats.of(side) {
                let new_side = if swaps { side.opponent() } else { side };
                game.set_name(new_side, earlier.name(side).unwrap_or_default());
            }
        }
        self.tell_that_it_is_kept(earlier);
        self.open_new(game, terms)
    }

    /// Starts a game with a task, for the side that is to move.
    pub(crate) fn start_trial(&mut self, start: Position, against: Level, trial: Trial) -> Route {
        let seats = Seats::against(start.turn(), Seat::Computer(against));
        let mut game = self.new_match(Game::new(start, Repetition::Draw), seats);
        game.trial = Some(trial);
        Route::Play(self.keep(game).id)
    }

    /// Starts a game with a task again, on its own terms.
    pub(crate) fn start_trial_again(&mut self, earlier: &Match) -> Route {
        let start = Game::new(earlier.start(), earlier.repetition());
        let mut game = self.new_match(start, earlier.seats);
        game.trial.clone_from(&earlier.trial);
        self.tell_that_it_is_kept(earlier);
        Route::Play(self.keep(game).id)
    }

    /// A game with an id of its own, and one for its links if a distant friend plays in it.
    pub(crate) fn new_match(&mut self, game: Game, seats: Seats) -> Match {
        let mut game = Match::new(self.new_id(), game, seats, None);
        game.awaits_player = matches!(game.to_move(), Some(Seat::Computer(_)));
        if seats.goats == Seat::Away || seats.tigers == Seat::Away {
            game.link_id = Some(self.new_link_id());
        }
        game
    }

    /// Has the home screen offer this opponent from now on. The next on the ladder is no choice, so
    /// the offer then goes on following the ladder.
    pub(crate) fn choose_level(&mut self, level: Level) {
        let setting = Setting::Level(level);
        if level == self.saved.next_rung() {
            self.saved.remove(Key::Setting(setting.name().into()));
        } else {
            self.saved.put(Item::Setting(setting));
        }
    }

    fn match_on(&mut self, terms: Terms, moves: Game) -> Match {
        let mut game = self.new_match(moves, terms.seats());
        // A friend by link cannot be timed.
        if terms.mode != Mode::ByLink {
            game.clocks = terms.clock.map(Clocks::new);
        }
        if let Some(side) = game.seats.own_side() {
            game.set_name(side, self.saved.name());
        }
        game
    }

    /// A live game exists only once the friend has joined, so it begins as an invitation.
    fn open_new(&mut self, game: Match, terms: Terms) -> Route {
        if terms.mode == Mode::Live {
            return Route::Live(LiveChoice::Invite(terms.for_live_game()));
        }
        Route::Play(self.keep(game).id)
    }

    /// Without a word, a game that gives way to a new one would look lost.
    fn tell_that_it_is_kept(&mut self, earlier: &Match) {
        if earlier.is_kept() && !earlier.is_over() {
            self.notice_on_arrival = Some(Notice::GameKept(earlier.id));
        }
    }
}

/// Whether the players have other sides in `game` than they had. Two at one screen change after
/// each result, unless one of them has a handicap.
fn has_swapped(earlier: &Match, game: &Match) -> bool {
    if earlier.seats == Seats::BOTH_HERE && game.seats == Seats::BOTH_HERE {
        return earlier.is_over() && Handicap::of(game.start()).is_none();
    }
    let sides = earlier.seats.own_side().zip(game.seats.own_side());
    sides.is_some_and(|(before, now)| before != now)
}
