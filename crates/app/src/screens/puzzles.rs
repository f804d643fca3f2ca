//! The puzzles' screen: which puzzle comes next, and what a try at it counts for.

use std::rc::Rc;

use baghchal::Side;

use super::logic::ScreenLogic;
use super::solving::{self, Feedback, Solving};
use super::view::ScreenView;
use crate::Shortcut;
use crate::board::{BoardView, Input, Objection};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::{Job, News, Ticket};
use crate::learning::{Fetched, Flashcard, Mistake, Puzzle, PuzzleLink, Theme, Try, daily_token};
use crate::navigation::{PuzzleChoice, Route, Snapshot};
use crate::notice::Notice;
use crate::storage::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Next,
    OfTheDay,
    /// Keeps to one theme from now on, or to none.
    Choose(Option<Theme>),
    /// Opens the position on the analysis board, which shows the answer.
    Analyse,
    /// Fetches the puzzles again after a failure.
    Reload,
}

#[derive(Clone)]
pub struct Puzzles {
    pub solving: Solving,
    pub theme: Option<Theme>,
    /// What the player played here, if the position is from a game of their own.
    pub mistake: Option<Mistake>,
    /// Whether a link has brought an exercise, or somebody's own position. Neither is rated.
    pub is_shared: bool,
    /// Whether the puzzle has come back, after the player got it wrong.
    pub is_due: bool,
    /// The day whose puzzle this was when it was opened.
    pub day: Option<u32>,
    /// Whether this try has changed the puzzle rating.
    pub is_rated: bool,
    /// The FENs of the puzzles that have been shown, so that Next goes on past one that is skipped.
    shown: Vec<String>,
    /// The puzzle on the board, or the one to show once it has loaded.
    choice: PuzzleChoice,
}

impl Puzzles {
    pub(crate) fn open(choice: PuzzleChoice, theme: Option<Theme>, context: &mut Context) -> Self {
        let mut screen = Self {
            solving: Solving::default(),
            theme,
            mistake: None,
            is_shared: false,
            is_due: false,
            day: None,
            is_rated: false,
            shown: Vec::new(),
            choice,
        };
        context.want_puzzles();
        screen.show_chosen(context);
        screen
    }

    pub(crate) fn route_back(
        fen: Option<String>,
        answer: Option<String>,
        theme: Option<String>,
        is_daily: bool,
    ) -> Route {
        let given = || PuzzleLink::decode(fen.as_ref()?.parse().ok()?, answer.as_ref()?);
        if let Some(link) = given() {
            return Route::Puzzles(PuzzleChoice::Given(link), None);
        }
        let choice = match fen {
            Some(fen) => PuzzleChoice::At(fen),
            None if is_daily => PuzzleChoice::OfTheDay,
            None => PuzzleChoice::Next,
        };
        Route::Puzzles(choice, theme.as_deref().and_then(Theme::named))
    }

    /// Whether all that is known of the puzzle is the answer in its link.
    pub fn is_given(&self) -> bool {
        matches!(self.choice, PuzzleChoice::Given(_))
    }

