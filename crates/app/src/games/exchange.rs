//! Games as they come in and go out: links and records.

use baghchal::{Rung, Side};
use baghchal_live::Clock;
use baghchal_records::{Found, GameResult, Link, Player, Record, SharedGame};

use super::ending::Ending;
use super::matches::Match;
use super::seat::{Seat, Seats};

/// A game from outside. It has no id until it is kept.
pub struct Arrival(pub(crate) Match);

impl From<SharedGame> for Arrival {
    fn from(SharedGame { link, declared, you, rung, .. }: SharedGame) -> Self {
        let ending = declared.and_then(Ending::declared);
        let is_over = ending.is_some() || link.game.outcome().is_some();
        let seat = |side: Side, player: Player| match (player, you) {
            (Player::Computer(level), _) => Seat::Computer(rung.unwrap_or(level.into())),
            (Player::Human, Some(own)) if own != side => Seat::Away,
            // Nothing says that the receiver of a finished game played in it.
            (Player::Human, None) if is_over => Seat::Away,
            (Player::Human, _) => Seat::Here,
        };
        let seats = Seats { goats: seat(Side::Goats, link.goats), tigers: seat(Side::Tigers, link.tigers) };
        let mut game = Match::new(0, link.game, seats, ending);
        game.received = true;
        Self(game)
    }
}

impl From<&Found> for Arrival {
    fn from(found: &Found) -> Self {
        let Self(mut game) = SharedGame::from(found).into();
        // "human" and the levels stand for seats, and are not names.
        let name = |written: &Option<String>, seat: Seat| {
            written.clone().filter(|name| {
                !name.eq_ignore_ascii_case(&seat_name(seat)) && name.parse().ok().map(Seat::Computer) != Some(seat)
            })
        };
        game.goats_name = name(&found.record.goats, game.seats.goats);
        game.tigers_name = name(&found.record.tigers, game.seats.tigers);
        game.date.clone_from(&found.record.date);
        if let Some(Ending::Resigned(loser)) = game.ending().filter(|_| found.is_out_of_time) {
            game.end(Ending::OutOfTime(loser));
        }
        Self(game)
    }
}

impl Arrival {
    /// Whether this is `game` as it stands, so that keeping it would add nothing.
    pub(crate) fn repeats(&self, game: &Match) -> bool {
        let Self(new) = self;
        if !new.is_over() {
            return game.received && game.has_same_play(new);
        }
        let are_other_players = |side: Side| new.name(side).is_some() && new.name(side) != game.name(side);
        game.has_same_terms(new)
            && (game.played(), game.result(), game.seats.computer())
                == (new.played(), new.result(), new.seats.computer())
            && !are_other_players(Side::Goats)
            && !are_other_players(Side::Tigers)
    }

    /// Whether this is `game`, between the same two people, with the same or more moves.
    pub(crate) fn continues(&self, game: &Match) -> bool {
        let Self(new) = self;
        let is_same_side = match (game.seats.own_side(), new.seats.own_side()) {
            (Some(old), Some(new)) => old == new,
            _ => true,
        };
        game.is_kept()
            && !game.is_over()
            && game.seats.computer().is_none()
            && new.seats.computer().is_none()
            && is_same_side
            && game.has_same_terms(new)
            && new.played().starts_with(game.played())
    }

    /// `game` with the moves and the ending that have arrived.
    pub(crate) fn continued(&self, game: &Match) -> Match {
        let Self(new) = self;
        let mut game = game.clone();
        for &next in &new.played()[game.played().len()..] {
            _ = game.play(next);
        }
        if let Some(ending) = new.ending() {
            game.end(ending);
        }
        if !new.seats.is_watched() {
            game.seats = new.seats;
        }
        game
    }
}

impl Match {
    /// The link that opens this game. In a game by link, it gives the friend their side.
    pub fn link(&self) -> SharedGame {
        let (goats, tigers) = (player(self.seats.goats), player(self.seats.tigers));
        let mut shared = SharedGame::new(Link { game: self.game().clone(), goats, tigers });
        shared.declared = self.declared();
        shared.rung = self.seats.computer().map(|(_, rung)| rung);
        shared.you = self.friend_by_link();
        shared
    }

    /// `date` is used unless the game came with one.
    pub fn record(&self, date: Option<String>) -> Record {
        let name = |side: Side| self.name(side).map_or_else(|| seat_name(self.seats.of(side)), unlike_a_seat);
        Record {
            goats: Some(name(Side::Goats)),
            tigers: Some(name(Side::Tigers)),
            date: self.date.clone().or(date),
            declared: self.declared(),
            ..Record::new(self.game().clone())
        }
    }

    /// The record as text, with the clock, and with how the game ended if the moves do not show that.
    pub fn written(&self, date: Option<String>) -> String {
        let mut tags = String::new();
        if let Some(Clock { base_ms, increment_ms }) = self.clocks.map(|clocks| clocks.terms) {
            tags += &format!("[TimeControl \"{}+{}\"]\n", base_ms / 1000, increment_ms / 1000);
        }
        let termination = match self.ending() {
            Some(Ending::Resigned(_)) => Some("resignation"),
            Some(Ending::OutOfTime(_)) => Some("time forfeit"),
            Some(Ending::Agreed) => Some("agreement"),
            Some(Ending::OnBoard(_)) | None => None,
        };
        tags.extend(termination.map(|how| format!("[Termination \"{how}\"]\n")));
        tags + &self.record(date).to_string()
    }

    fn declared(&self) -> Option<GameResult> {
        self.ending().filter(|ending| !ending.is_on_board()).map(Ending::result)
    }
}

fn player(seat: Seat) -> Player {
    match seat {
        Seat::Here | Seat::Away => Player::Human,
        Seat::Computer(rung) => Player::Computer(rung.nearest_level()),
    }
}

fn seat_name(seat: Seat) -> String {
    if let Seat::Computer(rung) = seat { rung.to_string() } else { Player::Human.to_string() }
}

/// A person who is called Master must not be read back as the computer.
fn unlike_a_seat(name: &str) -> String {
    let is_like = name.trim().to_ascii_lowercase().parse::<Rung>().is_ok();
    if is_like { format!("“{name}”") } else { name.into() }
}
