//! What the player can do in a game, and what every change to the game brings with it.

use std::rc::Rc;

use baghchal::{Level, Move};

use super::message::Message;
use super::state::{Hint, Play};
use crate::board::{Input, Refusal};
use crate::context::Context;
use crate::effect::{Announcement, Cue};
use crate::engines::Trouble;
use crate::games::{Ending, Match, PlayerResult, Seat, Seats};
use crate::objection::Objection;
use crate::route::Route;
use crate::saved::{Item, Key};
use crate::step::Step;

/// The computer's move is held this long, so that the player sees their own move land.
const OWN_TAB_PAUSE_MS: u32 = 650;
/// The tab in which the player moved is thinking too. This gives it time to answer first.
const OTHER_TAB_PAUSE_MS: u32 = 2500;

impl Play {
    pub(crate) fn open(game: Rc<Match>, context: &mut Context) -> Self {
        let mut play = Self {
            game,
            viewing: None,
            flipped: false,
            objection: None,
            hint: None,
            pending: None,
            shows_loss: false,
            is_just_rated: false,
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
        };
        play.begin_turn(OWN_TAB_PAUSE_MS, context);
        context.announce(Announcement::Status);
        play
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        self.objection = None;
        let seats = self.game.seats;
        // Whoever asks for a rematch of somebody else's game means to play it.
        let own_seats = if seats.is_watched() { seats.replacing(Seat::Away, Seat::Here) } else { seats };
        match message {
            Message::Undo => self.undo(context),
            Message::Redo => self.redo(context),
            Message::AskForHint => self.ask_for_hint(context),
            Message::ShowLoss if self.loss().is_some() => {
                self.step(Step::To(self.game.played().len() - 2), context);
                self.shows_loss = true;
            }
            Message::TurnBoard => self.flipped = !self.flipped,
            Message::SetName(side, name) if seats.of(side) == Seat::Here => {
                let mut game = Match::clone(&self.game);
                game.set_name(side, &name);
                self.save_counts(game, context);
                if seats.own_side().is_some() {
                    context.saved.put(Item::Name(name));
                }
            }
            Message::Rematch | Message::SwapSides => {
                let swaps = message == Message::SwapSides || (seats == Seats::BOTH_HERE && self.game.is_over());
                return Some(Route::Play(context.start_again(&self.game, own_seats, swaps)));
            }
            Message::NextLevel => {
                let (level, side) = (self.next_level()?, own_seats.own_side()?);
                let is_suggested = level == context.saved.next_rung();
                context.choose_level(level.level().filter(|_| !is_suggested));
                let seats = Seats::against(side, Seat::Computer(level));
                return Some(Route::Play(context.start_again(&self.game, seats, false)));
            }
            Message::RetryComputer if self.trouble.is_some() => {
                self.trouble = None;
                self.turn = context.new_ticket();
            }
            Message::UseHard if !self.game.is_over() => {
                let [master, hard] = [Level::Master, Level::Hard].map(|level| Seat::Computer(level.into()));
                self.reseat(seats.replacing(master, hard), context);
            }
            Message::SetFriend(friend) if !self.game.is_over() && seats.computer().is_none() => {
                self.reseat(
                    friend.map_or(Seats::BOTH_HERE, |side| Seats::against(side.opponent(), Seat::Away)),
                    context,
                );
            }
            Message::ShowLoss
            | Message::RetryComputer
            | Message::UseHard
            | Message::SetFriend(_)
            | Message::SetName(..) => {}
        }
        None
    }

    pub(crate) fn step(&mut self, step: Step, context: &mut Context) {
        let moves = self.game.game().moves().len();
        self.objection = None;
        self.pending = None;
        self.shows_loss = false;
        self.viewing = Some(step.from(self.shown(), moves)).filter(|&index| index < moves);
        context.announce(Announcement::Status);
    }

    pub(crate) fn take_input(&mut self, input: Input, context: &mut Context) {
        self.objection = None;
        match input {
            Input::Moved(chosen) if self.can_move() => {
                context.notice = None;
                if context.saved.settings().confirm && self.pending.replace(chosen) != Some(chosen) {
                    context.announce(Announcement::Status);
                } else {
                    self.play(chosen, context);
                }
            }
            Input::Moved(_) | Input::Refused(_) if self.shows_loss => self.step(Step::Last, context),
            Input::Moved(_) => self.refuse(Refusal::Locked, context),
            Input::Refused(refusal) => self.refuse(refusal, context),
            Input::Selected | Input::Tapped(_) | Input::Dragged(..) => {}
        }
    }

    pub(crate) fn resign(&mut self, context: &mut Context) {
        if self.can_resign() {
            self.end(Ending::Resigned(self.game.own_side()), context);
        }
    }

    pub(crate) fn agree_to_draw(&mut self, context: &mut Context) {
        if self.can_offer_draw() {
            self.end(Ending::Agreed, context);
        }
    }

    /// Returns whether a clock had run out.
    pub(super) fn end_if_flagged(&mut self, context: &mut Context) -> bool {
        let flagged = self.flagged(&self.copy_with_time(context));
        flagged.map(|side| self.end(Ending::OutOfTime(side), context)).is_some()
    }

    fn end(&mut self, ending: Ending, context: &mut Context) {
        let mut game = self.copy_with_time(context);
        game.end(ending);
        self.change_to(game, context);
    }

