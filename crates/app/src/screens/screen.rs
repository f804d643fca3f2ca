//! Passes to the open screen what any screen may be asked or told.

use baghchal::Side;

use super::{lesson::Lesson, play::Play, puzzles::Puzzles, review::Reviewing};
use crate::board::{BoardView, Input};
use crate::context::Context;
use crate::engines::{Job, News, Ticket};
use crate::objection::Objection;
use crate::place::Place;

#[derive(Clone)]
pub enum Screen {
    Home,
    Play(Play),
    Lesson(Lesson),
    Puzzles(Puzzles),
    Review(Reviewing),
}

impl Screen {
    pub fn board(&self) -> Option<BoardView> {
        match self {
            Self::Home => None,
            Self::Play(play) => Some(play.board()),
            Self::Lesson(lesson) => Some(lesson.board()),
            Self::Puzzles(puzzles) => Some(puzzles.board()),
            Self::Review(review) => Some(review.board()),
        }
    }

    /// The side whose name card is under the board.
    pub fn near_side(&self) -> Side {
        match self {
            Self::Home => Side::Goats,
            Self::Play(play) => play.near_side(),
            Self::Lesson(lesson) => lesson.playback.game.start().turn(),
            Self::Puzzles(puzzles) => puzzles.playback.game.start().turn(),
            Self::Review(review) => review.game.seats.own_side().unwrap_or(Side::Goats),
        }
    }

    /// Why the board did not take the last move, until the player tries something else.
    pub fn objection(&self) -> Option<Objection> {
        match self {
            Self::Home => None,
            Self::Play(play) => play.objection,
            Self::Lesson(lesson) => lesson.playback.objection,
            Self::Puzzles(puzzles) => puzzles.playback.objection,
            Self::Review(review) => review.playback.objection,
        }
    }

    pub(crate) fn place(&self) -> Place {
        match self {
            Self::Home => Place::Home,
            Self::Play(play) => play.place(),
            Self::Lesson(lesson) => Place::Lesson(lesson.index),
            Self::Puzzles(puzzles) => puzzles.place(),
            Self::Review(review) => Place::Review { game: review.game.id, over_game: review.is_over_game },
        }
    }

    /// What the workers should be doing.
    pub(crate) fn job(&self) -> Option<Job> {
        match self {
            Self::Play(play) => play.job(),
            Self::Review(review) => review.job(),
            _ => None,
        }
    }

    pub(crate) fn hear(&mut self, news: News, context: &mut Context) {
        match self {
            Self::Play(play) => play.hear(news, context),
            Self::Review(review) => review.hear(news, context),
            _ => {}
        }
    }

    pub(crate) fn take_input(&mut self, input: Input, context: &mut Context) {
        match self {
            Self::Home => {}
            Self::Play(play) => play.take_input(input, context),
            Self::Lesson(lesson) => lesson.take_input(input, context),
            Self::Puzzles(puzzles) => puzzles.take_input(input, context),
            Self::Review(review) => review.take_input(input, context),
        }
    }

    pub(crate) fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        match self {
            Self::Home => {}
            Self::Play(play) => play.wake(ticket, context),
            Self::Lesson(lesson) => lesson.wake(ticket, context),
            Self::Puzzles(puzzles) => _ = puzzles.playback.wake(ticket, context),
            Self::Review(review) => _ = review.playback.wake(ticket, context),
        }
    }
}
