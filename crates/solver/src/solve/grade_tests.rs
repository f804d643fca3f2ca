//! The grades, against their definition on a small game.

use std::collections::{HashMap, HashSet};
use std::fs;

use baghchal::internals::canonical_key;
use baghchal::{Position, Side};

use super::tests::positions;
use super::variant::Variant;
use super::{Grade, GradedSolution, solve, solve_grades};

/// The corners and the middle rank and file, with six goats. Unlike the diamond, it has draws of
/// every grade.
fn cross() -> Variant {
    Variant::new(0b10101_00100_11111_00100_10101, 6)
}

/// Minimax on all seven grades at once, with no bounds, no symmetry and no index.
fn brute_force(variant: &Variant) -> HashMap<Position, Grade> {
    let judge = |known: &HashMap<Position, Grade>, position: &Position| {
        let grades = variant.successors(*position).map(|(_, next)| match next.goats_captured() {
            5 => Grade::TigersWin,
            _ => known[&next],
        });
        match position.turn() {
            Side::Goats => grades.min().unwrap_or(Grade::TigersWin),
            Side::Tigers => grades.max().unwrap_or(Grade::GoatsWin),
        }
    };
    let mut known = HashMap::new();
    let moving = [positions(variant, 0, Side::Goats), positions(variant, 0, Side::Tigers)].concat();
    for captured in (0..5).rev() {
        let layer: Vec<_> =
            moving.iter().filter(|position| position.goats_captured() == captured).collect();
        // Endless play keeps the captures made so far.
        known.extend(layer.iter().map(|&&position| (position, Grade::Draw(captured))));
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for &&position in &layer {
                let grade = judge(&known, &position);
                has_changed |= known.insert(position, grade) != Some(grade);
            }
        }
    }
    for (in_hand, turn) in variant.stages().skip(2) {
        for position in positions(variant, in_hand, turn) {
            known.insert(position, judge(&known, &position));
        }
    }
    known
}

#[test]
fn the_grades_of_a_reduced_game_agree_with_brute_force() {
    let folder = tempfile::tempdir().unwrap();
    solve_grades(folder.path(), &cross()).unwrap();
    let solution = GradedSolution::open(folder.path(), cross()).unwrap();
    let variant = cross();
    let expected = brute_force(&variant);
    let census = solution.census();

    for (in_hand, turn) in variant.stages() {
        let mut seen = HashSet::new();
        let mut counts = [[0; 7]; 5];
        for position in positions(&variant, in_hand, turn) {
            let grade = expected[&position];
            assert_eq!(solution.grade(&position), grade, "{position}");
            if seen.insert(canonical_key(&position)) {
                counts[usize::from(position.goats_captured())][usize::from(grade.index())] += 1;
            }
        }
        for (captured, counts) in (0..=variant.goats - in_hand).zip(counts) {
            let counts = counts.map(|count| count.to_string()).join("\t");
            let row = format!("{in_hand}\t{captured}\t{turn}\t{counts}");
            assert!(census.lines().any(|line| line == row), "{row}");
        }
    }
    let while_placing = expected.iter().filter(|(position, _)| position.goats_in_hand() > 0);
    let grades: HashSet<_> = while_placing.map(|(_, &grade)| grade).collect();
    assert_eq!(grades, HashSet::from(Grade::ALL));
}

#[test]
fn grading_builds_on_the_solution_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    solve(folder.path(), &cross()).unwrap();
    let error = GradedSolution::open(folder.path(), cross()).err().unwrap().to_string();
    assert!(error.contains("run `solve --grades`"), "{error}");

    solve_grades(folder.path(), &cross()).unwrap();
    let stage = folder.path().join("grades-2-3").join("hand-03-tigers");
    let whole = fs::read(&stage).unwrap();
    fs::write(&stage, &whole[..100]).unwrap();
    solve_grades(folder.path(), &cross()).unwrap();
    assert!(fs::read(&stage).unwrap() == whole);
}
