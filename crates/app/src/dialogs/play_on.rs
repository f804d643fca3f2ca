//! The terms for playing on from the analysis board or the editor.

use baghchal::Side;

use crate::context::Context;
use crate::games::{Seat, Seats};
use crate::navigation::Route;
use crate::screens::Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    As(Side),
    Against(Seat),
    Start,
}

#[derive(Clone, Copy)]
pub struct PlayOn {
    pub side: Side,
    pub opponent: Seat,
}

impl PlayOn {
    /// Suggests the player's side and level in a reviewed game, or else the side to move and the
    /// chosen level.
    pub(crate) fn suggested(screen: &Screen, context: &Context) -> Self {
        let seats = screen.game().map_or(Seats::BOTH_HERE, |game| game.seats);
        let mover = screen.continuation().map_or(Side::Goats, |game| game.position().turn());
        let level = seats.computer().map_or(context.saved.opponent(), |(_, level)| level);
        Self { side: seats.own_side().unwrap_or(mover), opponent: Seat::Computer(level) }
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        screen: &Screen,
        context: &mut Context,
    ) -> Option<Route> {
        match message {
            Message::As(side) => self.side = side,
            Message::Against(opponent) => self.opponent = opponent,
            Message::Start => {
                let seats = Seats::against(self.side, self.opponent);
                let mut game = context.new_match(screen.continuation()?, seats);
                game.received = !game.counts;
                return Some(Route::Play(context.keep(game).id));
            }
        }
        None
    }
}
