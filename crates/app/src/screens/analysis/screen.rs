//! The analysis board's answers to what any screen may be asked or told.

use std::collections::BTreeMap;

use baghchal::{Game, Side};
use baghchal_records::SharedGame;

use super::state::{Analysis, Mode};
use crate::Shortcut;
use crate::board::{BoardView, Input, Objection, Step};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::{Job, News, Ticket};
use crate::games::Match;
use crate::learning::PuzzleLink;
use crate::navigation::Snapshot;
use crate::screens::logic::ScreenLogic;
use crate::screens::view::{ScreenView, link_to_position};
use crate::storage::Key;
use crate::storage::settings::Settings;

impl ScreenView for Analysis {
    fn board(&self, settings: Settings) -> Option<BoardView> {
        Some(self.marked_board(settings.values))
    }

    fn near_side(&self) -> Side {
        let side = self.own_side().unwrap_or(Side::Goats);
        if self.flipped { side.opponent() } else { side }
    }

    fn objection(&self) -> Option<Objection> {
        self.playback.objection
    }

    fn game(&self) -> Option<&Match> {
        self.reviewed.as_deref()
    }

    fn position_link(&self) -> Option<SharedGame> {
        let mut link = link_to_position(&self.game, self.index);
        link.analysis = true;
        Some(link)
    }

    fn puzzle_link(&self) -> Option<PuzzleLink> {
        if let Some(link) = self.values().and_then(PuzzleLink::of_analysis) {
            return Some(link);
        }
        let position = self.game.position();
        let Some(mistake) = self.mistake() else { return PuzzleLink::of_win_in_one(position) };
        let right = [&[mistake.better], &mistake.keeping[..]].concat();
        PuzzleLink::with_answer(position, &right)
    }

    /// It has the better move that was found. Where a draw rule has ended it, it starts afresh at
    /// that position.
    fn continuation(&self) -> Option<Game> {
        let mut game = self.game.clone();
        if let Mode::Found(better) | Mode::Revealed(better) = self.mode {
            game.play(better).ok()?;
        }
        if game.outcome().is_some() {
            game = Game::new(game.position(), game.repetition());
        }
        if game.outcome().is_some() { None } else { Some(game) }
    }
}

impl ScreenLogic for Analysis {
    fn snapshot(&self) -> Snapshot {
        let is_stored = self.is_kept || self.reviewed.is_some();
        Snapshot::Analysis {
            id: self.study.id,
            moves: self.game.moves().to_vec(),
            // After a reload, the position of a mistake would show its answer.
            is_summary: self.mode != Mode::Browsing,
            blank: if is_stored { None } else { Some(self.study.clone()) },
        }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(chosen) = self.playback.accept(input, self.can_move(), context) else { return };
        if self.is_practising() {
            self.judge_try(chosen, context);
        } else {
            self.play_moves(&[chosen], context);
            context.focus(Focus::BoardInView);
        }
    }

    /// No move is ever lost here, so undo and redo only step.
    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        match shortcut {
            Shortcut::Undo => self.step(Step::Previous, context),
            Shortcut::Redo => self.step(Step::Next, context),
            Shortcut::Step(step) => self.step(step, context),
            Shortcut::Hint => {}
        }
    }

    fn step(&mut self, step: Step, context: &mut Context) {
        self.show(step.from(self.index, self.line.len() - 1));
        if self.unsolved == Some(self.index) && self.mistake().is_some() {
            self.mode = Mode::Trying(None);
        }
        context.announce(Announcement::Status);
        context.focus(Focus::BoardInView);
    }

    fn turn_board(&mut self, context: &mut Context) {
        self.flipped = !self.flipped;
        context.save_flipped(self.board_id(), self.flipped);
    }

    fn job(&self, context: &Context) -> Option<Job> {
        self.next_job(context.download.is_some())
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        self.hear_worker(news, context);
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        self.playback.wake(ticket, context);
    }

    fn catch_up(&mut self, set_aside: &BTreeMap<Key, Key>, context: &mut Context) -> bool {
        let id = match set_aside.get(&Key::Study(self.study.id)) {
            Some(&Key::Study(id)) => id,
            _ => self.study.id,
        };
        let Some(saved) = context.saved.study(id) else { return !self.is_kept };
        self.take_saved(saved);
        true
    }
}
