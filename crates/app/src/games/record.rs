//! Games as records. A record that comes in never changes a stored game.

use baghchal::Side;
use baghchal_live::Clock;
use baghchal_records::{GameResult, Player, Record, SharedGame};

use super::ending::Ending;
use super::matches::Match;
use super::save::{Arrival, Received};
use super::seat::Seat;
use crate::context::Context;
use crate::notice::Notice;
use crate::storage::settings::SIDES;
use crate::time::Time;

impl Match {
    /// The moves, the players and the result, with the date only if the game came with one.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game().clone());
        record.goats.clone_from(&self.goats_name);
        record.tigers.clone_from(&self.tigers_name);
        record.goats_player = self.player_tag(Side::Goats);
        record.tigers_player = self.player_tag(Side::Tigers);
        record.date.clone_from(&self.date);
        record.declared = self.declared();
        record.end = self.ending().and_then(Ending::off_board);
        record
    }

    /// The record as text, with its date and its clock. `computer` is what the page calls the
    /// computer's level, and `now` gives the time zone.
    pub fn written(&self, computer: Option<&str>, now: Time) -> String {
        let mut record = self.record();
        record.date = Some(self.date_in_record(now));
        match self.seats.computer() {
            Some((Side::Goats, _)) => record.goats = computer.map(String::from),
            Some((Side::Tigers, _)) => record.tigers = computer.map(String::from),
            None => {}
        }
        let Some(Clock { base_ms, increment_ms }) = self.clocks.map(|clocks| clocks.terms) else {
            return record.to_string();
        };
        format!("[TimeControl \"{}+{}\"]\n{record}", base_ms / 1000, increment_ms / 1000)
    }

    /// The result of a game that ended off the board.
    pub(super) fn declared(&self) -> Option<GameResult> {
        self.ending().filter(|ending| !ending.is_on_board()).map(Ending::result)
    }

    /// Who plays a side, where the name alone would not say so rightly.
    fn player_tag(&self, side: Side) -> Option<Player> {
        let seat = self.seats.of(side);
        let needs_tag =
            matches!(seat, Seat::Computer(_)) || self.name(side).is_some_and(names_a_player);
        if needs_tag { Some(seat.player()) } else { None }
    }

    fn date_in_record(&self, now: Time) -> String {
        self.date.clone().unwrap_or_else(|| Time { ms: self.changed_at, ..now }.date())
    }

    /// The day on which it was played, as `2026.01.02`. A record's date may be any text.
    pub(crate) fn sortable_date(&self, now: Time) -> String {
        let given = self.date.as_deref().unwrap_or_default().replace(['-', '/'], ".");
        let year = given.split('.').next().unwrap_or_default();
        if year.len() == 4 && year.parse::<u16>().is_ok() {
            return given;
        }
        Time { ms: self.changed_at, ..now }.date()
    }

    fn from_record(record: &Record) -> Self {
        let mut game = Self::from_link(SharedGame::from(record));
        let name = |name: &Option<String>, tag: Option<Player>, seat: Seat| {
            let name = name.clone()?;
            let stands_for_person = tag.is_none() && name.eq_ignore_ascii_case("human");
            if stands_for_person || matches!(seat, Seat::Computer(_)) { None } else { Some(name) }
        };
        game.goats_name = name(&record.goats, record.goats_player, game.seats.goats);
        game.tigers_name = name(&record.tigers, record.tigers_player, game.seats.tigers);
        game.date.clone_from(&record.date);
        game
    }

    /// Whether `stored` came from this very record, or would be exported as it.
    fn is_record_of(&self, stored: &Self, now: Time) -> bool {
        let is_same_game = self.has_same_terms(stored)
            && self.played() == stored.played()
            && self.result() == stored.result()
            && self.ending().and_then(Ending::off_board)
                == stored.ending().and_then(Ending::off_board)
            && self.seats.computer() == stored.seats.computer();
        let has_same_name = |side: Side| self.name(side) == stored.name(side).map(str::trim);
        if !is_same_game || !SIDES.into_iter().all(has_same_name) {
            return false;
        }
        match &self.date {
            Some(date) => *date == stored.date_in_record(now),
            None => {
                stored.received
                    && stored.date.is_none()
                    && stored.link_id.is_none()
                    && stored.seats == self.seats
            }
        }
    }
}

impl Context {
    pub(crate) fn receive_record(&mut self, record: &Record) -> Received {
        let game = Match::from_record(record);
        let copies = self.saved.games().filter(|stored| game.is_record_of(stored, self.now));
        let Some(copy) = copies.max_by_key(|stored| stored.recency()).cloned() else {
            return Received { game: self.keep_as_new(game), arrival: Arrival::New };
        };
        self.notice_on_arrival.get_or_insert(Notice::GameWasHere);
        Received { game: copy, arrival: Arrival::Known }
    }
}

/// Whether a record would take this name for "human" or for a level.
fn names_a_player(name: &str) -> bool {
    let name = name.trim().to_ascii_lowercase();
    name == "human" || name.parse::<baghchal::Level>().is_ok()
}
