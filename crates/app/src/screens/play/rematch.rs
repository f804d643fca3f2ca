//! Starting the next game from this one.

use baghchal::{Level, Side};
use baghchal_live::Terms;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::state::Play;
use crate::context::Context;
use crate::games::{Seat, Seats};
use crate::navigation::{LiveChoice, Route};
use crate::storage::settings::Setting;

/// The side and the level that the player has chosen while this game was on the screen. Earlier
/// choices do not count, since a link or a change of sides may have overruled them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct NextGame {
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    side: Option<Side>,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    level: Option<Level>,
}

impl NextGame {
    pub(super) fn take(&mut self, setting: Setting) {
        if let Setting::Side(side) = setting {
            self.side = Some(side);
        }
        if let Setting::Level(level) = setting {
            self.level = Some(level);
        }
    }
}

impl Play {
    pub(super) fn rematch(&self, context: &mut Context) -> Route {
        let is_pair = self.game.seats == Seats::BOTH_HERE;
        let swaps = (is_pair && self.game.is_over()) || self.has_chosen_other_side();
        Route::Play(context.start_again(&self.game, self.next_seats(self.next.level), swaps))
    }

    /// The way to an invitation for a live game like this one, with the sides changed.
    pub fn invitation_to_rematch(&self) -> Route {
        let terms = Terms {
            host_is_goats: self.game.seats.own_side() != Some(Side::Goats),
            repetition: self.game.repetition(),
            clock: self.game.clocks.map(|clocks| clocks.terms),
        };
        Route::Live(LiveChoice::InviteAgain(terms))
    }

    pub(super) fn swap_sides(&self, context: &mut Context) -> Route {
        Route::Play(context.start_again(&self.game, self.next_seats(self.next.level), true))
    }

    pub(super) fn climb(&self, context: &mut Context) -> Option<Route> {
        let level = self.next_level()?;
        let needs_choosing = level.is_named() && level != context.saved.next_rung();
        context.choose_level(if needs_choosing { Some(level) } else { None });
        let seats = self.next_seats(Some(level));
        Some(Route::Play(context.start_again(&self.game, seats, self.has_chosen_other_side())))
    }

    /// A chapter's game keeps its own terms.
    fn has_chosen_other_side(&self) -> bool {
        let sides = self.next_seats(None).own_side().zip(self.next.side);
        let has_chosen = sides.is_some_and(|(own, chosen)| own != chosen);
        has_chosen && self.game.trial.is_none()
    }

    /// The seats as they are now, with the computer at `level` if one is given.
    fn next_seats(&self, level: Option<Level>) -> Seats {
        let mut seats = self.game.seats;
        // Whoever asks for a rematch of somebody else's game means to play it.
        if seats.is_watched() {
            seats = seats.replacing(Seat::Away, Seat::Here);
        }
        if self.game.trial.is_none()
            && let Some(((_, old), new)) = seats.computer().zip(level)
        {
            seats = seats.replacing(Seat::Computer(old), Seat::Computer(new));
        }
        seats
    }
}
