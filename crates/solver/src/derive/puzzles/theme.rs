//! When a line shows a theme: each idea as a fact about the solution.

use anyhow::{Context, Result};
use baghchal::internals::{adjacent, bits};
use baghchal::{Outcome, Value};
use baghchal_coach::Theme;
use baghchal_coach::board::{
    EDGE, bit, gaps, has_safe_move, holes, is_safe, tiger_moves, tiger_steps, walkable,
};

use super::line::{Line, Turn};

/// A position is early with this many goats in hand, or more.
pub const EARLY: u8 = 10;
const LAST_PLACEMENTS: u8 = 3;
/// The tigers are cramped with no more moves than this.
const FEW_MOVES: u8 = 6;

/// Where several themes fit, a puzzle takes the first of these.
const PRECEDENCE: [Theme; 11] = [
    Theme::Sacrifice,
    Theme::Trap,
    Theme::Holes,
    Theme::Placements,
    Theme::Edges,
    Theme::Wall,
    Theme::Spread,
    Theme::Double,
    Theme::Squeeze,
    Theme::Free,
    Theme::Break,
];

pub fn parse_theme(name: &str) -> Result<Theme> {
    Theme::named(name).with_context(|| format!("{name:?} is not a theme"))
}

impl Line {
    /// A few of the oldest puzzles have none.
    pub fn theme(&self, goal: Value) -> Option<Theme> {
        PRECEDENCE.into_iter().find(|&theme| self.shows(theme, goal))
    }

    pub fn shows(&self, theme: Theme, goal: Value) -> bool {
        let turns: Vec<_> = self.turns().collect();
        let Some(first) = turns.first() else { return false };
        let last = turns[turns.len() - 1];
        let start = &self.start;
        let target = bit(first.mv.target());
        let is_step = first.mv.origin().is_some() && first.mv.captured().is_none();
        let captures = last.mv.captured().is_some();
        // The goats under threat when the tigers' last move but one leaves no safe answer.
        let cornered =
            turns.iter().rev().nth(1).filter(|turn| captures && !has_safe_move(&turn.before));
        let threats = cornered.map(|turn| turn.before.threatened_goats().len());
        let holds = match theme {
            Theme::Sacrifice => self.own_turns().any(|turn| is_sacrifice(&turn)),
            Theme::Trap => last.after.outcome() == Some(Outcome::TigersTrapped),
            Theme::Holes => is_safe(&first.after) && makes_or_uses_hole(first),
            Theme::Placements => (1..=LAST_PLACEMENTS).contains(&start.goats_in_hand()),
            Theme::Edges => {
                start.goats_in_hand() >= EARLY && is_safe(&first.after) && target & EDGE != 0
            }
            Theme::Wall => {
                let neighbours = adjacent(target) & bits(first.after.goats());
                is_safe(&first.after) && target & gaps(start) != 0 && neighbours.count_ones() >= 2
            }
            Theme::Spread => {
                start.goats_in_hand() >= EARLY
                    && is_step
                    && tiger_steps(&first.after) > tiger_steps(start)
            }
            Theme::Double => threats.is_some_and(|count| count >= 2),
            Theme::Squeeze => threats == Some(0),
            Theme::Free => goal == Value::Draw && is_step && tiger_moves(start) <= FEW_MOVES,
            Theme::Break => captures && bit(last.mv.target()) & walkable(&last.before) == 0,
        };
        holds && start.turn() == theme.side()
    }
}

/// Whether the goats offer a goat that was in no danger, or leave one in danger although they could
/// save all.
fn is_sacrifice(turn: &Turn) -> bool {
    !is_safe(&turn.after) && (is_safe(&turn.before) || has_safe_move(&turn.before))
}

fn makes_or_uses_hole(turn: &Turn) -> bool {
    let before = holes(&turn.before);
    let after = holes(&turn.after);
    let steps_in = turn.mv.origin().is_some() && before & bit(turn.mv.target()) != 0;
    after.count_ones() > before.count_ones()
        || steps_in && after.count_ones() == before.count_ones()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shipped_row_shows_its_theme() {
        let puzzles = include_str!("../../../../../data/puzzles.tsv").lines().skip(1);
        let course = include_str!("../../../../../data/course/course.tsv").lines().skip(1);
        let exercises = course
            .filter(|row| !row.contains("-game"))
            .map(|row| row.splitn(4, '\t').last().unwrap());
        for row in puzzles.chain(exercises) {
            let [fen, moves, name, _, _, goal, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let line = Line::parse(fen, moves).unwrap();
            let goal = if goal == "win" { Value::Win } else { Value::Draw };
            match Theme::named(name) {
                Some(theme) => assert!(line.shows(theme, goal), "{fen}"),
                None => assert_eq!((name, line.theme(goal)), ("other", None), "{fen}"),
            }
        }
    }
}
