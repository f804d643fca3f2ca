//! A game that shows a line move by move, and can then take it back. Lessons, puzzles and review share it.

use baghchal::{Game, Move, Position, Repetition};

#[derive(Default)]
pub struct Playback {
    pub game: Game,
    /// The moves still to show, last first.
    queued: Vec<Move>,
    /// How many moves the game goes back to when the line has been shown.
    rewind_to: Option<usize>,
}

impl Playback {
    pub fn at(position: Position) -> Self {
        Self { game: Game::new(position, Repetition::Draw), ..Self::default() }
    }

    /// Plays `first` now, and queues the moves that follow it.
    pub fn show(&mut self, first: Move, then: &[Move]) {
        if self.game.play(first).is_ok() {
            self.queued = then.iter().rev().copied().collect();
        }
    }

    /// As [`Self::show`], and then takes it all back.
    pub fn refute(&mut self, wrong: Move, punishment: &[Move]) {
        self.rewind_to = Some(self.game.moves().len());
        self.show(wrong, punishment);
    }

    pub fn is_busy(&self) -> bool {
        !self.queued.is_empty() || self.is_refuting()
    }

    pub fn is_refuting(&self) -> bool {
        self.rewind_to.is_some()
    }

    /// How long to look at the board before the next [`Self::advance`].
    pub fn pause_ms(&self) -> u32 {
        if self.queued.is_empty() { 1_800 } else { 900 }
    }

    /// Plays the next move of the line and returns it, or takes a refutation back at its end.
    pub fn advance(&mut self) -> Option<Move> {
        let played = self.queued.pop().filter(|&next| self.game.play(next).is_ok());
        if played.is_none() {
            self.take_back();
        }
        played
    }

    /// Drops the rest of the line, and undoes it if it is a refutation.
    pub fn take_back(&mut self) {
        self.queued.clear();
        if let Some(length) = self.rewind_to.take() {
            while self.game.moves().len() > length {
                self.game.undo();
            }
        }
    }

    /// Runs to the end of whatever is being shown.
    #[cfg(test)]
    pub fn settle(&mut self) {
        while self.is_busy() {
            self.advance();
        }
    }
}

/// Moves with spaces between them.
pub fn parse_line(text: &str) -> Option<Vec<Move>> {
    text.split(' ').filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

/// Moves as they stand in a sentence.
pub fn write_line(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refutation_is_shown_and_only_it_is_taken_back() {
        let line = parse_line("c3 a1-b2 d5 b2xd4").unwrap();
        let mut playback = Playback::default();
        playback.show(line[0], &line[1..2]);
        playback.settle();
        playback.refute(line[2], &line[3..]);
        assert_eq!(playback.advance(), Some(line[3]));
        assert_eq!((playback.game.moves(), playback.is_busy()), (&line[..], true));
        assert_eq!(playback.advance(), None);
        assert_eq!((playback.game.moves(), playback.is_busy()), (&line[..2], false));
    }

    #[test]
    fn a_line_stops_at_a_move_that_cannot_be_played() {
        let line = parse_line("c3 a1xc3 a1-b2").unwrap();
        let mut playback = Playback::default();
        playback.show(line[0], &line[1..]);
        playback.settle();
        assert_eq!(playback.game.moves(), &line[..1]);
    }
}
