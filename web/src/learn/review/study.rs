//! Where the player is in a reviewed game, and what they are trying there.

use baghchal::{Game, Move, Position};
use baghchal_review::{Review, TurningPoint};

use crate::learn::playback::Playback;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Mode {
    Browsing,
    /// Looking for a better move than the game's, with the last wrong try.
    Trying(Option<Move>),
    Found(Move),
}

pub struct Study {
    pub game: Game,
    pub review: Option<Review>,
    /// Whether the review had Master's tables.
    pub by_master: bool,
    /// The position in the game that the board shows, or has branched from.
    pub index: usize,
    pub mode: Mode,
    /// The branch. It starts without the game's history, as verdicts leave the draw rules aside.
    pub playback: Playback,
}

impl Study {
    /// Opens at the game's end.
    pub fn new(game: Game) -> Self {
        let (index, playback) = (game.moves().len(), Playback::at(game.position()));
        Self { game, review: None, by_master: false, index, mode: Mode::Browsing, playback }
    }

    pub fn go(&mut self, index: usize) {
        self.index = index.min(self.game.moves().len());
        self.mode = Mode::Browsing;
        self.playback = Playback::at(self.game.positions()[self.index]);
    }

    pub fn position(&self) -> Position {
        self.playback.game.position()
    }

    pub fn has_branched(&self) -> bool {
        !self.playback.game.moves().is_empty()
    }

    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review.as_ref().map_or(&[], |review| &review.turning_points)
    }

    /// The turning point whose move was played from here.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_points().iter().find(|point| point.index == self.index)
    }

    /// Where the next turning point is, going round at the end.
    pub fn next_turning_point(&self) -> Option<usize> {
        let points = self.turning_points();
        points.iter().find(|point| point.index > self.index).or(points.first()).map(|point| point.index)
    }

    /// Shows the game's move from here and the line that punishes it.
    pub fn watch(&mut self) {
        self.go(self.index);
        if let Some(punishment) = self.turning_point().map(|point| point.punishment.clone()) {
            self.playback.refute(self.game.moves()[self.index], &punishment);
        }
    }

    pub fn try_again(&mut self, index: usize) {
        self.go(index);
        if self.turning_point().is_some() {
            self.mode = Mode::Trying(None);
        }
    }

    pub fn can_move(&self) -> bool {
        matches!(self.mode, Mode::Trying(_)) && !self.playback.is_busy()
    }

    /// Any move that keeps the value is accepted. Another is taken back.
    pub fn play(&mut self, chosen: Move) {
        let Some(point) = self.turning_point().filter(|_| self.can_move()) else { return };
        if point.keeping.contains(&chosen) {
            self.mode = Mode::Found(chosen);
            self.playback.show(chosen, &[]);
        } else {
            let punishment = if chosen == self.game.moves()[self.index] { point.punishment.clone() } else { vec![] };
            self.mode = Mode::Trying(Some(chosen));
            self.playback.refute(chosen, &punishment);
        }
    }

    /// The game up to the board as it stands.
    pub fn game_so_far(&self) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > self.index {
            game.undo();
        }
        game
    }

    /// A game that can go on from the board as it stands. Where a draw rule has ended it, it starts afresh there.
    pub fn continuation(&self) -> Option<Game> {
        let mut game = self.game_so_far();
        let follows = self.playback.game.moves().iter().all(|&next| game.play(next).is_ok());
        if !follows || game.outcome().is_some() {
            game = Game::new(self.position(), game.repetition());
        }
        game.outcome().is_none().then_some(game)
    }
}

#[cfg(test)]
pub mod tests {
    use baghchal::{Repetition, Side};
    use baghchal_review::Verdict;

    use super::*;
    use crate::learn::playback::parse_line;

    pub fn game(fen: &str, moves: &str) -> Game {
        let mut game = Game::new(fen.parse().unwrap(), Repetition::Draw);
        parse_line(moves).unwrap().into_iter().for_each(|next| game.play(next).unwrap());
        game
    }

    pub fn repeated() -> Game {
        game("T1GGT/GGGGG/GGGGG/GGGGG/T1GGT t 0 1", &"a1-b1 c5-b5 b1-a1 b5-c5 ".repeat(2))
    }

    /// A made-up review, in which the goats' second move turns a draw into a loss.
    pub fn study(exact: bool) -> Study {
        let mut study = Study::new(game("T3T/5/5/5/T3T g 20 0", "c3 a1-b2 d5 b2xd4"));
        let winners = [None, None, None, Some(Side::Tigers), Some(Side::Tigers)];
        let keeping = parse_line("d4 a1").unwrap();
        study.review = Some(Review {
            verdicts: winners.map(|winner| Verdict { winner, exact, lean: 0 }).into(),
            turning_points: vec![TurningPoint {
                index: 2,
                better: keeping[0],
                keeping,
                punishment: parse_line("b2xd4").unwrap(),
            }],
        });
        study
    }

    #[test]
    fn trying_again_takes_back_a_bad_move_and_accepts_any_good_one() {
        let mut study = study(true);
        study.try_again(2);
        for (wrong, captured) in [("d5", 1), ("e3", 0)] {
            study.play(wrong.parse().unwrap());
            if captured > 0 {
                study.playback.advance();
            }
            assert_eq!((study.position().goats_captured(), study.can_move()), (captured, false));
            study.playback.settle();
            assert_eq!((study.position(), study.can_move()), (study.game.positions()[2], true));
        }
        let second_best = "a1".parse().unwrap();
        study.play(second_best);
        assert_eq!(study.mode, Mode::Found(second_best));
        assert_eq!(study.continuation().unwrap().moves(), parse_line("c3 a1-b2 a1").unwrap());
    }

    #[test]
    fn stepping_stays_inside_the_game_and_ends_a_line_being_shown() {
        let mut study = study(true);
        study.go(study.next_turning_point().unwrap());
        study.watch();
        assert!(study.has_branched() && study.playback.is_busy());
        study.go(99);
        assert_eq!((study.position(), study.playback.is_busy()), (study.game.position(), false));
        study.try_again(1);
        assert!(!study.can_move());
    }

    #[test]
    fn play_goes_on_past_a_draw_rule_but_not_past_a_win() {
        let next = Study::new(repeated()).continuation().unwrap();
        assert_eq!((next.position(), next.moves().len()), (repeated().position(), 0));
        assert_eq!(Study::new(game("T3T/5/2G2/1T3/4T t 15 4", "b2xd4")).continuation(), None);
    }
}
