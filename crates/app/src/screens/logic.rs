//! What the application may tell or ask whichever screen is open.

use std::collections::BTreeMap;

use baghchal_live::LiveId;

use super::view::ScreenView;
use crate::Shortcut;
use crate::board::{Input, Step};
use crate::context::Context;
use crate::engines::{Job, News, Ticket};
use crate::games::Terms;
use crate::live::LiveNews;
use crate::navigation::{Question, Route, Snapshot};
use crate::storage::Key;
use crate::storage::settings::Setting;

/// A screen implements only what concerns it.
pub(crate) trait ScreenLogic: ScreenView {
    /// What it takes to come back to this screen, by Back or after a reload.
    fn snapshot(&self) -> Snapshot;

    fn take_input(&mut self, _input: Input, _context: &mut Context) {}

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        if let Shortcut::Step(step) = shortcut {
            self.step(step, context);
        }
    }

    fn step(&mut self, _step: Step, _context: &mut Context) {}

    fn turn_board(&mut self, _context: &mut Context) {}

    /// Whether a question about the game on the board makes sense just now.
    fn can_ask(&self, _question: Question) -> bool {
        false
    }

    /// The player has answered such a question with yes.
    fn confirm(&mut self, _question: Question, _context: &mut Context) -> Option<Route> {
        None
    }

    /// The player is copying or sending something that the screen offers.
    fn hear_of_export(&self, _context: &mut Context) {}

    /// The player has changed a setting.
    fn hear_choice(&mut self, _setting: Setting, _context: &mut Context) {}

    /// The player has changed the terms of the next game.
    fn hear_terms(&mut self, _terms: Terms) {}

    /// What the workers should be doing.
    fn job(&self, _context: &Context) -> Option<Job> {
        None
    }

    fn hear(&mut self, _news: News, _context: &mut Context) {}

    /// A wait has ended, which may or may not be this screen's.
    fn wake(&mut self, _ticket: Ticket, _context: &mut Context) {}

    /// A file of puzzles or of the course has come, or has failed to.
    fn hear_of_files(&mut self, _context: &mut Context) {}

    /// The live game that is on the screen.
    fn live_game(&self) -> Option<LiveId> {
        None
    }

    fn hear_live(&mut self, news: LiveNews, context: &mut Context) -> Option<Route> {
        context.tell_of_live(news);
        None
    }

    /// The page is in view again.
    fn come_into_view(&mut self, context: &mut Context) {
        context.live_games.retry();
    }

    /// Shows its game or study as it is now saved, which may be under a key from `set_aside`.
    /// Returns whether that is still there.
    fn catch_up(&mut self, _set_aside: &BTreeMap<Key, Key>, _context: &mut Context) -> bool {
        true
    }

    /// Called after every message.
    fn settle(&mut self, _context: &mut Context) {}

    /// Another screen is about to open.
    fn leave(&mut self, _context: &mut Context) {}
}
