mod support;

use baghchal::Repetition::{Draw, Forbid, Strict};
use baghchal::{IllegalMove, Outcome, Position, PositionError, Side};
use support::game;

const START: &str = "T3T/5/5/5/T3T g 20 0";
const MOVING: &str = "TGGGT/GGGGG/GGGGG/GGGG1/TG2T g 0 2";
/// From `MOVING`, all but the last move of its third occurrence.
const TWICE_ROUND: &str = "b1-c1 e1-e2 c1-b1 e2-e1 b1-c1 e1-e2 c1-b1";

#[test]
fn perft_matches_the_reference() {
    for row in include_str!("../../../tests/data/perft.tsv").lines().skip(1) {
        let (fen, counts) = row.split_once('\t').unwrap();
        let position: Position = fen.parse().unwrap();
        assert_eq!(
            (1..=5).map(|depth| position.perft(depth).to_string()).collect::<Vec<_>>().join("\t"),
            counts,
            "{fen}"
        );
    }
    assert_eq!([6, 7].map(|depth| Position::START.perft(depth)), [18_592_000, 339_123_476]);
}

#[test]
fn each_win_has_its_reason() {
    for (fen, mv, outcome, winner) in [
        ("T3T/5/5/1G3/T3T t 15 4", "a1xc3", Outcome::FiveCaptured, Side::Tigers),
        ("TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0", "c1", Outcome::TigersTrapped, Side::Goats),
        ("TT1GG/GTGGG/GGGGG/GGGGG/GGGGT t 0 0", "b5-c5", Outcome::GoatsBlocked, Side::Tigers),
    ] {
        let ended = game(fen, Draw, mv).outcome();
        assert_eq!((ended, outcome.winner()), (Some(outcome), Some(winner)), "{fen}");
    }
}

#[test]
fn a_third_occurrence_draws_or_is_forbidden() {
    let last = "e2-e1".parse().unwrap();
    let mut drawing = game(MOVING, Draw, TWICE_ROUND);
    assert_eq!((drawing.occurrences(), drawing.play(last)), (2, Ok(())));
    assert_eq!(drawing.outcome(), Some(Outcome::Repetition));
    assert_eq!(drawing.play("b1-c1".parse().unwrap()), Err(IllegalMove::GameOver));

    let mut forbidding = game(MOVING, Forbid, TWICE_ROUND);
    assert_eq!(forbidding.play(last), Err(IllegalMove::ThirdRepetition));
    assert!(!forbidding.legal_moves().contains(&last));
    assert_eq!(forbidding, game(MOVING, Forbid, TWICE_ROUND));
}

#[test]
fn the_strict_rule_forbids_a_second_occurrence_once_all_goats_are_placed() {
    let back = "e2-e1".parse().unwrap();
    // The position to come back to is a game's start, or the one after the last placement.
    let from_the_start = game(MOVING, Strict, "b1-c1 e1-e2 c1-b1");
    assert_eq!(from_the_start.check(back), Err(IllegalMove::SecondRepetition));
    assert!(!from_the_start.legal_moves().contains(&back));
    let placed = game("TGGGT/GGGGG/GGGGG/GGGG1/T3T g 1 2", Strict, "b1 e1-e2 b1-c1 e2-e1");
    assert_eq!(placed.check("c1-b1".parse().unwrap()), Err(IllegalMove::SecondRepetition));

    // While goats are placed, a tiger may go to and fro.
    assert_eq!(game(START, Strict, "c5 e1-e2 a3 e2-e1 c1 e1-e2 c3").check(back), Ok(()));
}

#[test]
fn placements_count_toward_the_80_moves_and_a_capture_restarts_them() {
    assert_eq!(game(START, Draw, "c3 a1-b2 d5").moves_until_draw(), 77);
    assert_eq!(game(START, Draw, "c3 a1-b2 d5 b2xd4").moves_until_draw(), 80);
}

#[test]
fn each_refusal_has_its_reason() {
    let point = |name: &str| name.parse().unwrap();
    for (fen, before, mv, reason) in [
        (START, "", "a1", IllegalMove::Occupied(point("a1"))),
        (START, "", "a1-b2", IllegalMove::WrongTurn(Side::Goats)),
        (START, "c3", "c2", IllegalMove::WrongTurn(Side::Tigers)),
        (START, "c3", "b1-c1", IllegalMove::NoPiece(point("b1"))),
        (START, "c3 a1-b1", "c3-c4", IllegalMove::GoatsStillInHand),
        (START, "c3 a1-b1 a3", "b1-a2", IllegalMove::NotAdjacent),
        (START, "c3 a1-b1 c2", "b1xd3", IllegalMove::NotAJump),
        (START, "c3", "a1xc1", IllegalMove::NoGoatToJump(point("b1"))),
        ("TT3/5/5/5/T3T t 20 0", "", "a5xc5", IllegalMove::NoGoatToJump(point("b5"))),
        (MOVING, "", "c1", IllegalMove::NoGoatsInHand),
        (MOVING, "", "c3xc1", IllegalMove::GoatsCannotJump),
    ] {
        assert_eq!(game(fen, Draw, before).check(mv.parse().unwrap()), Err(reason), "{mv}");
    }
}

#[test]
fn each_bad_position_has_its_reason() {
    for (fen, reason) in [
        ("T3T/5/5/5/T3T g 20", PositionError::FieldCount(3)),
        ("T3T/5/5/T3T g 20 0", PositionError::RowCount(4)),
        ("T3T/5/4/5/T3T g 20 0", PositionError::RowLength(3)),
        ("T3T/5G/5/5/T3T g 19 0", PositionError::RowLength(2)),
        ("T3T/5/2X2/5/T3T g 20 0", PositionError::Character('X')),
        ("T3T/5/5/5/T3T x 20 0", PositionError::Turn),
        ("T3T/5/5/5/T3T g -1 0", PositionError::Count),
        ("T3T/5/5/5/T4 g 20 0", PositionError::TigerCount(3)),
        ("T3T/5/5/5/T3T g 14 6", PositionError::TooManyCaptured(6)),
        ("T3T/5/5/5/T3T g 255 5", PositionError::GoatTotal(260)),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(reason), "{fen}");
    }
}
