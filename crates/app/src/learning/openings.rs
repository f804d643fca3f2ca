//! The opening guide's plans, as `data/openings/` gives them.

use std::sync::LazyLock;

use baghchal::{Game, Move, Point, Side};
use baghchal_coach::grade::Grade;

use super::puzzle::rows;

/// The files are small, and a review names a plan at once, so they are part of the program.
const PLANS_FILE: &str = include_str!("../../../../data/openings/plans.tsv");
const LINES_FILE: &str = include_str!("../../../../data/openings/lines.tsv");

pub static PLANS: LazyLock<Vec<Plan>> = LazyLock::new(|| {
    let plans = rows(PLANS_FILE).map(|row| Plan::parse(&row));
    plans.collect::<Option<_>>().expect("the tests read the guide")
});

pub struct Plan {
    pub id: &'static str,
    pub side: Side,
    /// For each of the side's first turns, the moves by which the plan is known.
    pub(super) signs: Vec<Vec<Move>>,
    /// Where the plan wants its pieces.
    pub(super) points: Vec<Point>,
    /// The estimate of its side's score where the main line ends, in percent.
    pub chances: u8,
    /// The main line, and then those in which the opponent replies otherwise.
    pub lines: Vec<Variation>,
    pub traps: Vec<Variation>,
}

pub struct Variation {
    /// From the start of the game.
    pub game: Game,
    /// The index of the move at which it leaves the main line.
    pub from: usize,
    pub grade: Grade,
    /// For each turn of the plan's side, the grades of its moves in alphabetical order.
    choices: Vec<&'static str>,
}

impl Plan {
    pub fn named(id: &str) -> Option<&'static Self> {
        PLANS.iter().find(|plan| plan.id == id)
    }

    pub fn main(&self) -> &Variation {
        &self.lines[0]
    }

    /// What is saved once it has been drilled without a slip. It also names its flashcard.
    pub fn token(&self) -> String {
        format!("{}{}", super::flashcard::PLAN, self.id)
    }

    fn parse(columns: &[&'static str]) -> Option<Self> {
        let &[id, side, signs, _, points] = columns else { return None };
        let mut plan = Self {
            id,
            side: side.parse().ok()?,
            signs: signs.split(' ').map(|sign| list(sign, '/')).collect::<Option<_>>()?,
            points: list(points, ' ')?,
            chances: 0,
            lines: Vec::new(),
            traps: Vec::new(),
        };
        for row in rows(LINES_FILE).filter(|row| row[0] == id) {
            plan.add_line(&row)?;
        }
        Some(plan)
    }

    fn add_line(&mut self, columns: &[&'static str]) -> Option<()> {
        let &[_, kind, from, grade, chances, moves, choices] = columns else { return None };
        let mut line = Variation {
            game: Game::default(),
            from: from.parse().ok()?,
            grade: grade.parse().ok()?,
            choices: Vec::new(),
        };
        if let Some(main) = self.lines.first() {
            for (index, &played) in main.game.moves()[..line.from].iter().enumerate() {
                if line.game.position().turn() == self.side {
                    line.choices.push(main.choices[index / 2]);
                }
                line.game.play(played).ok()?;
            }
        }
        for played in list(moves, ' ')? {
            line.game.play(played).ok()?;
        }
        line.choices.extend(choices.split_whitespace());
        match kind {
            "main" => {
                self.chances = chances.parse().ok()?;
                self.lines.push(line);
            }
            "reply" => self.lines.push(line),
            _ => self.traps.push(line),
        }
        Some(())
    }
}

impl Variation {
    /// The grade of a move of the plan's side, played in place of the one with this index.
    pub(crate) fn grade_of(&self, index: usize, played: Move) -> Option<Grade> {
        let position = self.game.positions().get(index)?;
        let name = played.to_string();
        let place = position.moves().iter().filter(|other| other.to_string() < name).count();
        self.choices.get(index / 2)?.get(place..=place)?.parse().ok()
    }
}

fn list<T: std::str::FromStr>(text: &str, separator: char) -> Option<Vec<T>> {
    text.split(separator).map(|item| item.parse().ok()).collect()
}
