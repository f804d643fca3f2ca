//! What the review says. Every sentence has an exact form and a hedged one, so that an estimate never reads as a fact.

use baghchal::{Outcome, Side};
use baghchal_records::MoveNumber;
use baghchal_review::{TurningPoint, Verdict};

use super::study::{Mode, Study};
use crate::learn::playback::write_line;
use crate::{state::Match, text::Text, words};

fn hedge(exact: bool, fact: Text, estimate: Text) -> Text {
    if exact { fact } else { estimate }
}

impl Study {
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.review.as_ref()?.verdicts.get(index).copied()
    }

    pub fn is_exact(&self, point: &TurningPoint) -> bool {
        [point.index, point.index + 1].iter().all(|&index| self.verdict(index).is_some_and(|verdict| verdict.exact))
    }

    /// The moves that were not played get a shorter search, so only the movement phase's table makes them certain.
    fn knows_alternatives(&self, point: &TurningPoint) -> bool {
        self.is_exact(point) && self.by_master && self.game.positions()[point.index + 1].goats_in_hand() == 0
    }

    /// A move of the game with its number: `2... b2xd4`.
    pub fn name_move(&self, index: usize) -> String {
        format!("{} {}", MoveNumber::of(&self.game, index), self.game.moves()[index])
    }

    /// The move that led here, and who stands better.
    pub fn describe_position(&self) -> String {
        let place = self.index.checked_sub(1).map_or(Text::ReviewStart.to_string(), |index| self.name_move(index));
        let ending = words::reason(&Match { game: self.game_so_far(), ..Match::default() });
        let verdict = match (self.verdict(self.index), ending) {
            (_, Some(reason)) => self.unfair_draw().unwrap_or_else(|| reason.to_string()),
            (Some(Verdict { winner: Some(side), exact, .. }), _) => {
                hedge(exact, Text::ReviewWins, Text::ReviewSeemsWon).with(&[&words::side(side)])
            }
            (Some(Verdict { exact, .. }), _) => hedge(exact, Text::ReviewDrawn, Text::ReviewSeemsDrawn).to_string(),
            (None, None) => return place,
        };
        format!("{place} – {verdict}")
    }

    /// Says so where repetition or the 80-move rule ended a game that was won.
    pub fn unfair_draw(&self) -> Option<String> {
        let Verdict { winner, exact, .. } = self.verdict(self.game.moves().len())?;
        let text = match self.game.outcome()? {
            Outcome::Repetition => hedge(exact, Text::ReviewWonButRepeated, Text::ReviewSeemedWonButRepeated),
            Outcome::MoveLimit => hedge(exact, Text::ReviewWonButLimit, Text::ReviewSeemedWonButLimit),
            _ => return None,
        };
        Some(text.with(&[&words::side(winner?)]))
    }

    pub fn mover(&self, point: &TurningPoint) -> Side {
        self.game.positions()[point.index].turn()
    }

    fn wins_at(&self, index: usize, side: Side) -> bool {
        self.verdict(index).is_some_and(|verdict| verdict.winner == Some(side))
    }

    /// What the game's move did: "turns a draw into a loss".
    pub fn damage(&self, point: &TurningPoint) -> Text {
        let (mover, exact) = (self.mover(point), self.is_exact(point));
        match (self.wins_at(point.index, mover), self.wins_at(point.index + 1, mover.opponent())) {
            (true, true) => hedge(exact, Text::ReviewWinToLoss, Text::ReviewMaybeWinToLoss),
            (true, false) => hedge(exact, Text::ReviewWinToDraw, Text::ReviewMaybeWinToDraw),
            (false, _) => hedge(exact, Text::ReviewDrawToLoss, Text::ReviewMaybeDrawToLoss),
        }
    }

    /// The line that punishes the game's move, unless that move itself ended the game.
    pub fn punishment(&self, point: &TurningPoint) -> Option<String> {
        let text = hedge(self.is_exact(point), Text::ReviewPunished, Text::ReviewMaybePunished);
        (!point.punishment.is_empty()).then(|| text.with(&[&write_line(&point.punishment)]))
    }

    /// The one sentence or two that stand by the board.
    pub fn commentary(&self) -> String {
        let Some(point) = self.turning_point() else { return self.describe_position() };
        let (exact, played) = (self.knows_alternatives(point), self.name_move(point.index));
        let was_winning = self.wins_at(point.index, self.mover(point));
        let (text, tried) = match self.mode {
            Mode::Browsing => {
                let better = hedge(exact, Text::ReviewBetter, Text::ReviewMaybeBetter).with(&[&point.better]);
                return Text::ReviewMistake.with(&[&played, &self.damage(point), &better]);
            }
            Mode::Trying(None) => {
                return Text::ReviewTryTask.with(&[&words::side(self.mover(point)), &self.game.moves()[point.index]]);
            }
            Mode::Trying(Some(tried)) if was_winning => {
                (hedge(exact, Text::ReviewMissesWin, Text::ReviewMaybeMisses), tried)
            }
            Mode::Trying(Some(tried)) => (hedge(exact, Text::ReviewMissesDraw, Text::ReviewMaybeMisses), tried),
            Mode::Found(found) if was_winning => (hedge(exact, Text::ReviewKeepsWin, Text::ReviewMaybeKeepsWin), found),
            Mode::Found(found) => (hedge(exact, Text::ReviewKeepsDraw, Text::ReviewMaybeKeepsDraw), found),
        };
        text.with(&[&tried])
    }
}

