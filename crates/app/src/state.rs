//! All that the page shows.

use crate::board::BoardView;
use crate::context::Context;
use crate::dialogs::games::GameLists;
use crate::dialogs::import::Import;
use crate::dialogs::new_game::NewGame;
use crate::navigation::{Dialog, Question, Route, Snapshot};
use crate::notice::Notice;
use crate::screens::Screen;
use crate::storage::{Discoveries, EvictionGuard};

#[derive(Clone)]
pub struct State {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub question: Option<Question>,
    pub games: GameLists,
    pub import: Import,
    pub new_game: NewGame,
    /// Whether to say that the browser may clear the storage, and offer a backup.
    pub offers_backup: bool,
    pub context: Context,
    /// The screens that Back leads to before the home screen, the nearest last.
    pub(crate) behind: Vec<Snapshot>,
}

impl State {
    pub(crate) fn new(context: Context) -> Self {
        Self {
            screen: Screen::HOME,
            dialog: None,
            question: None,
            games: GameLists::default(),
            import: Import::default(),
            new_game: NewGame::suggested(&Screen::HOME, &context),
            offers_backup: false,
            context,
            behind: Vec::new(),
        }
    }

    pub fn board(&self) -> Option<BoardView> {
        self.screen.board(self.context.saved.settings())
    }

    pub(crate) fn ask(&mut self, question: Question) {
        if self.can_ask(question) {
            self.question = Some(question);
        }
    }

    fn can_ask(&self, question: Question) -> bool {
        match question {
            Question::Erase => true,
            Question::MakeRoom => self.dialog == Some(Dialog::Games),
            Question::Resign | Question::Draw | Question::GiveUpSeat => {
                self.screen.logic().can_ask(question)
            }
        }
    }

    /// Draws the consequences that any message may have.
    pub(crate) fn settle(&mut self) {
        self.context.is_under_dialog = self.dialog.is_some();
        self.screen.logic_mut().settle(&mut self.context);
        // A result is no time for a warning.
        if self.screen.play().is_some_and(|play| play.has_just_ended) {
            self.offers_backup = false;
        }
        // The game may have ended while the question stood.
        if self.question.is_some_and(|question| !self.can_ask(question)) {
            self.question = None;
        }
    }

    /// The player has answered the offer of a backup.
    pub(crate) fn settle_backup_offer(&mut self) {
        if self.offers_backup {
            self.offers_backup = false;
            EvictionGuard::note_warning(&mut self.context);
        }
    }

    /// Acts on what reading storage has brought.
    pub(crate) fn take_discoveries(&mut self, found: Discoveries) {
        self.context.saved.settle_scores();
        if found.is_erased {
            self.start_afresh();
        }
        self.catch_up(&found);
        if !found.set_aside.is_empty() {
            self.context.notify(Notice::KeptBoth);
        }
        if found.has_unreadable {
            self.context.tell_of_unreadable();
        }
    }

    /// Has the screen show its game or study as another tab or an import has left it.
    pub(crate) fn catch_up(&mut self, found: &Discoveries) {
        if !self.screen.logic_mut().catch_up(&found.set_aside, &mut self.context) {
            self.go(Route::Home);
            self.context.notify(Notice::DeletedElsewhere);
        }
    }

    /// Your games stays open if the player deletes what is on the screen under it.
    pub(crate) fn catch_up_under_games(&mut self) {
        if !self.screen.logic_mut().catch_up(&Default::default(), &mut self.context) {
            self.go(Route::Home);
            self.dialog = Some(Dialog::Games);
        }
    }

    /// Drops every screen's copy of what has been erased.
    pub(crate) fn start_afresh(&mut self) {
        *self = Self::new(self.context.clone());
        self.context.live_games.forget_unseen();
        self.go(Route::Home);
        self.context.notify(Notice::Erased);
    }
}
