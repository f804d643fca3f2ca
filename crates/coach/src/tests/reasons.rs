//! What is said for a sound move.

use std::collections::BTreeMap;

use baghchal::{Engine, Move, Position, Value};
use fastrand::Rng;

use super::support::{Timeless, casual_game, explained, master, move_value, question, value};
use crate::check::is_true_of;
use crate::{Explanation, Kind, Question, Reason, explain};

/// Games seldom end with the goats blocked, as they are here after e1-d1.
const BEFORE_BLOCK: &str = "GGGGG/GGGGG/GGGGG/GGGTT/GGT1T t 0 0";
/// Proofs of every move's value are quick with no more goats in hand than this.
const FEW_IN_HAND: u8 = 5;

fn failing_moves(master: &mut Engine, position: &Position) -> Vec<Move> {
    let best = value(master, position);
    position
        .moves()
        .into_iter()
        .filter(|&other| move_value(master, position, other) < best)
        .collect()
}

fn is_true(explanation: &Explanation, played: Move, master: &mut Engine) -> bool {
    is_true_of(explanation, played, &mut |position| value(master, position))
}

#[test]
fn every_reason_is_true_and_with_the_data_false_of_every_move_that_fails() {
    let engines = &mut [master(), Engine::new()];
    let judge = &mut master();
    let rng = &mut Rng::with_seed(5);
    let mut positions: Vec<Position> = vec![BEFORE_BLOCK.parse().unwrap()];
    while positions.len() < 700 {
        positions.extend(casual_game(rng, 60).positions());
    }
    let mut kinds = BTreeMap::<_, usize>::new();
    for position in positions {
        let has_data = position.goats_in_hand() <= FEW_IN_HAND;
        let failing = if has_data { failing_moves(judge, &position) } else { Vec::new() };
        let mut moves = position.moves().to_vec();
        moves.retain(|played| !failing.contains(played));
        rng.shuffle(&mut moves);
        for &played in moves.iter().take(if has_data { 3 } else { 1 }) {
            let asked = Question { position, played, mistake: None, better: None };
            let found = explained(&mut engines[usize::from(!has_data)], &asked);
            let Some(reason) = found.reason else {
                assert_eq!(failing, [], "{found:?}");
                continue;
            };
            assert!(is_true(&found, played, judge), "{found:?}");
            assert!(!failing.iter().any(|&other| is_true(&found, other, judge)), "{found:?}");
            *kinds.entry(reason.kind).or_default() += 1;
        }
    }
    assert!(kinds.len() >= 28, "{kinds:?}");
}

#[test]
fn a_hint_does_not_praise_the_edge_where_other_points_of_it_lose() {
    let judge = &mut master();
    let position: Position = "T1GGG/2T2/4T/5/T4 g 15 2".parse().unwrap();
    let failing = failing_moves(judge, &position);
    for played in position.moves().into_iter().filter(|played| !failing.contains(played)) {
        let found = explained(judge, &Question { position, played, mistake: None, better: None });
        assert_ne!(found.reason.unwrap().kind, Kind::TakesEdge);
        assert!(!failing.iter().any(|&other| is_true(&found, other, judge)), "{found:?}");
    }
}

#[test]
fn a_move_is_not_said_to_attack_a_goat_that_another_tiger_already_does() {
    // The tiger on e1 threatens d2.
    let asked = question("2GGT/GGG1T/GG1GG/G2GG/2TGT t 7 0", "e4-d4");
    let found = explained(&mut Engine::new(), &asked);
    assert!(!found.points.contains(&"d2".parse().unwrap()), "{found:?}");
}

#[test]
fn a_sacrifice_is_seen_to_trap_the_tigers_and_its_count_includes_the_move() {
    for mut engine in [master(), Engine::new()] {
        let found =
            explained(&mut engine, &question("GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0", "b2-c2"));
        assert_eq!(found.reason, Some(Reason { kind: Kind::SacrificesToTrap, count: 3 }));
        assert_eq!((found.line[0].to_string().as_str(), found.line.len()), ("d2xb2", 4));
        assert_eq!(found.points, ["c2".parse().unwrap()]);
    }
}

#[test]
fn an_illegal_move_has_no_explanation() {
    assert_eq!(
        explain(&mut master(), &question("T3T/5/5/5/T3T g 20 0", "a1"), &mut Timeless),
        None
    );
}

#[test]
fn a_lost_position_is_said_to_be_lost() {
    let position: Position = "GTGGG/G3G/T2GG/GTGGG/GTGGG g 0 4".parse().unwrap();
    let found = explained(
        &mut master(),
        &Question { position, played: position.moves()[0], mistake: None, better: None },
    );
    assert_eq!((found.before, found.after), (Some(Value::Loss), Some(Value::Loss)));
}
