//! One try at one puzzle.

use baghchal::Move;

use super::catalogue::Puzzle;
use crate::learn::playback::Playback;

#[derive(Default)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum Feedback {
    /// No move has been made yet.
    #[default]
    Waiting,
    /// Right so far, with more to find.
    Right,
    /// The wrong move, and what punishes it.
    Wrong(Move, Vec<Move>),
    Solved,
    /// The player asked for the solution, which does not count as solving it.
    Revealed,
}

#[derive(Default)]
pub struct Attempt {
    pub playback: Playback,
    pub feedback: Feedback,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { playback: Playback::at(puzzle.start), feedback: Feedback::Waiting }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.feedback, Feedback::Solved | Feedback::Revealed)
    }

    pub fn can_move(&self) -> bool {
        !self.is_over() && !self.playback.is_busy()
    }

    pub fn play(&mut self, puzzle: &Puzzle, chosen: Move) {
        if !self.can_move() {
            return;
        }
        let index = self.playback.game.moves().len();
        self.feedback = match &puzzle.line[index..] {
            [right, rest @ ..] if *right == chosen => {
                self.playback.show(chosen, &rest[..rest.len().min(1)]);
                if rest.is_empty() { Feedback::Solved } else { Feedback::Right }
            }
            _ => {
                let line = puzzle.refutation(index, chosen).unwrap_or_default();
                self.playback.refute(chosen, &line);
                Feedback::Wrong(chosen, line)
            }
        };
    }

    /// Plays out what is left of the line.
    pub fn reveal(&mut self, puzzle: &Puzzle) {
        self.playback.take_back();
        if let [first, rest @ ..] = &puzzle.line[self.playback.game.moves().len()..] {
            self.playback.show(*first, rest);
            self.feedback = Feedback::Revealed;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::catalogue::tests::shipped;
    use super::*;

    #[test]
    fn in_every_puzzle_each_wrong_move_is_refuted_and_the_line_then_solves_it() {
        for puzzle in shipped() {
            let mut attempt = Attempt::new(&puzzle);
            for &right in puzzle.line.iter().step_by(2) {
                let before = attempt.playback.game.clone();
                for &wrong in before.legal_moves().iter().filter(|&&other| other != right) {
                    attempt.play(&puzzle, wrong);
                    let ended = attempt.playback.game.outcome().is_some();
                    let shown: Vec<Move> = std::iter::from_fn(|| attempt.playback.advance()).collect();
                    assert!(ended || !shown.is_empty(), "{}: nothing refutes {wrong}", puzzle.fen);
                    assert_eq!(attempt.feedback, Feedback::Wrong(wrong, shown));
                    assert_eq!(attempt.playback.game, before);
                }
                attempt.play(&puzzle, right);
                attempt.playback.settle();
            }
            assert_eq!((attempt.feedback, attempt.playback.game.moves()), (Feedback::Solved, &puzzle.line[..]));
        }
    }

    #[test]
    fn the_solution_can_be_shown_at_any_moment_and_is_not_a_solve() {
        let puzzle = shipped().into_iter().find(|puzzle| puzzle.line.len() > 1).unwrap();
        for &first in puzzle.start.moves().iter() {
            let mut attempt = Attempt::new(&puzzle);
            attempt.play(&puzzle, first);
            attempt.reveal(&puzzle);
            attempt.playback.settle();
            assert_eq!((attempt.feedback, attempt.playback.game.moves()), (Feedback::Revealed, &puzzle.line[..]));
        }
    }
}
