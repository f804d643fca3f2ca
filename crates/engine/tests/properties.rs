//! The engine against a naive second implementation, on seeded random boards and games.

#[path = "support/naive.rs"]
mod naive;

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

use baghchal::{Game, Move, Outcome, Point, Position, Repetition};
use naive::Board;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

fn boards() -> impl Strategy<Value = Board> {
    let in_hand = prop_oneof![Just(0), 0..=20_usize];
    let points = Just((0..25_usize).collect::<Vec<_>>()).prop_shuffle();
    (points, in_hand, 0..=5_usize, any::<bool>()).prop_map(
        |(points, in_hand, captured, goats_move)| {
            let mut cells = [['.'; 5]; 5];
            let captured = captured.min(20 - in_hand);
            for (count, point) in points.into_iter().take(24 - in_hand - captured).enumerate() {
                cells[point / 5][point % 5] = if count < 4 { 'T' } else { 'G' };
            }
            Board { cells, turn: if goats_move { 'G' } else { 'T' }, in_hand, captured }
        },
    )
}

fn sorted(moves: &[Move]) -> Vec<String> {
    let mut names: Vec<_> = moves.iter().map(Move::to_string).collect();
    names.sort();
    names
}

fn every_move() -> impl Iterator<Item = Move> {
    let from = |from| {
        Point::all().flat_map(move |to| [Move::Step { from, to }, Move::Capture { from, to }])
    };
    Point::all().map(Move::Place).chain(Point::all().flat_map(from))
}

/// The moves that the rules allow after this history, or how the game has ended.
fn continuations(
    history: &[Board],
    repetition: Repetition,
) -> Result<Vec<(String, Board)>, Outcome> {
    let board = history.last().unwrap();
    let count = |board: &Board| history.iter().filter(|earlier| *earlier == board).count();
    let mut moves = board.moves();
    if board.captured == 5 {
        return Err(Outcome::FiveCaptured);
    } else if moves.is_empty() {
        return Err(if board.turn == 'T' { Outcome::TigersTrapped } else { Outcome::GoatsBlocked });
    } else if count(board) == 3 {
        return Err(Outcome::Repetition);
    } else if history.iter().filter(|earlier| earlier.captured == board.captured).count() > 80 {
        return Err(Outcome::MoveLimit);
    }
    moves.retain(|(_, next)| match repetition {
        Repetition::Draw => true,
        Repetition::Strict if board.in_hand == 0 => count(next) == 0,
        _ => count(next) < 2,
    });
    if moves.is_empty() { Err(Outcome::Repetition) } else { Ok(moves) }
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Checks a property, and counts its cases by what each returns. The counts show which branches
/// ran.
fn tally<S: Strategy, K: Hash + Eq>(
    cases: S,
    check: impl Fn(S::Value) -> Result<K, TestCaseError>,
) -> HashMap<K, u32> {
    let counts = RefCell::new(HashMap::new());
    let count = |case| check(case).map(|kind| *counts.borrow_mut().entry(kind).or_default() += 1);
    TestRunner::new(config()).run(&cases, count).unwrap();
    counts.into_inner()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn moves_match_the_naive_generator(board in boards()) {
        let position: Position = board.fen().parse().unwrap();
        prop_assert_eq!(position.to_string(), board.fen());
        let (names, nexts): (Vec<_>, Vec<_>) = board.moves().into_iter().unzip();
        prop_assert_eq!(&sorted(&position.moves()), &names);
        for (name, next) in names.iter().zip(nexts) {
            prop_assert_eq!(position.play(name.parse().unwrap()).unwrap().to_string(), next.fen());
        }
        let accepted: Vec<_> = every_move().filter(|&mv| position.play(mv).is_ok()).collect();
        prop_assert_eq!(sorted(&accepted), names);
    }
}

/// The tigers can block the goats with b5-c5. Random boards hardly ever lead to that ending.
fn nearly_blocked() -> Board {
    let rows_from_the_bottom = [b"GGGGT", b"GGGGG", b"GGGGG", b"GTGGG", b"TT.GG"];
    Board {
        cells: rows_from_the_bottom.map(|row| row.map(char::from)),
        turn: 'T',
        in_hand: 0,
        captured: 0,
    }
}

#[test]
fn games_end_as_the_naive_rules_say() {
    let starts = prop_oneof![49 => boards(), 1 => Just(nearly_blocked())];
    let rules = select(&[Repetition::Draw, Repetition::Forbid, Repetition::Strict][..]);
    let endings =
        tally((starts, rules, any::<u64>(), 1..12_usize), |(board, repetition, seed, choices)| {
            let mut game = Game::new(board.fen().parse().unwrap(), repetition);
            let mut history = vec![board];
            let mut rng = fastrand::Rng::with_seed(seed);
            while let Ok(mut moves) = continuations(&history, repetition) {
                prop_assert_eq!(game.outcome(), None);
                prop_assert!(
                    sorted(&game.legal_moves()).iter().eq(moves.iter().map(|(name, _)| name))
                );
                // Few choices and few captures make both draw rules come up.
                moves.sort_by_key(|(name, _)| name.contains('x'));
                let (name, next) = moves.swap_remove(rng.usize(..moves.len().min(choices)));
                game.play(name.parse().unwrap()).unwrap();
                history.push(next);
            }
            let ending = game.outcome();
            prop_assert_eq!(ending, continuations(&history, repetition).err());
            prop_assert!(game.legal_moves().is_empty());
            while game.undo().is_some() {
                history.pop();
                prop_assert_eq!(game.position().to_string(), history.last().unwrap().fen());
            }
            prop_assert_eq!(history.len(), 1);
            Ok((repetition, ending))
        });
    assert_eq!(endings.len(), 3 * 5, "each ending must come up under each rule: {endings:?}");
}

#[test]
fn text_is_refused_as_a_move_or_round_trips() {
    let accepted = tally("[a-f][0-6]([-x×][a-f][0-6])?|\\PC{0,8}", |text| {
        let Ok(mv) = text.parse::<Move>() else { return Ok(false) };
        prop_assert_eq!(mv.to_string(), text);
        Ok(true)
    });
    assert!(accepted[&true] >= 100 && accepted[&false] >= 100, "{accepted:?}");
}

/// Random text is hardly ever a FEN, so these are real ones with one small edit.
fn edited_fens() -> impl Strategy<Value = String> {
    let edit = prop_oneof!["[TGgt0-6/ +-]?", "\\PC"];
    let replaced = (boards(), any::<Index>(), 0..2_usize, edit).prop_map(
        |(board, place, removed, inserted)| {
            let mut fen = board.fen();
            let start = place.index(fen.len());
            fen.replace_range(start..start + removed, &inserted);
            fen
        },
    );
    let swapped = (boards(), any::<Index>()).prop_map(|(board, place)| {
        let mut fen = board.fen().into_bytes();
        let first = place.index(fen.len() - 1);
        fen.swap(first, first + 1);
        String::from_utf8(fen).unwrap()
    });
    prop_oneof![replaced, swapped]
}

#[test]
fn text_is_refused_as_a_position_or_round_trips() {
    let accepted = tally(edited_fens(), |text| {
        let Ok(position) = text.parse::<Position>() else { return Ok(false) };
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        Ok(true)
    });
    assert!(accepted[&true] >= 100 && accepted[&false] >= 100, "{accepted:?}");
}

#[test]
fn every_move_round_trips() {
    every_move().for_each(|mv| assert_eq!(mv.to_string().parse(), Ok(mv)));
}
