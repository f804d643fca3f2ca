//! The engine against a naive second implementation, on seeded random boards and games.

#[path = "support/naive.rs"]
mod naive;

use baghchal::{Game, Move, Outcome, Point, Position, Repetition};
use naive::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn boards() -> impl Strategy<Value = Board> {
    let in_hand = prop_oneof![Just(0), 0..=20_usize];
    let points = Just((0..25_usize).collect::<Vec<_>>()).prop_shuffle();
    (points, in_hand, 0..=5_usize, any::<bool>()).prop_map(|(points, in_hand, captured, goats_move)| {
        let (mut cells, captured) = ([['.'; 5]; 5], captured.min(20 - in_hand));
        for (count, point) in points.into_iter().take(24 - in_hand - captured).enumerate() {
            cells[point / 5][point % 5] = if count < 4 { 'T' } else { 'G' };
        }
        Board { cells, turn: if goats_move { 'G' } else { 'T' }, in_hand, captured }
    })
}

fn sorted(moves: &[Move]) -> Vec<String> {
    let mut names: Vec<_> = moves.iter().map(Move::to_string).collect();
    names.sort();
    names
}

fn every_move() -> impl Iterator<Item = Move> {
    let from = |from| Point::all().flat_map(move |to| [Move::Step { from, to }, Move::Capture { from, to }]);
    Point::all().map(Move::Place).chain(Point::all().flat_map(from))
}

/// The moves that the rules allow after this history, or how the game has ended.
fn continuations(history: &[Board], repetition: Repetition) -> Result<Vec<(String, Board)>, Outcome> {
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
    moves.retain(|(_, next)| repetition == Repetition::Draw || count(next) < 2);
    if moves.is_empty() { Err(Outcome::Repetition) } else { Ok(moves) }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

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

    #[test]
    fn games_end_as_the_naive_rules_say(board in boards(), forbid: bool, seed: u64, choices in 1..12_usize) {
        let repetition = if forbid { Repetition::Forbid } else { Repetition::Draw };
        let (mut game, mut history) = (Game::new(board.fen().parse().unwrap(), repetition), vec![board]);
        let mut rng = fastrand::Rng::with_seed(seed);
        while let Ok(mut moves) = continuations(&history, repetition) {
            prop_assert_eq!(game.outcome(), None);
            prop_assert!(sorted(&game.legal_moves()).iter().eq(moves.iter().map(|(name, _)| name)));
            // Few choices and few captures make both draw rules come up.
            moves.sort_by_key(|(name, _)| name.contains('x'));
            let (name, next) = moves.swap_remove(rng.usize(..moves.len().min(choices)));
            game.play(name.parse().unwrap()).unwrap();
            history.push(next);
        }
        prop_assert_eq!(game.outcome(), continuations(&history, repetition).err());
        prop_assert!(game.legal_moves().is_empty());
        while game.undo().is_some() {
            history.pop();
            prop_assert_eq!(game.position().to_string(), history.last().unwrap().fen());
        }
    }

    #[test]
    fn text_is_refused_or_round_trips(text in "[a-f][0-6]([-x×][a-f][0-6])?|([TG1-6]{1,5}/){4}[TG1-5]{1,5} [gt] [0-9]{1,3} [0-9]|\\PC{0,8}") {
        if let Ok(mv) = text.parse::<Move>() {
            prop_assert_eq!(mv.to_string(), text.as_str());
        }
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn every_move_round_trips() {
    every_move().for_each(|mv| assert_eq!(mv.to_string().parse(), Ok(mv)));
}