    /// Whether the puzzle that is wanted cannot be shown, because its file could not be fetched.
    pub fn has_failed(&self, context: &Context) -> bool {
        let library = &context.library;
        let has_failed = match self.choice {
            PuzzleChoice::OfTheDay => library.dailies.has_failed(),
            PuzzleChoice::At(_) | PuzzleChoice::Given(_) => library.lacks_files(),
            PuzzleChoice::Next => library.puzzles().has_failed(),
        };
        has_failed && self.solving.puzzle.is_none()
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Next => self.choose(PuzzleChoice::Next, context),
            Message::OfTheDay => self.choose(PuzzleChoice::OfTheDay, context),
            Message::Choose(theme) => {
                self.theme = theme;
                self.choose(PuzzleChoice::Next, context);
                return Some(Route::OutOfDialog);
            }
            Message::Analyse => {
                if !self.solving.is_over() {
                    self.give_away(context);
                }
                return Some(Route::Analyse(self.solving.playback.game.clone().into()));
            }
            Message::Reload => {
                context.want_puzzles();
                if context.library.course.has_failed() {
                    context.want_course();
                }
            }
        }
        None
    }

    pub(super) fn solve(
        &mut self,
        message: solving::Message,
        context: &mut Context,
    ) -> Option<Route> {
        self.solving.update(message, context);
        self.record(context);
        None
    }

    fn choose(&mut self, choice: PuzzleChoice, context: &mut Context) {
        self.choice = choice;
        self.show_chosen(context);
        context.focus(Focus::Board);
    }

    /// Shows the chosen puzzle, or an empty board until the file that has it is here.
    fn show_chosen(&mut self, context: &mut Context) {
        let Some(puzzle) = self.chosen(context) else {
            self.solving = Solving::default();
            return context.announce(Announcement::Status);
        };
        self.is_shared = self.is_given() || find(&puzzle.fen, context).is_none();
        let card = if self.is_shared { None } else { context.saved.flashcard(&puzzle.fen) };
        let is_own = context.library.puzzle(&puzzle.fen).is_none();
        self.mistake = if is_own { card.and_then(|card| card.mistake.clone()) } else { None };
        self.is_due = card.is_some_and(|card| card.is_due(context.now.day()));
        self.day = if self.is_shared { None } else { day_of(&puzzle, context) };
        self.is_rated = false;
        self.shown.push(puzzle.fen.clone());
        if !self.is_given() {
            self.choice = PuzzleChoice::At(puzzle.fen.clone());
        }
        let is_given_away = context.is_given_away(&puzzle);
        self.solving = Solving::begin(puzzle, context);
        self.solving.is_given_away = is_given_away;
    }

    fn chosen(&self, context: &mut Context) -> Option<Rc<Puzzle>> {
        match &self.choice {
            PuzzleChoice::Next => self.next(context),
            PuzzleChoice::OfTheDay => context.puzzle_of_the_day().cloned(),
            PuzzleChoice::Given(link) => link.puzzle().map(Rc::new),
            PuzzleChoice::At(fen) => {
                let found = find(fen, context).or(context.library.shared(fen.parse().ok()?));
                if found.is_some() || context.library.lacks_files() || context.fetch_more_puzzles()
                {
                    return found;
                }
                context.notify(Notice::UnknownPuzzle);
                self.next(context)
            }
        }
    }

    /// A position that is due comes first, and then the new puzzle nearest to the player's rating.
    fn next(&self, context: &Context) -> Option<Rc<Puzzle>> {
        let Fetched::Ready(set) = context.library.puzzles() else { return None };
        let saved = &context.saved;
        let fits = |puzzle: &Rc<Puzzle>| self.theme.is_none() || puzzle.theme == self.theme;
        let due = saved.due(context.now.day()).filter(|card| !self.shown.contains(&card.fen));
        if let Some(puzzle) = due.filter_map(|card| find(&card.fen, context)).find(fits) {
            return Some(puzzle);
        }
        let rating = saved.ratings().puzzles.value();
        let rank = |puzzle: &&Rc<Puzzle>| {
            let last_shown = self.shown.iter().rposition(|fen| *fen == puzzle.fen);
            let is_tried = saved.flashcard(&puzzle.fen).is_some();
            (last_shown, saved.is_done(&puzzle.token()), is_tried, puzzle.rating.abs_diff(rating))
        };
        set.puzzles.iter().filter(|puzzle| fits(puzzle)).min_by_key(rank).cloned()
    }

    /// Saves what has come of the player's last action.
    fn record(&mut self, context: &mut Context) {
        match self.solving.feedback {
            Feedback::Waiting | Feedback::Right | Feedback::Copied => {}
            Feedback::Nudge(_) | Feedback::Hint(_) => self.record_try(Try::Hinted, context),
            Feedback::Wrong(_) => self.record_try(Try::Failed, context),
            Feedback::Revealed => self.give_away(context),
            Feedback::Solved => self.record_solved(context),
        }
    }

    fn record_try(&mut self, outcome: Try, context: &mut Context) {
        if let Some(puzzle) = &self.solving.puzzle
            && !self.is_shared
        {
            self.is_rated |= context.record_try(puzzle, outcome);
        }
    }

    fn record_solved(&mut self, context: &mut Context) {
        let Some(puzzle) = self.solving.puzzle.clone() else { return };
        self.record_try(Try::Solved, context);
        if self.mistake.is_none() && !self.is_shared {
            context.mark_done(&puzzle.token());
        }
        if let Some(day) = self.day {
            context.mark_done(&daily_token(day));
        }
    }

    fn give_away(&mut self, context: &mut Context) {
        self.record_try(Try::Failed, context);
        if let Some(puzzle) = &self.solving.puzzle {
            context.give_away(puzzle);
        }
    }
}

