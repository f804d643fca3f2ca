use std::collections::HashSet;

use baghchal::internals::canonical_key;
use baghchal::{Outcome, Side};

use crate::task::{GOAT_THEMES, GRADES, HEADER, Judge, TIGER_THEMES, Task, follow};

const FILE: &str = include_str!("../../../../data/puzzles.tsv");
/// The first release's positions and lines. Players' progress names them.
const FIRST: &str = include_str!("first-puzzles.tsv");

fn puzzles() -> Vec<Task> {
    assert_eq!(FILE.lines().next(), Some(HEADER));
    FILE.lines().skip(1).map(Task::parse).collect()
}

#[test]
fn there_are_a_thousand_different_puzzles_from_easy_to_hard_and_a_quarter_are_early() {
    let puzzles = puzzles();
    let starts: HashSet<_> = puzzles.iter().map(|puzzle| canonical_key(&puzzle.start)).collect();
    assert!(puzzles.len() >= 1000 && starts.len() == puzzles.len());
    for pair in puzzles.windows(2) {
        assert!(
            pair[0].rating <= pair[1].rating && pair[0].grade <= pair[1].grade,
            "{}",
            pair[1].start
        );
    }
    let early = puzzles.iter().filter(|puzzle| puzzle.start.goats_in_hand() >= 10).count();
    assert!(4 * early >= puzzles.len(), "{early}");
}

#[test]
fn each_theme_has_fifty_puzzles_across_the_grades() {
    let puzzles = puzzles();
    for theme in GOAT_THEMES.into_iter().chain(TIGER_THEMES) {
        let grades: Vec<_> = puzzles
            .iter()
            .filter(|puzzle| puzzle.theme == theme)
            .map(|puzzle| puzzle.grade)
            .collect();
        assert!(
            grades.len() >= 50 && (0..GRADES.len()).all(|grade| grades.contains(&grade)),
            "{theme}"
        );
    }
}

#[test]
fn the_first_puzzles_are_all_here_and_only_they_may_lack_a_theme() {
    let mut missing: HashSet<_> = FIRST.lines().skip(1).collect();
    assert_eq!(missing.len(), 310);
    for row in FILE.lines().skip(1) {
        let columns: Vec<_> = row.split('\t').collect();
        assert!(
            missing.remove(columns[..2].join("\t").as_str()) || columns[2] != "other",
            "{}",
            columns[0]
        );
    }
    assert_eq!(missing, HashSet::new());
}

#[test]
fn each_move_is_the_only_one_without_a_refutation_and_each_line_ends_in_something_to_see() {
    for puzzle in puzzles() {
        for (position, refutations) in puzzle.turns() {
            assert!(
                refutations.len() >= 2 && refutations.len() + 1 == position.moves().len(),
                "{position}"
            );
        }
        let is_trap = |line: &[_], start| {
            follow(start, line).last().unwrap().outcome() == Some(Outcome::TigersTrapped)
        };
        let (last_turn, last_refutations) = puzzle.turns().last().unwrap();
        let last_move = puzzle.line[puzzle.line.len() - 1];
        let escapes = || {
            last_refutations
                .iter()
                .all(|(&mv, (_, line))| is_trap(line, last_turn.play(mv).unwrap()))
        };
        let is_seen = match (puzzle.start.turn(), puzzle.goal) {
            (Side::Goats, "win") => is_trap(&puzzle.line, puzzle.start),
            (Side::Goats, _) if puzzle.theme == "sacrifice" => true,
            (Side::Goats, _) => last_turn.play(last_move).unwrap().threatened_goats().is_empty(),
            (Side::Tigers, goal) => last_move.captured().is_some() || goal == "draw" && escapes(),
        };
        assert!(is_seen && puzzle.line.len() % 2 == 1, "{}", puzzle.start);
    }
}

fn assert_exact(side: Side) {
    let judge = &mut Judge::new();
    puzzles()
        .iter()
        .filter(|puzzle| puzzle.start.turn() == side)
        .for_each(|puzzle| puzzle.assert_exact(judge));
}

#[test]
fn the_goats_puzzles_are_exact() {
    assert_exact(Side::Goats);
}

#[test]
fn the_tigers_puzzles_are_exact() {
    assert_exact(Side::Tigers);
}
