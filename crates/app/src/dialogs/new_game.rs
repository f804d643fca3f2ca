//! The sheet that starts any game.

use baghchal::{Game, Level, Position, Repetition, Side};
use baghchal_live::Clock;

use crate::context::Context;
use crate::games::{Mode, Terms};
use crate::navigation::Route;
use crate::screens::Screen;
use crate::storage::Item;
use crate::storage::settings::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Choose(Choice),
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Level(Level),
    Side(Side),
    Clock(Option<Clock>),
    Repetition(Repetition),
    Start(Position),
}

#[derive(Clone)]
pub struct NewGame {
    pub terms: Terms,
    /// The moves that play goes on from, on the analysis board or in the editor.
    pub continuation: Option<Game>,
}

impl NewGame {
    /// Over a game, the sheet shows what Restart or Rematch would start. To play on, it suggests the
    /// players of a reviewed game, or else the side to move.
    pub(crate) fn suggested(screen: &Screen, context: &Context) -> Self {
        let continuation = screen.continuation();
        let mut terms = Terms::usual(&context.saved);
        if let Some(moves) = &continuation {
            terms.clock = None;
            terms.repetition = moves.repetition();
            terms.side = moves.position().turn();
            if let Some(seats) = screen.game().map(|game| game.seats) {
                terms.side = seats.own_side().unwrap_or(terms.side);
                terms.level = seats.computer().map_or(terms.level, |(_, level)| level);
            }
        } else if let Screen::Play(play) = screen {
            terms = play.next_terms(&context.saved);
        }
        if terms.mode == Mode::Live && !context.live_games.are_possible() {
            terms.mode = Mode::ByLink;
        }
        Self { terms, continuation }
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        screen: &mut Screen,
        context: &mut Context,
    ) -> Option<Route> {
        match message {
            Message::Choose(choice) => self.choose(choice, screen, context),
            Message::Start => return Some(self.start(screen, context)),
        }
        None
    }

    fn choose(&mut self, choice: Choice, screen: &mut Screen, context: &mut Context) {
        match choice {
            Choice::Mode(mode) => self.terms.mode = mode,
            Choice::Level(level) => self.terms.level = level,
            Choice::Side(side) => self.terms.side = side,
            Choice::Clock(clock) => self.terms.clock = clock,
            Choice::Repetition(rule) => self.terms.repetition = rule,
            Choice::Start(start) => self.terms.start = start,
        }
        // What suits one position says nothing of how the player likes to play.
        if self.continuation.is_none() {
            remember(choice, self.terms.mode, context);
            screen.logic_mut().hear_terms(self.terms);
        }
    }

    fn start(&self, screen: &Screen, context: &mut Context) -> Route {
        match (&self.continuation, screen) {
            (Some(moves), _) => context.start_after(moves.clone(), self.terms),
            (None, Screen::Play(play)) => context.start_again(&play.game, self.terms),
            (None, _) => context.start(self.terms),
        }
    }
}

/// Makes a choice one of the [usual terms](Terms::usual).
fn remember(choice: Choice, mode: Mode, context: &mut Context) {
    let setting = match choice {
        Choice::Start(start) if mode == Mode::Computer => {
            return context.saved.start_for_visit(start);
        }
        // A handicap between two people is for that pair alone.
        Choice::Mode(_) | Choice::Start(_) => return,
        Choice::Level(level) => return context.choose_level(level),
        Choice::Side(side) => Setting::Side(side),
        Choice::Clock(clock) => Setting::Clock(clock),
        Choice::Repetition(rule) => Setting::Repetition(rule),
    };
    context.saved.put(Item::Setting(setting));
}