impl ScreenView for Puzzles {
    fn board(&self, _: Settings) -> Option<BoardView> {
        Some(self.solving.board())
    }

    fn near_side(&self) -> Side {
        self.solving.playback.game.start().turn()
    }

    fn objection(&self) -> Option<Objection> {
        self.solving.playback.objection
    }

    fn puzzle_link(&self) -> Option<PuzzleLink> {
        let start = self.solving.puzzle.as_ref()?.start;
        match (&self.choice, &self.mistake) {
            (PuzzleChoice::Given(link), _) => Some(link.clone()),
            (_, Some(mistake)) => PuzzleLink::with_answer(start, &mistake.keeping),
            (_, None) => Some(PuzzleLink::to_known(start)),
        }
    }
}

impl ScreenLogic for Puzzles {
    fn snapshot(&self) -> Snapshot {
        let (fen, answer) = match &self.choice {
            PuzzleChoice::At(fen) => (Some(fen.clone()), None),
            PuzzleChoice::Given(link) => (Some(link.start.to_string()), link.code()),
            PuzzleChoice::Next | PuzzleChoice::OfTheDay => (None, None),
        };
        let theme = self.theme.map(|theme| theme.name().into());
        Snapshot::Puzzles { fen, answer, theme, is_daily: self.choice == PuzzleChoice::OfTheDay }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        self.solving.take_input(input, context);
        self.record(context);
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        if shortcut == Shortcut::Hint {
            self.solve(solving::Message::Hint, context);
        }
    }

    /// A link's answer is its author's, so the coach cannot say that any other move is worse.
    fn job(&self, _: &Context) -> Option<Job> {
        if self.is_given() { None } else { self.solving.job() }
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        self.solving.hear(news, context);
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        self.solving.playback.wake(ticket, context);
    }

    /// A puzzle begins with the first file that has it. The other adds its refutations, or its day.
    fn hear_of_files(&mut self, context: &mut Context) {
        let Some(puzzle) = &mut self.solving.puzzle else { return self.show_chosen(context) };
        if self.is_shared {
            return;
        }
        if self.mistake.is_none()
            && let Some(fuller) = context.library.puzzle(&puzzle.fen)
        {
            *puzzle = fuller.clone();
        }
        self.day = self.day.or(day_of(puzzle, context));
    }
}

/// One of the puzzles, or else one of the player's own mistakes.
fn find(fen: &str, context: &Context) -> Option<Rc<Puzzle>> {
    let own = || context.saved.flashcard(fen).and_then(Flashcard::puzzle).map(Rc::new);
    context.library.puzzle(fen).cloned().or_else(own)
}

/// Today, if this is the puzzle of the day.
fn day_of(puzzle: &Puzzle, context: &Context) -> Option<u32> {
    let is_daily = context.puzzle_of_the_day()?.fen == puzzle.fen;
    if is_daily { Some(context.now.day()) } else { None }
}
