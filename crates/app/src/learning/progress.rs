//! How far the player has come: on the ladder, in the course and with the puzzles.

use std::rc::Rc;

use baghchal::Level;

use super::flashcard::Flashcard;
use super::rating::RatedFor;
use crate::games::{Match, PlayerResult};
use crate::learning::{Exercise, PLANS, Plan, Syllabus};
use crate::storage::Saved;
use crate::storage::settings::SIDES;

const DAILY: &str = "daily ";

/// What is saved once the puzzle of this day is solved.
pub fn daily_token(day: u32) -> String {
    format!("{DAILY}{day}")
}

impl Saved {
    /// How many games against an opponent ended so, on both sides.
    pub fn total(&self, rung: Level, result: PlayerResult) -> usize {
        SIDES.iter().map(|&side| self.count(rung, side, result)).sum()
    }

    /// Master cannot be beaten, so a draw is enough there.
    pub fn has_passed(&self, rung: Level) -> bool {
        self.total(rung, PlayerResult::Win) > 0
            || (rung == Level::Master && self.total(rung, PlayerResult::Draw) > 0)
    }

    /// The opponent above the strongest that the player has beaten.
    pub fn next_rung(&self) -> Level {
        let wins = self.scores().filter(|score| score.result == PlayerResult::Win);
        let beaten = wins.map(|score| score.level.number()).max().unwrap_or(0);
        Level::new(beaten + 1).unwrap_or(Level::Master)
    }

    /// The opponent in the next game against the computer.
    pub fn opponent(&self) -> Level {
        self.settings().level.unwrap_or_else(|| self.next_rung())
    }

    /// Whether the player has yet to finish a game.
    pub fn is_newcomer(&self) -> bool {
        self.scores().next().is_none() && !self.games().any(|game| game.is_over())
    }

    /// Whether this game, as it ended, has changed the rating.
    pub fn has_rated(&self, game: &Match) -> bool {
        game.is_unaided() && self.result(&RatedFor::Game(game.original())).is_some()
    }

    /// The first exercise that has not been passed.
    pub fn next_exercise<'a>(&self, syllabus: &'a Syllabus) -> Option<&'a Exercise> {
        syllabus.exercises.iter().find(|exercise| !self.is_done(&exercise.token()))
    }

    pub(crate) fn has_begun_course(&self) -> bool {
        self.tokens("course ").next().is_some()
    }

    /// The game that ends a chapter, if it is under way.
    pub fn unfinished_trial(&self, exercise: &Exercise) -> Option<&Rc<Match>> {
        let token = exercise.token();
        let tries = self
            .games()
            .filter(|game| game.trial.as_ref().is_some_and(|trial| trial.token == token));
        tries.filter(|game| !game.is_over()).max_by_key(|game| game.recency())
    }

    pub fn puzzles_solved(&self) -> usize {
        self.tokens("puzzle ").count()
    }

    /// The positions that have come back, in no particular order.
    pub fn due(&self, today: u32) -> impl Iterator<Item = &Flashcard> {
        self.flashcards().filter(move |card| card.is_due(today) && !card.is_for_plan())
    }

    pub fn is_plan_due(&self, plan: &Plan, today: u32) -> bool {
        self.flashcard(&plan.token()).is_some_and(|card| card.is_due(today))
    }

    pub fn plans_due(&self, today: u32) -> usize {
        // Most players have no such card, and then the guide need not be read.
        let due = self.flashcards().filter(|card| card.is_for_plan() && card.is_due(today));
        due.filter(|card| PLANS.iter().any(|plan| plan.token() == card.fen)).count()
    }

    /// On how many days in a row the puzzle of the day has been solved. Today's may still be to
    /// come.
    pub fn streak(&self, today: u32) -> usize {
        let is_solved = |day: &u32| self.is_done(&daily_token(*day));
        // Days that lie ahead mean that the clock has been set back, which ends no streak.
        let days = self.tokens(DAILY).flat_map(str::parse::<u32>);
        let Some(day) = days.filter(|&day| day >= today.saturating_sub(1)).min() else { return 0 };
        (0..day).rev().take_while(is_solved).count() + (day..u32::MAX).take_while(is_solved).count()
    }
}
