//! What the player can do in a game, and what every change to the game brings with it.

use std::mem;
use std::rc::Rc;

use baghchal::{IllegalMove, Level, Move, Side};

use super::draws::DrawOffer;
use super::message::Message;
use super::state::{Hint, Play};
use crate::board::{Objection, Refusal, Step};
use crate::context::Context;
use crate::effect::{Announcement, Cue};
use crate::engines::Trouble;
use crate::games::{Ending, Match, PlayerResult, Seat, Seats};
use crate::navigation::Route;
use crate::notice::Notice;
use crate::storage::{Item, Key};

/// The computer's move is held this long, so that the player sees their own move land.
const OWN_TAB_PAUSE_MS: u32 = 650;
/// The tab in which the player moved is thinking too. This gives it time to answer first.
const OTHER_TAB_PAUSE_MS: u32 = 2500;

impl Play {
    pub(crate) fn open(game: Rc<Match>, context: &mut Context) -> Self {
        let mut play = Self {
            flipped: context.saved.is_flipped(game.original()),
            may_download: !(context.saves_data && game.received),
            game,
            viewing: None,
            objection: None,
            hint: None,
            pending: None,
            shows_loss: false,
            is_just_rated: false,
            has_just_climbed: false,
            explains_ring: false,
            draw_offer: None,
            has_offered_draw: false,
            occasion: None,
            remark_wait: None,
            trouble: None,
            has_just_ended: false,
            turned_on: None,
            wants_review: false,
            clock_since: None,
            running: None,
            flag: None,
            turn: 0,
            pause: None,
            answer: None,
            chosen_terms: None,
        };
        play.begin_turn(OWN_TAB_PAUSE_MS, context);
        play.greet(context);
        context.announce(Announcement::Status);
        play
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        self.objection = None;
        match message {
            Message::Undo => self.undo(context),
            Message::Redo => self.redo(context),
            Message::AskForHint => self.ask_for_hint(context),
            Message::ShowLoss => self.show_loss(context),
            Message::SetName(side, name) => self.set_name(side, name, context),
            Message::Rematch => return Some(self.rematch(context)),
            Message::NextOpponent => return self.play_next_opponent(context),
            Message::OfferDraw => self.offer_draw(context),
            Message::DeclineDraw => self.decline_draw(),
            Message::RetryComputer => self.retry_computer(context),
            Message::UseHard => {
                let seats = self
                    .game
                    .seats
                    .replacing(Seat::Computer(Level::Master), Seat::Computer(Level::Hard));
                self.reseat(seats, context);
            }
            Message::SetFriend(friend) => self.set_friend(friend, context),
        }
        None
    }

    /// Shows an earlier position, or the present one again.
    pub(super) fn look_at(&mut self, step: Step, context: &mut Context) {
        let moves = self.game.played().len();
        self.objection = None;
        self.pending = None;
        self.shows_loss = false;
        let index = step.from(self.shown(), moves);
        self.viewing = if index < moves { Some(index) } else { None };
        context.announce(Announcement::Status);
    }

    /// Shows a live game's round as it now stands.
    pub(crate) fn take_round(&mut self, game: Rc<Match>, context: &mut Context) {
        let earlier = mem::replace(&mut self.game, game.clone());
        if earlier.id == game.id {
            if earlier.has_same_play(&game) {
                return;
            }
            if game.played().len() > earlier.played().len() {
                present_last_move(&game, context);
            } else if game.played().len() < earlier.played().len() {
                context.announce(Announcement::TakenBack);
            }
        }
        self.viewing = None;
        self.show_change(context);
    }

    /// Shows the game as another tab or an import has left it.
    pub(super) fn take_saved(&mut self, saved: Rc<Match>, context: &mut Context) {
        let earlier = mem::replace(&mut self.game, saved);
        if !earlier.has_same_play(&self.game) {
            self.viewing = None;
            self.has_just_ended = false;
            self.is_just_rated = false;
            self.has_just_climbed = false;
            self.fall_silent();
            self.begin_turn(OTHER_TAB_PAUSE_MS, context);
            context.announce(Announcement::Status);
        } else if earlier.elapsed_ms != self.game.elapsed_ms {
            self.restart_clock(context);
        }
    }

    pub(super) fn make_move(&mut self, chosen: Move, context: &mut Context) {
        if self.end_if_flagged(context) {
            return;
        }
        let mut game = self.copy_with_time(context);
        if game.play(chosen).is_err() {
            return self.refuse(Refusal::Move(chosen), context);
        }
        present_last_move(&game, context);
        self.change_to(game, context);
        self.react(context);
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, context: &mut Context) {
        let objection = match self.game.to_move() {
            _ if self.viewing.is_some() => Objection::LookingBack,
            None => Objection::Illegal(IllegalMove::GameOver),
            Some(Seat::Away) if !self.game.is_live => Objection::FriendsTurn,
            Some(_) => Objection::to(refusal, self.game.game()),
        };
        self.objection = Some(objection);
        context.present_objection(objection);
    }

