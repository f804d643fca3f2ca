use std::collections::{HashMap, HashSet};
use std::fs;

use baghchal::internals::{self, canonical_key, spread, subsets};
use baghchal::{Move, Position, Side, Value};

use super::files::{SolutionFile, check_space};
use super::variant::Variant;
use super::{Solution, solve};

/// The inner nine points and the middles of the edges, with eight goats.
pub fn diamond() -> Variant {
    Variant::new(0b00100_01110_11111_01110_00100, 8)
}

pub fn positions(variant: &Variant, in_hand: u8, turn: Side) -> Vec<Position> {
    let off = internals::BOARD & !variant.points;
    let mut positions = Vec::new();
    for tigers in subsets(13, 4).map(|set| spread(set, off)) {
        for captured in 0..=4.min(variant.goats - in_hand) {
            let boards = subsets(9, (variant.goats - in_hand - captured).into())
                .map(|set| spread(set, off | tigers));
            positions.extend(
                boards.map(|goats| internals::position(tigers, goats, turn, in_hand, captured)),
            );
        }
    }
    positions
}

/// Plain minimax, a round for each distance, with no symmetry and no index.
pub fn brute_force(variant: &Variant) -> HashMap<Position, (Value, u8)> {
    let mut known = HashMap::new();
    let judge = |known: &HashMap<Position, (Value, u8)>, position: &Position| {
        let replies = variant.successors(*position).map(|(mv, next)| match known.get(&next) {
            _ if next.goats_captured() == 5 => (Value::Win, 1),
            Some(&(value, distance)) => {
                (-value, if matches!(mv, Move::Step { .. }) { distance + 1 } else { 1 })
            }
            None => (Value::Draw, 0),
        });
        let preference = |&(value, distance): &(Value, u8)| {
            (value, if value == Value::Win { 255 - distance } else { distance })
        };
        replies.max_by_key(preference).unwrap_or((Value::Loss, 0))
    };
    let moving = [positions(variant, 0, Side::Goats), positions(variant, 0, Side::Tigers)].concat();
    for captured in (0..5).rev() {
        let mut open: Vec<_> =
            moving.iter().filter(|position| position.goats_captured() == captured).collect();
        for round in 0.. {
            let settled: Vec<_> =
                (open.iter().map(|&position| (*position, judge(&known, position))))
                    .filter(|&(_, (value, distance))| value != Value::Draw && distance == round)
                    .collect();
            if settled.is_empty() && round > 0 {
                break;
            }
            known.extend(settled);
            open.retain(|position| !known.contains_key(position));
        }
    }
    for position in
        variant.stages().skip(2).flat_map(|(in_hand, turn)| positions(variant, in_hand, turn))
    {
        let stored = judge(&known, &position);
        if stored.0 != Value::Draw {
            known.insert(position, stored);
        }
    }
    known
}

#[test]
fn a_reduced_game_agrees_with_brute_force() {
    let folder = tempfile::tempdir().unwrap();
    solve(folder.path(), &diamond()).unwrap();
    let solution = Solution::open(folder.path(), diamond()).unwrap();
    let expected = brute_force(&diamond());
    let census = solution.census();

    for (in_hand, turn) in diamond().stages() {
        let mut seen = HashSet::new();
        let mut counts = [[0; 3]; 5];
        for position in positions(&solution.variant, in_hand, turn) {
            let (value, distance) = expected.get(&position).copied().unwrap_or((Value::Draw, 0));
            assert_eq!(solution.value(&position), value, "{position}");
            let stored = solution
                .tablebase_value(&position)
                .map(|stored| (stored.value(), stored.distance()));
            assert_eq!(stored, (in_hand == 0).then_some((value, distance)), "{position}");
            let for_tigers = if turn == Side::Tigers { value } else { -value };
            counts[usize::from(position.goats_captured())][for_tigers as usize] +=
                u32::from(seen.insert(canonical_key(&position)));
        }
        for (captured, [goats, draw, tigers]) in (0..=8 - in_hand).zip(counts) {
            let row = format!("{in_hand}\t{captured}\t{turn}\t{goats}\t{draw}\t{tigers}");
            assert!(census.lines().any(|line| line == row), "{row}");
        }
    }
    for value in [Value::Win, Value::Loss] {
        assert!(expected.values().any(|&(found, distance)| found == value && distance > 5));
    }
}

#[test]
fn solving_resumes_and_never_trusts_a_half_written_file() {
    let folder = tempfile::tempdir().unwrap();
    let variant = diamond();
    solve(folder.path(), &variant).unwrap();
    let parts = SolutionFile::stages(folder.path(), &variant);
    let whole: Vec<_> = parts.iter().map(|part| fs::read(&part.path).unwrap()).collect();
    let written = fs::metadata(&parts[2].path).unwrap().modified().unwrap();

    fs::write(&parts[4].path, &whole[4][..100]).unwrap();
    fs::rename(&parts[7].path, parts[7].path.with_extension("partial")).unwrap();
    parts[8..].iter().for_each(|part| fs::remove_file(&part.path).unwrap());
    let error = Solution::open(folder.path(), diamond()).err().unwrap().to_string();
    assert!(error.contains("hand-02-goats is missing or incomplete"), "{error}");

    solve(folder.path(), &variant).unwrap();
    assert!(parts.iter().zip(whole).all(|(part, bytes)| fs::read(&part.path).unwrap() == bytes));
    assert_eq!(fs::metadata(&parts[2].path).unwrap().modified().unwrap(), written);
}

#[test]
fn too_little_disk_space_is_refused_with_the_figures() {
    let folder = tempfile::tempdir().unwrap();
    let parts = [SolutionFile::distances(folder.path(), &Variant::full())];
    let error = check_space(&parts, 5_000_000).unwrap_err().to_string();
    assert_eq!(error, "the solution needs 93 MB more of disk space, but only 5 MB is free");
    assert!(check_space(&parts, 93_000_000).is_ok());
}
