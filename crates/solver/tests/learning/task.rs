//! A row of either file, read and checked without any of the code that wrote it.

use std::collections::HashMap;

use baghchal::{Engine, Host, Knowledge, Move, Position, Side, Value};

pub const HEADER: &str = "fen\tmoves\ttheme\tgrade\tdepth\tgoal\trating\trefutations";
pub const GRADES: [&str; 3] = ["easy", "medium", "hard"];
pub const GOAT_THEMES: [&str; 6] = ["edges", "wall", "holes", "placements", "sacrifice", "trap"];
pub const TIGER_THEMES: [&str; 5] = ["spread", "double", "break", "free", "squeeze"];

pub struct Timeless;

impl Host for Timeless {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

pub struct Judge(pub Engine);

impl Judge {
    pub fn new() -> Self {
        let mut engine = Engine::new();
        engine.set_knowledge(
            Knowledge::from_bytes(include_bytes!("../../../../data/master.bin").into()).unwrap(),
        );
        Self(engine)
    }

    pub fn value(&mut self, position: &Position) -> Value {
        self.0.value(position, &mut Timeless).unwrap()
    }

    pub fn left_by(&mut self, position: &Position, mv: Move) -> Value {
        -self.value(&position.play(mv).unwrap())
    }
}

/// The value that a wrong move leaves, and the line that answers it.
pub type Refutations = HashMap<Move, (&'static str, Vec<Move>)>;

pub struct Task {
    pub start: Position,
    pub line: Vec<Move>,
    pub theme: &'static str,
    /// An index into [`GRADES`].
    pub grade: usize,
    pub goal: &'static str,
    pub rating: u16,
    /// For each of the player's turns.
    pub refutations: Vec<Refutations>,
}

fn moves(text: &str, separator: char) -> Vec<Move> {
    text.split_terminator(separator).map(|mv| mv.parse().unwrap()).collect()
}

fn refutations(text: &'static str) -> Refutations {
    let mut found = Refutations::new();
    for group in text.split(',') {
        let [value, wrong, answer] = group.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{group}")
        };
        for wrong in moves(wrong, '/') {
            assert!(found.insert(wrong, (value, moves(answer, ' '))).is_none(), "{text}");
        }
    }
    found
}

/// The start, then the position after each move.
pub fn follow(start: Position, line: &[Move]) -> Vec<Position> {
    let mut positions = vec![start];
    line.iter().for_each(|&mv| positions.push(positions.last().unwrap().play(mv).unwrap()));
    positions
}

impl Task {
    pub fn parse(row: &'static str) -> Self {
        let [fen, line, theme, grade, depth, goal, rating, answers] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let task = Self {
            start: fen.parse().unwrap(),
            line: moves(line, ' '),
            theme,
            grade: GRADES.iter().position(|&known| known == grade).unwrap(),
            goal,
            rating: rating.parse().unwrap(),
            refutations: answers.split_terminator('|').map(refutations).collect(),
        };
        let themes =
            if task.start.turn() == Side::Goats { &GOAT_THEMES[..] } else { &TIGER_THEMES[..] };
        assert!(theme == "other" || themes.contains(&theme), "{fen}");
        assert!(depth.parse::<u8>().is_ok() && matches!(goal, "win" | "draw"), "{fen}");
        assert_eq!(task.refutations.len(), task.line.len().div_ceil(2), "{fen}");
        task
    }

    /// The positions in which the player moves, each with its refutations.
    pub fn turns(&self) -> impl Iterator<Item = (Position, &Refutations)> {
        follow(self.start, &self.line).into_iter().step_by(2).zip(&self.refutations)
    }

    /// The line keeps the goal, and the refutations name just the moves that do not, with their
    /// values.
    pub fn assert_exact(&self, judge: &mut Judge) {
        let goal = judge.value(&self.start);
        assert_eq!(goal.to_string(), self.goal, "{}", self.start);
        for (position, &mv) in follow(self.start, &self.line).iter().zip(&self.line) {
            assert_eq!(judge.left_by(position, mv), judge.value(position), "{mv} in {position}");
        }
        for (position, refutations) in self.turns() {
            for mv in position.moves() {
                let left = judge.left_by(&position, mv);
                let stated = refutations.get(&mv).map(|&(value, _)| value.to_owned());
                assert_eq!(stated, (left < goal).then(|| left.to_string()), "{mv} in {position}");
            }
            for (&wrong, (_, answer)) in refutations {
                let positions = follow(position.play(wrong).unwrap(), answer);
                let kept = judge.left_by(&positions[0], answer[0]);
                assert_eq!(kept, judge.value(&positions[0]), "the answer to {wrong} in {position}");
            }
        }
    }
}