    pub(super) fn end(&mut self, ending: Ending, context: &mut Context) {
        let mut game = self.copy_with_time(context);
        game.end(ending);
        self.change_to(game, context);
        self.react(context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let Some(target) = self.game.undo_target() else { return };
        let mut game = self.copy_with_time(context);
        if game.is_over() {
            game = game.copied_as(context.new_id());
            // The friend's side of the game has ended too, so for them the copy is a new game.
            game.link_id = game.friend_by_link().map(|_| context.new_link_id());
            context.notify(Notice::GoesOnInCopy);
        }
        game.go_to(target);
        game.undos = game.undos.saturating_add(1);
        self.viewing = None;
        self.fall_silent();
        context.announce(Announcement::TakenBack);
        self.change_to(game, context);
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let Some(target) = self.game.redo_target() else { return };
        let mut game = self.copy_with_time(context);
        game.go_to(target);
        self.viewing = None;
        context.notice.take_if(|notice| *notice == Notice::GoesOnInCopy);
        context.announce(Announcement::Redone);
        self.change_to(game, context);
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        if !self.can_move() {
            return;
        }
        self.draw_offer.take_if(|offer| *offer != DrawOffer::FromComputer);
        // Asking twice neither counts twice nor swaps one good move for another.
        if matches!(self.hint, None | Some(Hint::Failed)) {
            self.hint = Some(Hint::Thinking(context.new_ticket()));
        }
        context.announce(Announcement::Hint);
    }

    fn set_name(&mut self, side: Side, name: String, context: &mut Context) {
        if self.game.seats.of(side) != Seat::Here {
            return;
        }
        let mut game = Match::clone(&self.game);
        game.set_name(side, &name);
        self.save_counts(game, context);
        if self.game.seats.own_side().is_some() {
            context.saved.put(Item::Name(name));
        }
    }

    fn set_friend(&mut self, friend: Option<Side>, context: &mut Context) {
        if self.game.seats.computer().is_some() {
            return;
        }
        let seats = match friend {
            Some(side) => Seats::against(side.opponent(), Seat::Away),
            None => Seats::BOTH_HERE,
        };
        self.reseat(seats, context);
    }

    fn reseat(&mut self, seats: Seats, context: &mut Context) {
        if self.game.is_over() || seats == self.game.seats {
            return;
        }
        let mut game = self.copy_with_time(context);
        // The links that have been sent must still lead here, whoever plays now.
        game.link_id = game.id_in_links();
        game.seats = seats;
        if seats.friend().is_some() {
            // A friend by link cannot be timed.
            game.clocks = None;
            game.link_id.get_or_insert_with(|| context.new_link_id());
        }
        self.change_to(game, context);
    }

    fn change_to(&mut self, mut game: Match, context: &mut Context) {
        self.settle_increments(&mut game);
        let rung = context.saved.next_rung();
        // A copy that ends as another did is that game again, and so is a second copy of one game.
        let is_new = game.id != self.game.id;
        let twin = if game.is_over() || is_new { context.twin_of(&game) } else { None };
        if let Some(twin) = twin {
            context.saved.remove(Key::Game(game.id));
            self.is_just_rated = false;
            self.game = twin;
        } else {
            self.is_just_rated = game.is_over() && context.record_game(&game);
            self.game = context.keep(game);
        }
        self.has_just_climbed = context.saved.next_rung() > rung;
        if self.has_just_climbed {
            context.choose_level(context.saved.next_rung());
        }
        self.show_change(context);
    }

    fn show_change(&mut self, context: &mut Context) {
        self.has_just_ended = self.game.is_over();
        if let Some(ending) = self.game.ending() {
            self.viewing = None;
            context.sound(match (self.game.player_result(), ending.winner()) {
                (_, None) => Cue::Draw,
                (Some(PlayerResult::Loss), _) => Cue::Loss,
                _ => Cue::Win,
            });
        }
        self.begin_turn(OWN_TAB_PAUSE_MS, context);
        context.announce(Announcement::Status);
    }

    /// Drops all that belonged to the position before, and sets the computer going if it is to
    /// move.
    fn begin_turn(&mut self, pause_ms: u32, context: &mut Context) {
        self.objection = None;
        self.hint = None;
        self.pending = None;
        self.shows_loss = false;
        self.draw_offer = None;
        self.explain_ring_once(context);
        // A move gives a failed computer another try, but only the player starts a download again.
        let needs_master = self.game.seats.has_master() && !self.game.is_over();
        if !needs_master || self.trouble != Some(Trouble::NeedsDownload) {
            self.trouble = None;
        }
        self.answer = None;
        self.look_for_turn(context);
        self.turn = context.new_ticket();
        self.pause = None;
        if let Some(Seat::Computer(_)) = self.game.to_move() {
            self.pause = Some(context.wait(pause_ms));
        }
        self.restart_clock(context);
    }
}

fn present_last_move(game: &Match, context: &mut Context) {
    let &[.., before, after] = game.game().positions() else { return };
    let Some(&played) = game.played().last() else { return };
    context.present_move(before, played);
    if before.goats_in_hand() > 0 && after.goats_in_hand() == 0 && !game.is_over() {
        context.sound(Cue::PhaseTwo);
        context.announce(Announcement::MovementBegins);
    }
}