    /// Shows a live game's round as it now stands.
    pub(crate) fn take_round(&mut self, game: Rc<Match>, context: &mut Context) {
        let earlier = std::mem::replace(&mut self.game, game.clone());
        if earlier.id == game.id && earlier.has_same_play(&game) {
            return;
        }
        if earlier.id == game.id && game.played().len() > earlier.played().len() {
            present_last_move(&game, context);
        } else if earlier.id == game.id && game.played().len() < earlier.played().len() {
            context.announce(Announcement::TakenBack);
        }
        self.viewing = None;
        self.show_change(context);
    }

    /// Catches up with the saved game, which another tab or an import may have changed.
    pub(crate) fn follow(&mut self, saved: Rc<Match>, context: &mut Context) {
        let earlier = std::mem::replace(&mut self.game, saved);
        if !earlier.has_same_play(&self.game) {
            self.viewing = None;
            self.has_just_ended = false;
            self.is_just_rated = false;
            self.begin_turn(OTHER_TAB_PAUSE_MS, context);
            context.announce(Announcement::Status);
        } else if earlier.elapsed_ms != self.game.elapsed_ms {
            self.restart_clock(context);
        }
    }

    pub(super) fn play(&mut self, chosen: Move, context: &mut Context) {
        if self.end_if_flagged(context) {
            return;
        }
        let mut game = self.copy_with_time(context);
        if game.play(chosen).is_err() {
            return self.refuse(Refusal::Move(chosen), context);
        }
        if let Some((side, clocks)) = self.running.zip(game.clocks.as_mut()) {
            clocks.add_increment(side);
        }
        present_last_move(&game, context);
        self.change_to(game, context);
    }

    fn refuse(&mut self, refusal: Refusal, context: &mut Context) {
        let objection = match self.game.to_move() {
            _ if self.viewing.is_some() => Objection::LookingBack,
            None => Objection::Illegal(baghchal::IllegalMove::GameOver),
            Some(Seat::Away) if !self.game.is_live => Objection::FriendsTurn,
            Some(_) => Objection::to(refusal, self.game.game()),
        };
        self.objection = Some(objection);
        context.present_objection(objection);
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(target) = self.game.undo_target() else { return };
        let mut game = self.copy_with_time(context);
        // A win or a draw stays in the archive with its score, and play goes on in a copy.
        if game.score().is_some_and(|score| score.result != PlayerResult::Loss) {
            game = game.copied_as(context.new_id());
        }
        game.go_to(target);
        game.undos = game.undos.saturating_add(1);
        self.viewing = None;
        context.announce(Announcement::TakenBack);
        self.change_to(game, context);
    }

    fn redo(&mut self, context: &mut Context) {
        let Some(target) = self.game.redo_target() else { return };
        let mut game = self.copy_with_time(context);
        game.go_to(target);
        self.viewing = None;
        context.announce(Announcement::Redone);
        self.change_to(game, context);
    }

    fn reseat(&mut self, seats: Seats, context: &mut Context) {
        let mut game = self.copy_with_time(context);
        game.seats = seats;
        // A friend by link cannot be timed.
        game.clocks.take_if(|_| seats.friend().is_some());
        self.change_to(game, context);
    }

    fn ask_for_hint(&mut self, context: &mut Context) {
        if self.can_move() {
            // Asking twice neither counts twice nor swaps one good move for another.
            if matches!(self.hint, None | Some(Hint::Failed)) {
                self.hint = Some(Hint::Thinking(context.new_ticket()));
            }
            context.announce(Announcement::Hint);
        }
    }

    fn change_to(&mut self, mut game: Match, context: &mut Context) {
        if game.is_over() {
            rejoin_twin(&mut game, context);
        }
        self.is_just_rated = game.is_over() && context.record_game(&game);
        self.game = context.keep(game);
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

    /// Drops all that belonged to the position before, and sets the computer going if it is to move.
    fn begin_turn(&mut self, pause_ms: u32, context: &mut Context) {
        self.objection = None;
        self.hint = None;
        self.pending = None;
        self.shows_loss = false;
        // A move gives a failed computer another try, but it must not undo the player's own choice.
        let is_master = self.game.seats.has_master();
        self.trouble =
            self.trouble.filter(|&trouble| trouble == Trouble::Cancelled && is_master && !self.game.is_over());
        self.answer = None;
        self.look_for_turn(context);
        self.turn = context.new_ticket();
        self.pause = matches!(self.game.to_move(), Some(Seat::Computer(_))).then(|| context.wait(pause_ms));
        self.restart_clock(context);
    }
}

fn present_last_move(game: &Match, context: &mut Context) {
    let (&[.., before, after], &[.., played]) = (game.game().positions(), game.played()) else { return };
    context.present_move(before, played);
    if before.goats_in_hand() > 0 && after.goats_in_hand() == 0 && !game.is_over() {
        context.sound(Cue::PhaseTwo);
        context.announce(Announcement::MovementBegins);
    }
}

/// A copy that ends just as the game that it came from is that game again, and is not archived twice.
fn rejoin_twin(game: &mut Match, context: &mut Context) {
    let is_twin =
        |other: &Match| other.id != game.id && other.original() == game.original() && other.has_same_play(game);
    let twin = context.saved.games().find(|other| is_twin(other)).cloned();
    if let Some(twin) = twin {
        context.saved.remove(Key::Game(game.id));
        game.id = twin.id;
        game.copy_of = twin.copy_of;
    }
}
