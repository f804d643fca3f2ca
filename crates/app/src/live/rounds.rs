//! A live game's rounds, as games like any other.

use std::rc::Rc;

use baghchal::Side;
use baghchal_live::{self as live, LiveId, Report, Role};

use crate::games::{Clocks, Ending, GameId, ID_LIMIT, Match, Seat, Seats, Series};

/// Every tab comes to the same id, and so archives the round once.
pub(super) fn round_id(game: LiveId, index: u64) -> GameId {
    game.wrapping_add(index) % ID_LIMIT
}

pub(super) fn rounds(report: &Report, now: u64) -> Vec<Rc<Match>> {
    let mut games: Vec<Rc<Match>> = Vec::new();
    let mut earlier_side = None;
    for (index, round) in (0..).zip(&report.rounds) {
        let seats = match report.role {
            Role::Watcher => Seats { goats: Seat::Away, tigers: Seat::Away },
            _ => Seats::against(round.near_side, Seat::Away),
        };
        let ending = match round.ending {
            None | Some(live::Ending::OnBoard | live::Ending::Aborted) => None,
            Some(live::Ending::Abandoned(side)) => Some(Ending::Abandoned(side)),
            Some(live::Ending::Resigned(side)) => Some(Ending::Resigned(side)),
            Some(live::Ending::OutOfTime(side)) => Some(Ending::OutOfTime(side)),
            Some(live::Ending::Agreed) => Some(Ending::Agreed),
        };
        let id = round_id(report.id, index);
        let mut game = Match::new(id, round.game(report.terms), seats, ending);
        game.is_live = true;
        game.received = true;
        game.clocks = report.terms.clock.map(Clocks::new);
        game.changed_at = now;
        game.series = games.last().and_then(|earlier| earlier.series_so_far());
        if earlier_side.replace(round.near_side) != Some(round.near_side) {
            game.series = game.series.map(Series::swapped);
        }
        for side in [Side::Goats, Side::Tigers] {
            game.set_name(
                side,
                if side == round.near_side { &report.near.name } else { &report.far.name },
            );
        }
        games.push(game.into());
    }
    games
}
