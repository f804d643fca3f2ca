//! The course's screen: one exercise, or the game that ends a chapter.

use baghchal::{Game, Repetition, Value};

use super::solving::{Feedback, Solving};
use crate::board::{Arrow, BoardView, Tone};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::fetched::Fetched;
use crate::games::{Match, PlayerResult, Seat, Seats, Trial};
use crate::route::Route;
use crate::syllabus::{Exercise, Syllabus};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes to the exercise with this id.
    Choose(String),
    Next,
    /// Starts the game that ends the chapter.
    Play,
    /// Fetches the course again after a failure.
    Reload,
}

#[derive(Clone)]
pub struct Course {
    pub solving: Solving,
    /// The exercise on the board, or the one to show once the course has loaded. Without one, it is the next to do.
    pub(super) id: Option<String>,
    syllabus: Fetched<Syllabus>,
}

impl Course {
    pub(crate) fn open(id: Option<String>, context: &mut Context) -> Self {
        let mut screen = Self { solving: Solving::default(), id, syllabus: Fetched::NotAsked };
        context.want_course();
        screen.follow_syllabus(context);
        screen
    }

    /// Shows the chosen exercise, as soon as the course has loaded.
    pub(crate) fn follow_syllabus(&mut self, context: &mut Context) {
        self.syllabus = context.syllabus.clone();
        let Some(syllabus) = self.syllabus.get() else { return context.announce(Announcement::Status) };
        // A chapter's game knows only its token. Once it is passed, the course goes on after it.
        let mut from_game = syllabus.exercises.iter().skip_while(|exercise| Some(exercise.token()) != self.id);
        let is_passed = self.id.as_ref().is_some_and(|token| context.saved.is_done(token));
        let exercise = self
            .exercise()
            .or_else(|| from_game.nth(is_passed.into()))
            .or_else(|| context.saved.next_exercise(syllabus));
        let exercise = exercise.unwrap_or(&syllabus.exercises[0]);
        let puzzle = exercise.puzzle.clone();
        self.id = Some(exercise.id.clone());
        self.solving = Solving::begin(puzzle, context);
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.onward().next()
    }

    /// The exercise on the board, and those after it.
    fn onward(&self) -> impl Iterator<Item = &Exercise> {
        let all = self.syllabus.get().map_or(&[][..], |syllabus| &syllabus.exercises);
        all.iter().skip_while(|exercise| Some(&exercise.id) != self.id.as_ref())
    }

    pub(super) fn board(&self) -> BoardView {
        let mut board = self.solving.board();
        let is_untouched = self.solving.feedback == Feedback::Waiting;
        if let Some(exercise) = self.exercise().filter(|_| is_untouched) {
            board.marks.highlighted.extend(exercise.points());
            board.arrows.extend(exercise.arrows().map(|of| Arrow { of, tone: Tone::Plain }));
        }
        board
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        self.id = Some(match message {
            Message::Reload => {
                context.want_course();
                return None;
            }
            Message::Play => return start_game(self.exercise()?, context),
            Message::Choose(id) => id,
            Message::Next => match self.onward().nth(1) {
                Some(next) => next.id.clone(),
                None => return Some(Route::Progress),
            },
        });
        self.follow_syllabus(context);
        context.focus(Focus::Board);
        None
    }

    /// To be called after whatever the player does in the exercise.
    pub(super) fn record(&self, context: &mut Context) {
        if let Some(exercise) = self.exercise().filter(|_| self.solving.feedback == Feedback::Solved) {
            context.mark_done(&exercise.token());
        }
    }
}

fn start_game(exercise: &Exercise, context: &mut Context) -> Option<Route> {
    let start = exercise.puzzle.start;
    let seats = Seats::against(start.turn(), Seat::Computer(exercise.against?));
    let least = if exercise.puzzle.goal == Value::Win { PlayerResult::Win } else { PlayerResult::Draw };
    let mut game = Match::new(context.new_id(), Game::new(start, Repetition::Draw), seats, None);
    game.trial = Some(Trial { token: exercise.token(), least });
    Some(Route::Play(context.keep(game).id))
}
