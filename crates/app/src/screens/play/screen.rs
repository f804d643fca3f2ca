//! The play screen's answers to what any screen may be asked or told.

use std::collections::BTreeMap;
use std::rc::Rc;

use baghchal::Side;

use super::state::Play;
use crate::Shortcut;
use crate::board::{BoardView, Input, Objection, Refusal, Step};
use crate::context::Context;
use crate::effect::Focus;
use crate::engines::{Job, News, Ticket};
use crate::games::{Ending, GameId, Match, Terms};
use crate::navigation::{Question, Route, Snapshot};
use crate::screens::logic::ScreenLogic;
use crate::screens::view::ScreenView;
use crate::storage::settings::{Setting, Settings};
use crate::storage::{Item, Key};

impl Play {
    /// `blank` is the game itself, if the player had not moved and so it is not in storage.
    pub(crate) fn reopen(
        id: GameId,
        blank: Option<Box<Match>>,
        chosen_terms: Option<Terms>,
        context: &mut Context,
    ) -> Option<Self> {
        if context.saved.game(id).is_none() {
            context.saved.put(Item::Game(blank.filter(|blank| blank.is_sound())?));
        }
        let game = context.saved.game(id)?.clone();
        Some(Self { chosen_terms, ..Self::open(game, context) })
    }

    /// The finished game that another tab has found this copy to be.
    fn finished_twin(&self, context: &Context) -> Option<Rc<Match>> {
        let is_relative = |other: &&Rc<Match>| other.original() == self.game.original();
        let mut relatives = context.saved.games().filter(is_relative);
        relatives
            .find(|other| !self.game.is_over() && other.line().starts_with(self.game.line()))
            .cloned()
    }
}

impl ScreenView for Play {
    fn board(&self, settings: Settings) -> Option<BoardView> {
        Some(self.board_with_aids(settings))
    }

    fn near_side(&self) -> Side {
        let side = self.game.seats.own_side().unwrap_or(Side::Goats);
        if self.flipped { side.opponent() } else { side }
    }

    fn objection(&self) -> Option<Objection> {
        self.objection
    }

    fn play(&self) -> Option<&Play> {
        Some(self)
    }

    fn clock(&self, side: Side) -> Option<(u32, Option<u64>)> {
        // An archived round of a live game has the clock's terms, but not its times.
        if self.game.is_live {
            return None;
        }
        let since = if self.running == Some(side) { self.clock_since } else { None };
        Some((self.game.clocks?.remaining_ms(side), since))
    }
}

impl ScreenLogic for Play {
    fn snapshot(&self) -> Snapshot {
        let blank = if self.game.is_kept() { None } else { Some(Match::clone(&self.game).into()) };
        Snapshot::Play { game: self.game.id, blank, chosen_terms: self.chosen_terms }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        self.objection = None;
        match input {
            Input::Moved(chosen) if self.can_move() => {
                context.notice = None;
                if self.is_confirmed(chosen, context) {
                    self.make_move(chosen, context);
                }
            }
            Input::Moved(_) | Input::Refused(_) if self.shows_loss => {
                self.look_at(Step::Last, context)
            }
            Input::Moved(_) => self.refuse(Refusal::Locked, context),
            Input::Refused(refusal) => self.refuse(refusal, context),
            Input::Selected | Input::Tapped(_) | Input::Dragged(..) => {}
        }
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        self.objection = None;
        match shortcut {
            Shortcut::Undo => self.undo(context),
            Shortcut::Redo => self.redo(context),
            Shortcut::Hint => self.ask_for_hint(context),
            Shortcut::Step(step) => self.step(step, context),
        }
    }

    fn step(&mut self, step: Step, context: &mut Context) {
        self.look_at(step, context);
        context.focus(Focus::BoardInView);
    }

    fn turn_board(&mut self, context: &mut Context) {
        self.objection = None;
        self.flipped = !self.flipped;
        context.save_flipped(self.game.original(), self.flipped);
    }

    fn can_ask(&self, question: Question) -> bool {
        match question {
            Question::Draw => self.can_agree_draw(),
            Question::Resign => self.can_resign(),
            Question::GiveUpSeat | Question::Erase | Question::MakeRoom => false,
        }
    }

    fn confirm(&mut self, question: Question, context: &mut Context) -> Option<Route> {
        let ending = if question == Question::Draw {
            Ending::Agreed
        } else {
            Ending::Resigned(self.game.own_side())
        };
        // The flag may have fallen while its timer was held up.
        if !self.end_if_flagged(context) {
            self.end(ending, context);
        }
        None
    }

    fn hear_choice(&mut self, _: Setting, _: &mut Context) {
        self.pending = None;
    }

    fn hear_terms(&mut self, terms: Terms) {
        self.chosen_terms = Some(terms);
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.computers_job()
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        self.hear_computer(news, context);
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        if self.flag == Some(ticket) && !self.end_if_flagged(context) {
            // A timer may come a moment early.
            self.settle_clock(context);
        }
        if self.remark_wait == Some(ticket) {
            self.fall_silent();
        }
        if self.pause == Some(ticket) {
            self.pause = None;
            self.play_answer(context);
        }
    }

    fn catch_up(&mut self, set_aside: &BTreeMap<Key, Key>, context: &mut Context) -> bool {
        let id = match set_aside.get(&Key::Game(self.game.id)) {
            Some(&Key::Game(id)) => id,
            _ => self.game.id,
        };
        let saved = context.saved.game(id).cloned().or_else(|| self.finished_twin(context));
        let Some(saved) = saved else { return false };
        self.take_saved(saved, context);
        true
    }

    fn settle(&mut self, context: &mut Context) {
        self.note_aids(context);
        self.start_or_stop_clock(context);
    }

    /// Saves the time played, or forgets the game if it is blank.
    fn leave(&mut self, context: &mut Context) {
        let Some(saved) = context.saved.game(self.game.id) else { return };
        if !saved.is_kept() {
            context.saved.remove(Key::Game(self.game.id));
        // A link may just have gone on with the game, and this older copy must not replace that.
        } else if saved.has_same_play(&self.game) {
            self.settle_clock(context);
        }
    }
}
