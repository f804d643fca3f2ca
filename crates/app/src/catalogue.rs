//! The puzzles, as `data/puzzles.tsv` gives them, and which comes next.

use std::rc::Rc;

use baghchal::{Move, Position};

#[derive(Clone, Default)]
pub enum Catalogue {
    #[default]
    NotAsked,
    Loading,
    Failed,
    /// From easy to hard, and never empty.
    Ready(Rc<[Puzzle]>),
}

impl Catalogue {
    /// A file that is not whole gives no puzzles.
    pub(crate) fn read(file: Option<&str>) -> Self {
        file.and_then(parse).map_or(Self::Failed, |puzzles| Self::Ready(puzzles.into()))
    }

    /// Empty until they have loaded.
    pub fn puzzles(&self) -> &[Puzzle] {
        if let Self::Ready(puzzles) = self { puzzles } else { &[] }
    }

    /// The index of the puzzle for a day, counted from 1970.
    pub fn of_the_day(&self, day: u32) -> Option<usize> {
        // A prime stride mixes the grades, and repeats no puzzle until all have come.
        const STRIDE: u64 = 104_729;
        (u64::from(day) * STRIDE).checked_rem(self.puzzles().len() as u64).map(|index| index as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Trap,
    Capture,
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

pub struct Puzzle {
    /// Progress is kept under this, so that it outlives a new order or a new set.
    pub fen: String,
    pub start: Position,
    /// The player's moves and the replies in turn, ending on the player's.
    pub line: Vec<Move>,
    pub theme: Theme,
    pub grade: Grade,
    /// Read only when a wrong move is made.
    refutations: String,
}

impl Puzzle {
    fn parse(row: &str) -> Option<Self> {
        let [fen, line, theme, grade, _depth, refutations] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let theme = match theme {
            "trap" => Theme::Trap,
            "capture" => Theme::Capture,
            "defend" => Theme::Defend,
            _ => return None,
        };
        let grade = match grade {
            "easy" => Grade::Easy,
            "medium" => Grade::Medium,
            "hard" => Grade::Hard,
            _ => return None,
        };
        let line = parse_line(line).filter(|line| line.len() % 2 == 1)?;
        Some(Self { fen: fen.into(), start: fen.parse().ok()?, line, theme, grade, refutations: refutations.into() })
    }

    /// What is saved once this is solved.
    pub fn token(&self) -> String {
        format!("puzzle {}", self.fen)
    }

    /// The replies that punish `wrong`, played in place of `line[index]`.
    pub fn refutation(&self, index: usize, wrong: Move) -> Option<Vec<Move>> {
        let groups = self.refutations.split('|').nth(index / 2)?.split(',');
        let (_, answer) = groups
            .filter_map(|group| group.split_once(' '))
            .find(|(moves, _)| moves.split('/').any(|mv| mv.parse().ok() == Some(wrong)))?;
        parse_line(answer)
    }
}

fn parse(file: &str) -> Option<Vec<Puzzle>> {
    let puzzles: Vec<Puzzle> = file.lines().skip(1).map(Puzzle::parse).collect::<Option<_>>()?;
    (!puzzles.is_empty()).then_some(puzzles)
}

/// Moves with spaces between them.
fn parse_line(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// The first unsolved puzzle after `current`, going round at the end. With all solved, simply the next.
pub(crate) fn next(current: usize, count: usize, is_solved: &dyn Fn(usize) -> bool) -> usize {
    (1..count).map(|step| (current + step) % count).find(|&index| !is_solved(index)).unwrap_or((current + 1) % count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_file_gives_no_puzzles() {
        let row = "T3T/5/2G2/1T3/4T t 15 4\tb2xd4\tcapture\teasy\t1\tb2-a1 d4";
        assert_eq!(parse(&format!("header\r\n{row}\r\n")).unwrap()[0].theme, Theme::Capture);
        for (sound, damaged) in [("15 4", "15 3"), ("b2xd4", ""), ("capture", "?"), ("easy", "?"), ("\t1\t", "\t")] {
            assert!(parse(&format!("header\n{row}\n{}", row.replace(sound, damaged))).is_none(), "{sound}");
        }
        assert!(parse("").is_none() && parse("<!doctype html>\n<title>Not found</title>").is_none());
    }

    #[test]
    fn every_puzzle_has_its_day_before_any_has_a_second() {
        let catalogue = Catalogue::read(Some(include_str!("../../../data/puzzles.tsv")));
        let count = catalogue.puzzles().len();
        assert!(count > 300);
        let mut chosen: Vec<usize> = (0..count as u32).map(|day| catalogue.of_the_day(20_000 + day).unwrap()).collect();
        chosen.sort_unstable();
        assert_eq!(chosen, (0..count).collect::<Vec<_>>());
    }

    #[test]
    fn the_next_puzzle_is_an_unsolved_one() {
        assert_eq!(next(0, 4, &|index| index == 1), 2);
        assert_eq!(next(2, 4, &|index| index != 1), 1);
        assert_eq!(next(3, 4, &|_| true), 0);
    }
}
