//! The puzzles, as `data/puzzles.tsv` gives them.

use std::rc::Rc;

use super::puzzle::{Puzzle, rows};

#[derive(Clone)]
pub struct PuzzleSet {
    /// From easy to hard, and never empty.
    pub puzzles: Vec<Rc<Puzzle>>,
}

impl PuzzleSet {
    /// A file that is not whole gives no puzzles.
    pub(crate) fn read(file: &str) -> Option<Self> {
        let read = |row: Vec<&str>| {
            Puzzle::parse(&row).filter(|puzzle| !puzzle.line.is_empty()).map(Rc::new)
        };
        let puzzles: Vec<Rc<Puzzle>> = rows(file).map(read).collect::<Option<_>>()?;
        if puzzles.is_empty() { None } else { Some(Self { puzzles }) }
    }

    pub fn find(&self, fen: &str) -> Option<&Rc<Puzzle>> {
        self.puzzles.iter().find(|puzzle| puzzle.fen == fen)
    }

    /// The puzzle for a day, counted from 1970.
    pub(crate) fn of_the_day(&self, day: u32) -> Option<&Rc<Puzzle>> {
        // A prime stride mixes the grades, and repeats no puzzle until all have come.
        const STRIDE: u64 = 104_729;
        self.puzzles.get((u64::from(day) * STRIDE).checked_rem(self.puzzles.len() as u64)? as usize)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::learning::Theme;

    #[test]
    fn a_damaged_file_gives_no_puzzles() {
        let row = "T3T/5/2G2/1T3/4T t 15 4\tb2xd4\tdouble\teasy\t1\twin\t600\tdraw b2-a1 d4";
        let puzzle_set = PuzzleSet::read(&format!("header\r\n{row}\r\n")).unwrap();
        assert_eq!(puzzle_set.puzzles[0].theme, Some(Theme::Double));
        for (sound, damaged) in
            [("15 4", "15 3"), ("b2xd4", ""), ("win", "?"), ("easy", "?"), ("\t1\t", "\t")]
        {
            assert!(
                PuzzleSet::read(&format!("header\n{row}\n{}", row.replace(sound, damaged)))
                    .is_none(),
                "{sound}"
            );
        }
        assert!(
            PuzzleSet::read("").is_none()
                && PuzzleSet::read("<!doctype html>\n<title>Gone</title>").is_none()
        );
    }

    #[test]
    fn every_puzzle_has_its_day_before_any_has_a_second() {
        let puzzle_set = PuzzleSet::read(include_str!("../../../../data/puzzles.tsv")).unwrap();
        let days = (0..puzzle_set.puzzles.len() as u32)
            .map(|day| &puzzle_set.of_the_day(20_000 + day).unwrap().fen);
        assert_eq!(days.collect::<BTreeSet<_>>().len(), puzzle_set.puzzles.len());
    }
}
