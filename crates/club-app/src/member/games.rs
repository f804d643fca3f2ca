//! Takes a member to their games, and away from one that the organiser has ended.

use baghchal_app::navigation::{LiveChoice, Route};
use baghchal_app::screens::Screen;
use baghchal_app::{self as game, State, club};
use baghchal_live::Fixture;

use crate::place::Place;
use crate::posts::Membership;
use crate::state::Club;

impl Club {
    /// The member's next game of the round, if that is on phones.
    pub fn next_fixture(&self) -> Option<&Fixture> {
        self.membership()?.fixtures().iter().find(|fixture| !self.visit.ended.contains(fixture))
    }

    pub(super) fn play(&mut self, fixture: Fixture) {
        let Some(member) = self.membership() else { return };
        let choice = LiveChoice::Fixture(fixture.into(), member.name.clone());
        self.send(game::Message::Go(Route::Live(choice)));
    }

    pub(super) fn settle_games(&mut self, is_in_room: bool, game: &State) {
        // Until the relay's list is whole, the member's card may be an old one.
        if !self.room.is_online() {
            return;
        }
        self.note_endings(game);
        let progress = self.membership().and_then(|member| member.progress.as_ref());
        let round = progress.map(|progress| (progress.tournament, progress.round));
        let is_new_round = self.visit.round.is_some() && round != self.visit.round;
        self.visit.round = round.or(Some((0, 0)));

        let live = if let Screen::Live(live) = &game.screen { Some(live) } else { None };
        let shown = live.and_then(|live| live.fixture());
        let is_called_off = shown.is_some_and(|shown| self.is_called_off(shown));
        let next = self.next_fixture().cloned();
        if next.is_none() || next.as_ref() == shown {
            self.visit.opened.clone_from(&next);
        }
        // The second game of a pairing waits until the member has seen the result of the first.
        let is_unfinished =
            |shown: &Fixture| !shown.is_friendly && !self.visit.ended.contains(shown);
        let may_open = is_in_room || is_new_round || shown.is_some_and(is_unfinished);
        match next {
            Some(next) if may_open && self.visit.opened.as_ref() != Some(&next) => {
                self.visit.opened = Some(next.clone());
                self.play(next);
            }
            _ if is_called_off => self.send(game::Message::Leave),
            None if is_new_round && !is_in_room => self.call_to_wooden_board(),
            _ => self.forget_unplayed(shown, game),
        }
    }

    /// Only the room's own screen says which wooden board to go to.
    fn call_to_wooden_board(&mut self) {
        let has_to_play = self.membership().is_some_and(Membership::has_to_play);
        if has_to_play && let Some(seat) = self.seat() {
            self.go(&Place::Room(seat.token.clone()));
        }
    }

    fn note_endings(&mut self, game: &State) {
        for followed in &game.context.live_games.games {
            if let Some(fixture) = &followed.report.fixture
                && followed.is_over()
                && !self.visit.ended.contains(fixture)
            {
                self.visit.ended.push(fixture.clone());
            }
        }
    }

    /// Whether the organiser has given a game a result, or taken its pairing back, before its end.
    fn is_called_off(&self, fixture: &Fixture) -> bool {
        let is_due = self.membership().is_some_and(|member| member.fixtures().contains(fixture));
        !fixture.is_friendly && !is_due && !self.visit.ended.contains(fixture)
    }

    /// Two players may choose a wooden board after all, and their phones' games would pile up.
    fn forget_unplayed(&mut self, shown: Option<&Fixture>, game: &State) {
        for followed in &game.context.live_games.games {
            let report = &followed.report;
            let Some(fixture) = &report.fixture else { continue };
            let has_moves = report.rounds.iter().any(|round| !round.moves.is_empty());
            let is_wanted = Some(fixture) == shown || Some(fixture) == self.next_fixture();
            let is_saved = game.context.saved.live_game(report.id).is_some();
            if is_saved && !has_moves && !is_wanted && !followed.is_over() {
                self.ask(club::Message::ForgetLive(report.id));
            }
        }
    }
}
