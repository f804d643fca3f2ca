//! How results, failed puzzles and mistakes come to be saved as progress.

use baghchal::Side;

use super::flashcard::{Flashcard, Mistake};
use super::openings::Plan;
use super::puzzle::Puzzle;
use super::rating::{Rated, RatedFor};
use crate::context::Context;
use crate::games::{Match, PlayerResult};
use crate::storage::Item;
use crate::studies::GameReview;

/// How many of a game's mistakes come back: its last ones, which are those that decided it.
const MISTAKES_A_GAME: usize = 5;

/// The first thing that comes of a try at a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Try {
    Solved,
    /// The player took a hint, which leaves the try unrated.
    Hinted,
    /// The player made a wrong move, or looked at the answer.
    Failed,
}

impl Context {
    /// To be called when a game ends here. Returns whether it has changed the rating.
    pub(crate) fn record_game(&mut self, game: &Match) -> bool {
        if let Some(trial) = game.passed_trial() {
            self.mark_done(&trial.token);
        }
        let Some(score) = game.score() else { return false };
        game.is_unaided()
            && self.rate(RatedFor::Game(score.game), score.level.rating(), score.result)
    }

    /// Only a puzzle's first try counts, and one when it is due. Any other is practice, so
    /// recording a try twice changes nothing. Returns whether it has changed the puzzle rating.
    pub(crate) fn record_try(&mut self, puzzle: &Puzzle, outcome: Try) -> bool {
        let today = self.now.day();
        if let Some(card) = self.saved.flashcard(&puzzle.fen) {
            if card.is_due(today) {
                self.saved.put(Item::Flashcard(card.tried(today, outcome == Try::Solved)));
            }
            return false;
        }
        if self.saved.is_done(&puzzle.token()) {
            return false;
        }
        if outcome != Try::Solved {
            self.saved.put(Item::Flashcard(Flashcard::new(puzzle.fen.clone(), today)));
        }
        let result = match outcome {
            Try::Solved => PlayerResult::Win,
            Try::Failed => PlayerResult::Loss,
            Try::Hinted => return false,
        };
        self.rate(RatedFor::Puzzle(puzzle.fen.clone()), puzzle.rating, result)
    }

    /// A plan comes back as a puzzle does.
    pub(crate) fn record_drill(&mut self, plan: &Plan, is_clean: bool) {
        let today = self.now.day();
        let token = plan.token();
        if is_clean {
            self.mark_done(&token);
        }
        let card = match self.saved.flashcard(&token) {
            Some(card) if card.is_due(today) || !is_clean => card.tried(today, is_clean),
            None if !is_clean => Flashcard::new(token, today),
            _ => return,
        };
        self.saved.put(Item::Flashcard(card));
    }

    /// The player has seen a puzzle's answer, so it cannot be solved again until tomorrow.
    pub(crate) fn give_away(&mut self, puzzle: &Puzzle) {
        self.mark_done(&self.given_away_token(puzzle));
    }

    pub(crate) fn is_given_away(&self, puzzle: &Puzzle) -> bool {
        self.saved.is_done(&self.given_away_token(puzzle))
    }

    fn given_away_token(&self, puzzle: &Puzzle) -> String {
        format!("shown {} {}", self.now.day(), puzzle.fen)
    }

    /// Has one side's mistakes come back as puzzles. Reviewing a game again leaves their turns as
    /// they are.
    pub(crate) fn record_mistakes(&mut self, review: &GameReview, side: Side) {
        for point in review.mistakes_of(Some(side)).into_iter().rev().take(MISTAKES_A_GAME) {
            let fen = review.game.positions()[point.index].to_string();
            let mut keeping = vec![point.better];
            keeping.extend(point.keeping.iter().filter(|&&other| other != point.better));
            let mistake = Mistake {
                played: review.game.moves()[point.index],
                keeping,
                was_winning: review.verdicts[point.index].winner == Some(side),
                is_exact: review.is_exact,
            };
            let is_estimate =
                |card: &Flashcard| card.mistake.as_ref().is_some_and(|old| !old.is_exact);
            let mut card = match self.saved.flashcard(&fen) {
                None => Flashcard::new(fen, self.now.day()),
                Some(card) if mistake.is_exact && is_estimate(card) => card.changed(),
                Some(_) => continue,
            };
            card.mistake = Some(mistake);
            self.saved.put(Item::Flashcard(card));
        }
    }

    fn rate(&mut self, of: RatedFor, against: u16, result: PlayerResult) -> bool {
        if self.saved.result(&of).is_some() {
            return false;
        }
        let latest = self.saved.results().map(|rated| rated.at).max().unwrap_or(0);
        let at = self.now.ms.max(latest.saturating_add(1));
        self.saved.put(Item::Rated(Rated { at, of, against, result }));
        true
    }
}
