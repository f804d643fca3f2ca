//! The ideas that puzzles and exercises show, each as a fact about the solution.

use std::fmt;

use baghchal::internals::{adjacent, bits};
use baghchal::{Outcome, Side, Value};
use clap::ValueEnum;

use super::board::{EDGE, bit, gaps, has_safe_move, holes, is_safe, tiger_moves, tiger_steps, walkable};
use super::line::{Line, Turn};

/// A position is early with this many goats in hand, or more.
pub const EARLY: u8 = 10;
const LAST_PLACEMENTS: u8 = 3;
/// The tigers are cramped with no more moves than this.
const FEW_MOVES: usize = 6;

/// Where several fit, a puzzle takes the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Theme {
    Sacrifice,
    Trap,
    Holes,
    Placements,
    Edges,
    Wall,
    Spread,
    Double,
    Squeeze,
    Free,
    Break,
    Other,
}

impl Theme {
    pub fn of(line: &Line, goal: Value) -> Self {
        Self::value_variants().iter().copied().find(|theme| theme.fits(line, goal)).unwrap_or(Self::Other)
    }

    pub fn side(self) -> Side {
        if self <= Self::Wall { Side::Goats } else { Side::Tigers }
    }

    pub fn fits(self, line: &Line, goal: Value) -> bool {
        let turns: Vec<_> = line.turns().collect();
        let (Some(first), Some(last)) = (turns.first(), turns.last()) else { return false };
        let (start, target) = (&line.start, bit(first.mv.target()));
        let is_step = first.mv.origin().is_some() && first.mv.captured().is_none();
        let captures = last.mv.captured().is_some();
        // The goats under threat when the tigers' last move but one leaves no safe answer.
        let cornered = turns.iter().rev().nth(1).filter(|turn| captures && !has_safe_move(&turn.before));
        let threats = cornered.map(|turn| turn.before.threatened_goats().len());
        let holds = match self {
            Self::Sacrifice => line.own_turns().any(|turn| is_sacrifice(&turn)),
            Self::Trap => last.after.outcome() == Some(Outcome::TigersTrapped),
            Self::Holes => is_safe(&first.after) && makes_or_uses_hole(first),
            Self::Placements => (1..=LAST_PLACEMENTS).contains(&start.goats_in_hand()),
            Self::Edges => start.goats_in_hand() >= EARLY && is_safe(&first.after) && target & EDGE != 0,
            Self::Wall => {
                let neighbours = adjacent(target) & bits(first.after.goats());
                is_safe(&first.after) && target & gaps(start) != 0 && neighbours.count_ones() >= 2
            }
            Self::Spread => start.goats_in_hand() >= EARLY && is_step && tiger_steps(&first.after) > tiger_steps(start),
            Self::Double => threats.is_some_and(|count| count >= 2),
            Self::Squeeze => threats == Some(0),
            Self::Free => goal == Value::Draw && is_step && tiger_moves(start) <= FEW_MOVES,
            Self::Break => captures && bit(last.mv.target()) & walkable(&last.before) == 0,
            Self::Other => false,
        };
        holds && start.turn() == self.side()
    }
}

/// Whether the goats offer a goat that was in no danger, or leave one in danger although they could save all.
fn is_sacrifice(turn: &Turn) -> bool {
    !is_safe(&turn.after) && (is_safe(&turn.before) || has_safe_move(&turn.before))
}

fn makes_or_uses_hole(turn: &Turn) -> bool {
    let (before, after) = (holes(&turn.before), holes(&turn.after));
    let steps_in = turn.mv.origin().is_some() && before & bit(turn.mv.target()) != 0;
    after.count_ones() > before.count_ones() || steps_in && after.count_ones() == before.count_ones()
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shipped_row_shows_its_theme() {
        let puzzles = include_str!("../../../../../data/puzzles.tsv").lines().skip(1);
        let course = include_str!("../../../../../data/course/course.tsv").lines().skip(1);
        let exercises = course.filter(|row| !row.contains("-game")).map(|row| row.splitn(4, '\t').last().unwrap());
        for row in puzzles.chain(exercises) {
            let [fen, moves, name, _, _, goal, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let (line, goal) = (Line::parse(fen, moves).unwrap(), if goal == "win" { Value::Win } else { Value::Draw });
            let theme = Theme::from_str(name, false).unwrap();
            assert!(theme.fits(&line, goal) || Theme::of(&line, goal) == theme, "{fen}");
        }
    }
}
