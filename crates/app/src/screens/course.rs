//! The course's screen: one exercise, or the game that ends a chapter.

use std::rc::Rc;

use baghchal::{Game, Repetition, Side, Value};
use baghchal_records::{Player, SharedGame};

use super::logic::ScreenLogic;
use super::solving::{self, Feedback, Solving};
use super::view::{ScreenView, link_to_position};
use crate::Shortcut;
use crate::board::{Arrow, BoardView, Input, Objection, Tone};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::{Job, News, Ticket};
use crate::games::{PlayerResult, Trial};
use crate::learning::{Exercise, PuzzleLink, Syllabus, Theme};
use crate::navigation::{Route, Snapshot};
use crate::storage::settings::{Setting, Settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes to the exercise with this id.
    Choose(String),
    Next,
    /// Opens the game that ends the chapter.
    Play,
    /// Fetches the course again after a failure.
    Reload,
}

#[derive(Clone)]
pub struct Course {
    pub solving: Solving,
    /// The exercise on the board, or the one to show once the course has loaded. Until then it may
    /// also be a token, or a chapter's name.
    id: String,
    syllabus: Option<Rc<Syllabus>>,
}

impl Course {
    pub(crate) fn open(id: String, context: &mut Context) -> Self {
        let mut screen = Self { solving: Solving::default(), id, syllabus: None };
        context.want_course();
        screen.show_chosen(context);
        screen
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.onward().next()
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Reload => context.want_course(),
            Message::Play => return open_game(self.exercise()?, context),
            Message::Choose(id) => self.go_to(id, context),
            Message::Next => {
                let Some(next) = self.onward().nth(1) else { return Some(Route::Learn) };
                self.go_to(next.id.clone(), context);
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
        None
    }

    fn go_to(&mut self, id: String, context: &mut Context) {
        self.id = id;
        self.show_chosen(context);
        context.focus(Focus::Board);
    }

    /// Shows the chosen exercise, if the course has loaded.
    fn show_chosen(&mut self, context: &mut Context) {
        self.syllabus = context.library.course.get().cloned();
        let Some(syllabus) = &self.syllabus else { return context.announce(Announcement::Status) };
        // A chapter's game knows only its token. Once it is passed, the course goes on after it.
        let mut from_game =
            syllabus.exercises.iter().skip_while(|exercise| exercise.token() != self.id);
        let is_passed = context.saved.is_done(&self.id);
        let chapter =
            Theme::named(&self.id).map(|theme| syllabus.chapter(theme)).unwrap_or_default();
        let to_do = chapter.iter().find(|exercise| !context.saved.is_done(&exercise.token()));
        let exercise = self
            .exercise()
            .or(to_do.or(chapter.first()).copied())
            .or_else(|| from_game.nth(is_passed.into()))
            .or_else(|| context.saved.next_exercise(syllabus))
            .unwrap_or(&syllabus.exercises[0]);
        let puzzle = exercise.puzzle.clone();
        self.id = exercise.id.clone();
        self.solving = Solving::begin(puzzle, context);
    }

    /// The exercise on the board, and those after it.
    fn onward(&self) -> impl Iterator<Item = &Exercise> {
        let all = self.syllabus.iter().flat_map(|syllabus| &syllabus.exercises);
        all.skip_while(|exercise| exercise.id != self.id)
    }
}

impl ScreenView for Course {
    fn board(&self, _: Settings) -> Option<BoardView> {
        let mut board = self.solving.board();
        if self.solving.feedback == Feedback::Waiting
            && let Some(exercise) = self.exercise()
        {
            board.marks.highlighted.extend(exercise.points());
            board.arrows.extend(exercise.arrows().map(|of| Arrow { of, tone: Tone::Plain }));
        }
        Some(board)
    }

    fn near_side(&self) -> Side {
        self.solving.playback.game.start().turn()
    }

    fn objection(&self) -> Option<Objection> {
        self.solving.playback.objection
    }

    fn puzzle_link(&self) -> Option<PuzzleLink> {
        let exercise = self.exercise().filter(|exercise| exercise.against.is_none())?;
        Some(PuzzleLink::to_known(exercise.puzzle.start))
    }

    /// The game that ends a chapter has no answer to find, and is shared as a game to play.
    fn position_link(&self) -> Option<SharedGame> {
        let exercise = self.exercise()?;
        let start = exercise.puzzle.start;
        let mut shared = link_to_position(&Game::new(start, Repetition::Draw), 0);
        let computer = Player::Computer(exercise.against?);
        match start.turn() {
            Side::Goats => shared.link.tigers = computer,
            Side::Tigers => shared.link.goats = computer,
        }
        Some(shared)
    }
}

impl ScreenLogic for Course {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Course(self.id.clone())
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        self.solving.take_input(input, context);
        if self.solving.feedback == Feedback::Solved
            && let Some(exercise) = self.exercise()
        {
            context.mark_done(&exercise.token());
        }
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        if shortcut == Shortcut::Hint {
            self.solving.update(solving::Message::Hint, context);
        }
    }

    fn hear_choice(&mut self, setting: Setting, context: &mut Context) {
        if let Setting::Language(_) = setting {
            context.want_course();
        }
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.solving.job()
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        self.solving.hear(news, context);
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        self.solving.playback.wake(ticket, context);
    }

    fn hear_of_files(&mut self, context: &mut Context) {
        if self.solving.puzzle.is_none() {
            self.show_chosen(context);
        }
    }
}

/// Goes on with the chapter's game if one is under way, or else starts it.
fn open_game(exercise: &Exercise, context: &mut Context) -> Option<Route> {
    if let Some(game) = context.saved.unfinished_trial(exercise) {
        return Some(Route::Play(game.id));
    }
    let least =
        if exercise.puzzle.goal == Value::Win { PlayerResult::Win } else { PlayerResult::Draw };
    let trial = Trial { token: exercise.token(), least };
    Some(context.start_trial(exercise.puzzle.start, exercise.against?, trial))
}
