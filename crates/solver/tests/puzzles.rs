//! The shipped puzzles, checked without the full solution.

use std::collections::HashSet;

use baghchal::internals::canonical_key;
use baghchal::{Engine, Host, Knowledge, Move, Outcome, Position, Side};

struct Puzzle {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    line: Vec<Move>,
    columns: Vec<&'static str>,
}

fn follow(start: Position, text: &str) -> (Vec<Position>, Vec<Move>) {
    let line: Vec<Move> = text.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let mut positions = vec![start];
    line.iter().for_each(|&mv| positions.push(positions.last().unwrap().play(mv).unwrap()));
    (positions, line)
}

/// One line for each of the wrong moves that share an answer.
fn refutations(text: &str) -> impl Iterator<Item = String> {
    let (wrong_moves, answer) = text.split_at(text.find(' ').unwrap_or(text.len()));
    wrong_moves.split('/').map(move |wrong| format!("{wrong}{answer}"))
}

fn puzzles() -> Vec<Puzzle> {
    let rows = include_str!("../../../data/puzzles.tsv").lines().skip(1);
    let parse = |row: &'static str| {
        let columns: Vec<_> = row.split('\t').collect();
        let (positions, line) = follow(columns[0].parse().unwrap(), columns[1]);
        Puzzle { positions, line, columns }
    };
    rows.map(parse).collect()
}

#[test]
fn there_are_300_different_puzzles_of_every_kind_from_easy_to_hard() {
    let puzzles = puzzles();
    let starts: HashSet<_> = puzzles.iter().map(|puzzle| canonical_key(&puzzle.positions[0])).collect();
    assert!(puzzles.len() >= 300 && starts.len() == puzzles.len());
    let kind =
        |puzzle: &Puzzle| (puzzle.columns[2], puzzle.positions[0].turn(), puzzle.positions[0].goats_in_hand() > 0);
    assert_eq!(puzzles.iter().map(kind).collect::<HashSet<_>>().len(), 8);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.columns[4].parse::<u32>().unwrap()));
}

#[test]
fn each_line_ends_in_something_to_see_and_each_wrong_move_has_an_answer() {
    for Puzzle { positions, line, columns } in puzzles() {
        let before = positions[line.len() - 1];
        let end = positions[line.len()];
        let seen = match (columns[2], positions[0].turn()) {
            ("trap", _) => end.outcome() == Some(Outcome::TigersTrapped),
            (_, Side::Tigers) => end.goats_captured() > before.goats_captured(),
            _ => !before.threatened_goats().is_empty() && end.threatened_goats().is_empty(),
        };
        assert!(seen && line.len() % 2 == 1, "{}", columns[0]);

        assert_eq!(columns[5].split('|').count(), line.len().div_ceil(2));
        for (index, group) in (0..).step_by(2).zip(columns[5].split('|')) {
            let refuted = group.split(',').flat_map(refutations);
            let covered: HashSet<_> =
                refuted.map(|text| follow(positions[index], &text).1[0]).chain([line[index]]).collect();
            assert!(covered.len() >= 3 && covered.len() == positions[index].moves().len(), "{}", columns[0]);
        }
    }
}

#[test]
fn each_move_is_the_only_one_and_each_reply_is_sound() {
    struct Timeless;
    impl Host for Timeless {
        fn elapsed_ms(&mut self) -> u64 {
            0
        }
    }
    let mut engine = Engine::new();
    engine.set_knowledge(Knowledge::from_bytes(include_bytes!("../../../data/master.bin").into()).unwrap());
    let mut value = |position: Position| engine.value(&position, &mut Timeless).unwrap();
    for Puzzle { positions, line, .. } in puzzles() {
        for (index, (position, played)) in positions.into_iter().zip(line).enumerate() {
            let best = value(position);
            let keeping: Vec<_> =
                position.moves().into_iter().filter(|&mv| -value(position.play(mv).unwrap()) == best).collect();
            assert!(if index % 2 == 0 { keeping == [played] } else { keeping.contains(&played) }, "{position}");
        }
    }
}