#[cfg(test)]
mod tests {
    use baghchal_review::Review;

    use super::super::study::tests::{game, repeated, study};
    use super::*;

    /// All that is said in walking through the game and trying its turning point again.
    fn everything_said(mut study: Study) -> Vec<String> {
        let mut said = Vec::new();
        for index in [0, 2, 4] {
            study.go(index);
            said.push(study.commentary());
        }
        study.try_again(2);
        said.extend(study.punishment(study.turning_point().unwrap()));
        for tried in ["e3", "d4"] {
            study.play(tried.parse().unwrap());
            study.playback.settle();
            said.push(study.commentary());
        }
        said
    }

    #[test]
    fn exact_verdicts_are_stated_and_what_was_only_searched_is_not() {
        let expected = [
            "Start – A draw with best play.",
            "2. d5 turns a draw into a loss. d4 looks better.",
            "2... b2xd4 – Tigers win with best play.",
            "It is punished by b2xd4.",
            "e3 does not seem good enough. Try another.",
            "Good: d4 seems to hold the draw.",
        ];
        assert_eq!(everything_said(Study { by_master: true, ..study(true) }), expected);
    }

    #[test]
    fn other_moves_are_judged_as_fact_only_from_the_table() {
        let last_goat = game("1GGG1/GGGGG/GGG1G/GTGGG/T1GTT g 1 2", "a5");
        for (by_master, expected) in [(true, "Yes! d3 holds the draw."), (false, "Good: d3 seems to hold the draw.")] {
            let mut study = Study { game: last_goat.clone(), by_master, ..study(true) };
            let review = study.review.as_mut().unwrap();
            review.verdicts.drain(..2);
            (review.turning_points[0].index, review.turning_points[0].keeping) = (0, vec!["d3".parse().unwrap()]);
            study.try_again(0);
            study.play("d3".parse().unwrap());
            assert_eq!(study.commentary(), expected);
        }
    }

    #[test]
    fn an_estimate_is_never_worded_as_a_fact() {
        for sentence in everything_said(study(false)) {
            assert!(["seem", "look", "may"].iter().any(|hedge| sentence.contains(hedge)), "{sentence}");
        }
    }

    #[test]
    fn a_turning_point_is_exact_only_if_both_its_verdicts_are() {
        for guessed in [2, 3] {
            let mut study = study(true);
            study.review.as_mut().unwrap().verdicts[guessed].exact = false;
            assert_eq!(study.damage(&study.turning_points()[0]), Text::ReviewMaybeDrawToLoss);
        }
    }

    #[test]
    fn a_won_game_drawn_by_a_rule_is_said_to_be() {
        for (winner, exact, expected) in [
            (Some(Side::Goats), true, Some("Goats had a won position, but repetition drew the game.")),
            (Some(Side::Goats), false, Some("Goats seemed to be winning, but repetition drew the game.")),
            (None, true, None),
        ] {
            let mut study = Study::new(repeated());
            let verdicts = vec![Verdict { winner, exact, lean: 0 }; 9];
            study.review = Some(Review { verdicts, turning_points: Vec::new() });
            assert_eq!(study.unfair_draw().as_deref(), expected);
        }
    }
}
