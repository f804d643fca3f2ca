//! The live screen's answers to what any screen may be asked or told.

use baghchal::Side;
use baghchal_live::{Act, LiveId};

use super::state::Live;
use crate::board::{BoardView, Input, Objection, Refusal, Step};
use crate::context::Context;
use crate::engines::{Job, News, Ticket};
use crate::games::Seat;
use crate::live::{LiveGame, LiveNews};
use crate::navigation::{LiveChoice, Question, Route, Snapshot};
use crate::notice::Notice;
use crate::screens::logic::ScreenLogic;
use crate::screens::play::Play;
use crate::screens::view::ScreenView;
use crate::storage::settings::{Setting, Settings};

impl ScreenView for Live {
    fn board(&self, _: Settings) -> Option<BoardView> {
        let mut board = self.play.as_ref()?.bare_board();
        if !self.report()?.can_move {
            board.moves.clear();
        }
        Some(board)
    }

    fn near_side(&self) -> Side {
        self.play.as_ref().map_or(Side::Goats, Play::near_side)
    }

    fn objection(&self) -> Option<Objection> {
        self.play.as_ref()?.objection
    }

    fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    fn clock(&self, side: Side) -> Option<(u32, Option<u64>)> {
        if self.game()?.clocks.is_none() || self.is_from_archive() {
            return None;
        }
        let followed = self.followed.as_ref()?;
        let player = followed.player(side);
        let since = if player.is_running { Some(followed.heard_at) } else { None };
        Some((player.remaining_ms, since))
    }

    fn presence(&self, side: Side) -> Option<bool> {
        if self.game()?.seats.of(side) != Seat::Away || self.is_from_archive() {
            return None;
        }
        Some(self.followed.as_ref()?.player(side).is_present)
    }
}

impl ScreenLogic for Live {
    /// The link leads back to a game that is not saved: because storage is full, or because its end
    /// is confirmed.
    fn snapshot(&self) -> Snapshot {
        let reported = self
            .report()
            .into_iter()
            .flat_map(|report| [&report.seat_link, &report.invitation.link]);
        let opened = if let LiveChoice::Link(link) = &self.choice { Some(link) } else { None };
        let link = reported.chain(opened).find(|link| !link.is_empty());
        Snapshot::Live { id: self.id, link: link.cloned() }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        let can_move = self.report().is_some_and(|report| report.can_move);
        let Some(play) = &mut self.play else { return };
        match input {
            Input::Moved(chosen) if can_move && play.can_move() => {
                play.objection = None;
                if play.is_confirmed(chosen, context) {
                    self.finish_name(context);
                    self.act(Act::Play(chosen), context);
                }
            }
            Input::Moved(_) => play.take_input(Input::Refused(Refusal::Locked), context),
            other => play.take_input(other, context),
        }
    }

    fn step(&mut self, step: Step, context: &mut Context) {
        if let Some(play) = &mut self.play {
            play.step(step, context);
        }
    }

    fn turn_board(&mut self, context: &mut Context) {
        if let Some(play) = &mut self.play {
            play.turn_board(context);
        }
    }

    fn can_ask(&self, question: Question) -> bool {
        let is_playing =
            self.game().is_some_and(|game| !game.is_over() && !game.seats.is_watched());
        match question {
            Question::Resign => is_playing,
            Question::GiveUpSeat => {
                self.has_seat() && self.followed.as_ref().is_some_and(LiveGame::can_be_removed)
            }
            Question::Draw | Question::Erase | Question::MakeRoom => false,
        }
    }

    fn confirm(&mut self, question: Question, context: &mut Context) -> Option<Route> {
        if question == Question::GiveUpSeat {
            return self.remove(context);
        }
        self.act(Act::Resign, context);
        None
    }

    fn hear_of_export(&self, context: &mut Context) {
        self.note_sent(context);
    }

    fn hear_choice(&mut self, setting: Setting, context: &mut Context) {
        if let Some(play) = &mut self.play {
            play.hear_choice(setting, context);
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        self.play.as_ref()?.job(context)
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        if let Some(play) = &mut self.play {
            play.hear(news, context);
        }
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        if self.typing == Some(ticket) {
            self.send_name(context);
        }
    }

    fn live_game(&self) -> Option<LiveId> {
        self.id
    }

    fn hear_live(&mut self, news: LiveNews, context: &mut Context) -> Option<Route> {
        let notice = match news {
            LiveNews::Report { id, is_opening, .. }
                if self.id == Some(id) || (is_opening && self.id.is_none()) =>
            {
                return self.take_report(id, context);
            }
            LiveNews::Unreadable(id) if self.id == Some(id) => {
                Notice::Unreadable(context.saved.unreadable().len())
            }
            LiveNews::Problem(problem) if self.id.is_none() => Notice::Live(problem),
            _ => {
                context.tell_of_live(news);
                return None;
            }
        };
        context.notice_on_arrival = Some(notice);
        Some(Route::Home)
    }

    /// This screen has a button to fetch the module again, since it must repeat its request too.
    fn come_into_view(&mut self, _: &mut Context) {}

    fn leave(&mut self, context: &mut Context) {
        self.send_name(context);
    }
}
