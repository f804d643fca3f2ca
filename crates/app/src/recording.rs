//! How results, failed puzzles and mistakes come to be saved as progress.

use baghchal::Side;

use crate::card::{Card, Mistake};
use crate::context::Context;
use crate::findings::Findings;
use crate::games::{Match, PlayerResult};
use crate::puzzle::Puzzle;
use crate::rating::Rated;
use crate::saved::{Item, Key};

/// How many of a game's mistakes come back: its last ones, which are those that decided it.
const MISTAKES_A_GAME: usize = 5;

impl Context {
    /// To be called when a game ends here. Returns whether it has changed the rating.
    pub(crate) fn record_game(&mut self, game: &Match) -> bool {
        if let Some(trial) = game.passed_trial() {
            self.mark_done(&trial.token);
        }
        let Some(score) = game.score().filter(|_| game.is_unaided()) else { return false };
        self.rate(game.rated_name(), score.level.rating(), score.result)
    }

    /// To be called when a puzzle is solved without help, or at the first help or wrong move.
    /// Returns whether it has changed the puzzle rating, which only the first try of a puzzle does.
    pub(crate) fn record_try(&mut self, puzzle: &Puzzle, is_solved: bool) -> bool {
        let today = self.now.day();
        let card = self.saved.card(&puzzle.fen);
        let is_new = card.is_none() && !self.saved.is_done(&puzzle.token());
        let card = match card {
            Some(card) if is_solved && !card.is_due(today) => None,
            Some(card) => Some(card.tried(today, is_solved)),
            None => (!is_solved).then(|| Card::new(puzzle.fen.clone(), today, None)),
        };
        if let Some(card) = card {
            self.saved.put(Item::Card(card));
        }
        let result = if is_solved { PlayerResult::Win } else { PlayerResult::Loss };
        is_new && self.rate(puzzle.token(), puzzle.rating, result)
    }

    /// Has one side's mistakes come back as puzzles. Reviewing a game again leaves their turns as they are.
    pub(crate) fn record_mistakes(&mut self, findings: &Findings, side: Side) {
        for point in findings.mistakes_of(Some(side)).into_iter().rev().take(MISTAKES_A_GAME) {
            let fen = findings.game.positions()[point.index].to_string();
            let mut keeping = vec![point.better];
            keeping.extend(point.keeping.iter().filter(|&&other| other != point.better));
            let mistake = Mistake {
                played: findings.game.moves()[point.index],
                keeping,
                was_winning: findings.verdicts[point.index].winner == Some(side),
                is_exact: findings.is_exact,
            };
            let mut card = match self.saved.card(&fen) {
                None => Card::new(fen, self.now.day(), None),
                Some(card) if mistake.is_exact && card.mistake.as_ref().is_some_and(|old| !old.is_exact) => {
                    card.changed()
                }
                Some(_) => continue,
            };
            card.mistake = Some(mistake);
            self.saved.put(Item::Card(card));
        }
    }

    fn rate(&mut self, of: String, against: u16, result: PlayerResult) -> bool {
        let is_new = self.saved.note(&Key::Rated(of.clone())).is_none();
        if is_new {
            let latest = self.saved.results().map(|rated| rated.at).max().unwrap_or(0);
            let at = self.now.ms.max(latest.saturating_add(1));
            self.saved.put(Item::Rated(Rated { at, of, against, result }));
        }
        is_new
    }
}
