//! The screen that is open.

use std::ops::Deref;

use super::analysis::Analysis;
use super::course::Course;
use super::editor::Editor;
use super::endgames::Endgames;
use super::insights::Insights;
use super::lesson::Lesson;
use super::live::Live;
use super::logic::ScreenLogic;
use super::menus::{Club, Home, Learn, Trail};
use super::message::Message;
use super::opening::Opening;
use super::play::Play;
use super::puzzles::Puzzles;
use super::view::ScreenView;
use crate::context::Context;
use crate::navigation::Route;

#[derive(Clone)]
pub enum Screen {
    Home(Home),
    Club(Club),
    Learn(Learn),
    Trail(Trail),
    Play(Play),
    Live(Box<Live>),
    Lesson(Lesson),
    Puzzles(Puzzles),
    Course(Course),
    Analysis(Box<Analysis>),
    Editor(Editor),
    Opening(Opening),
    Insights(Insights),
    Endgames(Endgames),
}

impl Screen {
    pub(crate) const HOME: Self = Self::Home(Home);

    /// Hands a message to the screen that owns it, if that is still open.
    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match (message, self) {
            (Message::Play(message), Self::Play(screen)) => screen.update(message, context),
            (Message::Live(message), Self::Live(screen)) => screen.update(message, context),
            (Message::Lesson(message), Self::Lesson(screen)) => screen.update(message, context),
            (Message::Puzzles(message), Self::Puzzles(screen)) => screen.update(message, context),
            (Message::Course(message), Self::Course(screen)) => screen.update(message, context),
            (Message::Solving(message), Self::Puzzles(screen)) => screen.solve(message, context),
            (Message::Solving(message), Self::Course(screen)) => screen.solve(message, context),
            (Message::Analysis(message), Self::Analysis(screen)) => screen.update(message, context),
            (Message::Editor(message), Self::Editor(screen)) => screen.update(message, context),
            (Message::Endgames(message), Self::Endgames(screen)) => screen.update(message, context),
            (Message::Insights(message), Self::Insights(screen)) => screen.update(message, context),
            (Message::Opening(message), Self::Opening(screen)) => screen.update(message, context),
            // Each kind is named, so that a new one does not compile until it is handled above.
            (
                Message::Play(_)
                | Message::Live(_)
                | Message::Lesson(_)
                | Message::Puzzles(_)
                | Message::Course(_)
                | Message::Solving(_)
                | Message::Analysis(_)
                | Message::Endgames(_)
                | Message::Insights(_)
                | Message::Opening(_)
                | Message::Editor(_),
                _,
            ) => None,
        }
    }

    pub(crate) fn logic(&self) -> &(dyn ScreenLogic + 'static) {
        match self {
            Self::Home(screen) => screen,
            Self::Club(screen) => screen,
            Self::Learn(screen) => screen,
            Self::Trail(screen) => screen,
            Self::Play(screen) => screen,
            Self::Live(screen) => screen.as_ref(),
            Self::Lesson(screen) => screen,
            Self::Puzzles(screen) => screen,
            Self::Course(screen) => screen,
            Self::Analysis(screen) => screen.as_ref(),
            Self::Editor(screen) => screen,
            Self::Opening(screen) => screen,
            Self::Insights(screen) => screen,
            Self::Endgames(screen) => screen,
        }
    }

    pub(crate) fn logic_mut(&mut self) -> &mut dyn ScreenLogic {
        match self {
            Self::Home(screen) => screen,
            Self::Club(screen) => screen,
            Self::Learn(screen) => screen,
            Self::Trail(screen) => screen,
            Self::Play(screen) => screen,
            Self::Live(screen) => screen.as_mut(),
            Self::Lesson(screen) => screen,
            Self::Puzzles(screen) => screen,
            Self::Course(screen) => screen,
            Self::Analysis(screen) => screen.as_mut(),
            Self::Editor(screen) => screen,
            Self::Opening(screen) => screen,
            Self::Insights(screen) => screen,
            Self::Endgames(screen) => screen,
        }
    }
}

impl Deref for Screen {
    type Target = dyn ScreenView;

    fn deref(&self) -> &Self::Target {
        self.logic()
    }
}
