//! How far the player has come: on the ladder, in the course and with the puzzles.

use baghchal::{Level, Rung};

use crate::card::Card;
use crate::games::{Match, PlayerResult};
use crate::saved::{Item, Key, Saved};
use crate::settings::SIDES;
use crate::syllabus::{Exercise, Syllabus};

const DAILY: &str = "daily ";

/// What is saved once the puzzle of this day is solved.
pub fn daily_token(day: u32) -> String {
    format!("{DAILY}{day}")
}

impl Saved {
    /// How many games against an opponent ended so, on both sides.
    pub fn total(&self, rung: Rung, result: PlayerResult) -> usize {
        SIDES.iter().map(|&side| self.count(rung, side, result)).sum()
    }

    /// Master cannot be beaten, so a draw is enough there.
    pub fn has_passed(&self, rung: Rung) -> bool {
        self.total(rung, PlayerResult::Win) > 0
            || (rung.level() == Some(Level::Master) && self.total(rung, PlayerResult::Draw) > 0)
    }

    /// The opponent above the strongest that the player has beaten.
    pub fn next_rung(&self) -> Rung {
        let wins = self.scores().filter(|score| score.result == PlayerResult::Win);
        let beaten = wins.map(|score| score.level.number()).max().unwrap_or(0);
        Rung::new(beaten + 1).unwrap_or(Level::Master.into())
    }

    /// The opponent in the next game against the computer.
    pub fn opponent(&self) -> Rung {
        self.settings().level.map_or_else(|| self.next_rung(), Rung::from)
    }

    /// Whether this game, as it ended, has changed the rating.
    pub fn has_rated(&self, game: &Match) -> bool {
        game.is_unaided() && self.note(&Key::Rated(game.rated_name())).is_some()
    }

    /// The first exercise that has not been passed.
    pub fn next_exercise<'a>(&self, syllabus: &'a Syllabus) -> Option<&'a Exercise> {
        syllabus.exercises.iter().find(|exercise| !self.is_done(&exercise.token()))
    }

    pub fn card(&self, fen: &str) -> Option<&Card> {
        if let Some(Item::Card(card)) = self.note(&Key::Card(fen.into())) { Some(card) } else { None }
    }

    /// The positions that have come back, in no particular order.
    pub fn due(&self, today: u32) -> impl Iterator<Item = &Card> {
        let cards = self.notes().filter_map(|item| if let Item::Card(card) = item { Some(card) } else { None });
        cards.filter(move |card| card.is_due(today))
    }

    /// On how many days in a row the puzzle of the day has been solved. Today's may still be to come.
    pub fn streak(&self, today: u32) -> usize {
        let is_solved = |day: &u32| self.is_done(&daily_token(*day));
        // Days that lie ahead mean that the clock has been set back, which ends no streak.
        let days = self.tokens(DAILY).flat_map(str::parse::<u32>);
        let Some(day) = days.filter(|&day| day >= today.saturating_sub(1)).min() else { return 0 };
        (0..day).rev().take_while(is_solved).count() + (day..u32::MAX).take_while(is_solved).count()
    }
}
