//! The puzzles' screen: which puzzle comes next, and what a try at it counts for.

use std::rc::Rc;

use super::solving::{Feedback, Solving};
use crate::card::{Card, Mistake};
use crate::catalogue::Catalogue;
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::fetched::Fetched;
use crate::notice::Notice;
use crate::place::Place;
use crate::progress::daily_token;
use crate::puzzle::{Puzzle, Theme};
use crate::route::PuzzleChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Next,
    OfTheDay,
    /// Keeps to one theme from now on, or to none.
    Choose(Option<Theme>),
    /// Fetches the puzzles again after a failure.
    Reload,
}

#[derive(Clone)]
pub struct Puzzles {
    pub solving: Solving,
    pub theme: Option<Theme>,
    /// What the player played here, if the position is from a game of their own.
    pub mistake: Option<Mistake>,
    /// Whether the puzzle has come back, after the player got it wrong.
    pub is_due: bool,
    /// The day whose puzzle this was when it was opened.
    pub day: Option<u32>,
    /// Whether this try has changed the puzzle rating.
    pub is_rated: bool,
    /// Whether this try has been recorded, as solved or failed.
    is_recorded: bool,
    /// The FENs of the puzzles that have been shown, so that Next goes on past one that is skipped.
    shown: Vec<String>,
    /// The puzzle on the board, or the one to show once they have loaded.
    choice: PuzzleChoice,
}

impl Puzzles {
    pub(crate) fn open(choice: PuzzleChoice, theme: Option<Theme>, context: &mut Context) -> Self {
        let mut screen = Self {
            solving: Solving::default(),
            theme,
            mistake: None,
            is_due: false,
            day: None,
            is_rated: false,
            is_recorded: false,
            shown: Vec::new(),
            choice,
        };
        context.want_puzzles();
        screen.follow_catalogue(context);
        screen
    }

    /// Shows the chosen puzzle, as soon as the catalogue has it.
    pub(crate) fn follow_catalogue(&mut self, context: &mut Context) {
        let catalogue = context.puzzles().clone();
        let Some(catalogue) = catalogue.get().filter(|_| !matches!(context.dailies, Fetched::Loading)) else {
            return context.announce(Announcement::Status);
        };
        let today = context.now.day();
        let chosen = match &self.choice {
            PuzzleChoice::Next => None,
            PuzzleChoice::OfTheDay => context.puzzle_of_the_day().cloned(),
            PuzzleChoice::At(fen) => find(fen, catalogue, context).or_else(|| {
                context.notify(if context.catalogue.has_failed() {
                    Notice::FewerPuzzles
                } else {
                    Notice::UnknownPuzzle
                });
                None
            }),
        };
        let Some(puzzle) = chosen.or_else(|| self.next(catalogue, context)) else { return };
        let card = context.saved.card(&puzzle.fen);
        self.mistake = card.and_then(|card| card.mistake.clone()).filter(|_| catalogue.find(&puzzle.fen).is_none());
        self.is_due = card.is_some_and(|card| card.is_due(today));
        self.day = context.puzzle_of_the_day().filter(|daily| daily.fen == puzzle.fen).map(|_| today);
        self.is_rated = false;
        self.is_recorded = false;
        self.shown.push(puzzle.fen.clone());
        self.choice = PuzzleChoice::At(puzzle.fen.clone());
        self.solving = Solving::begin(puzzle, context);
    }

    /// A position that is due comes first. Then comes the new puzzle that is nearest to the player's rating.
    fn next(&self, catalogue: &Catalogue, context: &Context) -> Option<Rc<Puzzle>> {
        let saved = &context.saved;
        let mut due = saved.due(context.now.day()).filter(|card| !self.shown.contains(&card.fen));
        let fits = |puzzle: &Rc<Puzzle>| self.theme.is_none() || puzzle.theme == self.theme;
        due.find_map(|card| find(&card.fen, catalogue, context).filter(fits)).or_else(|| {
            let rating = saved.puzzle_rating().value();
            let rank = |puzzle: &&Rc<Puzzle>| {
                let last_shown = self.shown.iter().rposition(|fen| *fen == puzzle.fen);
                let is_tried = saved.card(&puzzle.fen).is_some();
                (last_shown, saved.is_done(&puzzle.token()), is_tried, puzzle.rating.abs_diff(rating))
            };
            catalogue.puzzles.iter().filter(|puzzle| fits(puzzle)).min_by_key(rank).cloned()
        })
    }

    pub(super) fn place(&self) -> Place {
        let fen = if let PuzzleChoice::At(fen) = &self.choice { Some(fen.clone()) } else { None };
        Place::Puzzles { fen, theme: self.theme.map(|theme| theme.name().into()) }
    }

    /// The fragment of the link that opens this puzzle.
    pub fn link(&self) -> Option<String> {
        let puzzle = self.solving.puzzle.as_ref().filter(|_| self.mistake.is_none())?;
        Some(format!("#puzzle={}", puzzle.fen.replace(' ', "_")))
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Reload => return context.want_puzzles(),
            Message::Choose(theme) => self.theme = theme,
            Message::Next | Message::OfTheDay => {}
        }
        self.choice = if message == Message::OfTheDay { PuzzleChoice::OfTheDay } else { PuzzleChoice::Next };
        self.follow_catalogue(context);
        context.focus(Focus::Board);
    }

    /// Only the first thing that comes of a try counts.
    pub(crate) fn record_try(&mut self, is_solved: bool, context: &mut Context) {
        if let Some(puzzle) = self.solving.puzzle.as_ref().filter(|_| !self.is_recorded) {
            self.is_recorded = true;
            self.is_rated = context.record_try(puzzle, is_solved);
        }
    }

    /// To be called after whatever the player does in the puzzle.
    pub(super) fn record(&mut self, context: &mut Context) {
        let Some(puzzle) = self.solving.puzzle.clone() else { return };
        let is_solved = match self.solving.feedback {
            Feedback::Waiting | Feedback::Right => return,
            Feedback::Solved => true,
            Feedback::Wrong(_) | Feedback::Nudge(_) | Feedback::Hint(_) | Feedback::Revealed => false,
        };
        self.record_try(is_solved, context);
        if is_solved && self.mistake.is_none() {
            context.mark_done(&puzzle.token());
        }
        if let Some(day) = self.day.filter(|_| is_solved) {
            context.mark_done(&daily_token(day));
        }
    }
}

/// One of the puzzles, or else one of the player's own mistakes.
fn find(fen: &str, catalogue: &Catalogue, context: &Context) -> Option<Rc<Puzzle>> {
    catalogue.find(fen).cloned().or_else(|| context.saved.card(fen).and_then(Card::puzzle).map(Rc::new))
}
