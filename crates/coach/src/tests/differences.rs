//! What is said against a mistake.

use std::collections::HashSet;
use std::mem::discriminant;

use baghchal::{Engine, Move, Position};
use fastrand::Rng;

use super::support::{casual_game, explained, master, move_value, question, value};
use crate::board::sacrifice;
use crate::check::is_true_difference;
use crate::{Contrast, Difference, Explanation, Question, Theme, theme_of_mistake};

/// After b3, e5-d5, c3 and e1-d2.
const LOOSE_PAIR: &str = "T2T1/5/1GG2/3T1/T4 g 18 0";

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn mistake(fen: &str, played: &str, better: &str) -> Question {
    Question { mistake: Some(Vec::new()), better: Some(mv(better)), ..question(fen, played) }
}

fn checked(engine: &mut Engine, asked: &Question) -> (Explanation, Difference) {
    let found = explained(engine, asked);
    assert!(is_true_difference(&found) && found.reason.is_none(), "{found:?}");
    let difference = found.difference.clone().unwrap();
    (found, difference)
}

#[test]
fn no_reason_against_a_seeded_mistake_is_true_of_the_better_move_too() {
    let engine = &mut master();
    let judge = &mut master();
    let rng = &mut Rng::with_seed(1);
    let mut contrasts = Vec::new();
    while contrasts.len() < 40 {
        let game = casual_game(rng, 70);
        for (&position, &played) in game.positions().iter().zip(game.moves()) {
            let best = value(judge, &position);
            if move_value(judge, &position, played) < best {
                let asked = Question { position, played, mistake: None, better: None };
                let (found, difference) = checked(engine, &asked);
                assert_eq!(found.before, Some(best));
                assert_eq!(move_value(judge, &position, difference.better), best, "{found:?}");
                contrasts.push(difference.contrast);
            }
        }
    }
    let concrete = contrasts.iter().filter(|&&contrast| contrast != Contrast::Deep).count();
    assert!(3 * concrete >= 2 * contrasts.len(), "{contrasts:?}");
}

#[test]
fn any_two_moves_are_told_apart_without_the_data_and_get_a_theme_of_the_mover() {
    let engine = &mut Engine::new();
    let rng = &mut Rng::with_seed(2);
    let mut kinds = HashSet::new();
    for _ in 0..3 {
        for &position in casual_game(rng, 60).positions().iter().skip(10).step_by(3) {
            let mut moves = position.moves();
            rng.shuffle(&mut moves);
            let [played, better, ..] = moves[..] else { continue };
            let asked =
                Question { position, played, mistake: Some(Vec::new()), better: Some(better) };
            let (_, difference) = checked(engine, &asked);
            assert_eq!(difference.better, better);
            assert_eq!(
                theme_of_mistake(&position, played, better).unwrap().side(),
                position.turn()
            );
            kinds.insert(discriminant(&difference.contrast));
        }
    }
    assert!(kinds.len() >= 4, "{kinds:?}");
}

#[test]
fn a_move_is_not_blamed_for_a_goat_that_the_better_one_loses_too() {
    for mut engine in [master(), Engine::new()] {
        let (_, difference) = checked(&mut engine, &mistake(LOOSE_PAIR, "b4", "a3"));
        assert!(
            matches!(difference.contrast, Contrast::Captures { goats: 3, turns: 5, .. }),
            "{difference:?}"
        );
        let asked = mistake("T1GG1/1T3/GG3/G1T1G/T2G1 g 11 2", "e4", "c1");
        let (_, difference) = checked(&mut engine, &asked);
        assert!(!matches!(difference.contrast, Contrast::Captures { goats: 1, .. }));
    }
}

#[test]
fn no_tiger_is_credited_with_the_threat_of_another() {
    let asked = question("2GGT/GGG1T/GG1G1/G2GG/2TGT g 8 0", "e3");
    let found = explained(&mut master(), &asked);
    assert_eq!(found.difference.unwrap().contrast, Contrast::Trap { turns: 8 });
    assert_eq!(found.points, []);
}

#[test]
fn a_better_move_that_is_a_sacrifice_is_known_as_one() {
    let asked = question("GGGGG/GTGGG/G1GGG/T1T1T/GGGG1 g 3 0", "d2");
    let (found, Difference { better, line, .. }) = checked(&mut master(), &asked);
    assert_eq!(better, mv("e1"));
    assert!(sacrifice(&found.position, better, line.first().copied()).is_some());
    assert_eq!(theme_of_mistake(&found.position, found.played, better), Some(Theme::Sacrifice));
}

#[test]
fn what_was_missed_is_what_the_recommended_move_does() {
    let fen = "1TGGG/2G2/GG2G/G1TTG/1GGT1 t 8 1";
    for asked in [question(fen, "b5-a5"), mistake(fen, "b5-a5", "c2-b2")] {
        checked(&mut master(), &asked);
    }
}

#[test]
fn nothing_far_off_is_pointed_at_and_a_deep_difference_has_both_lines() {
    for (fen, played) in [
        ("TGGGG/2GGG/2TGG/5/T3T t 11 0", "c3-b3"),
        ("GGGGG/GGGGG/GGGTT/5/T3T t 4 3", "d3-d2"),
        ("G4/1T1T1/3GG/2TGG/TGG1G g 12 0", "a3"),
    ] {
        let (found, difference) = checked(&mut master(), &question(fen, played));
        if difference.contrast.is_deep() {
            assert!(found.points.is_empty() && found.line.len().min(difference.line.len()) > 4);
        } else {
            assert!(found.line.len() <= 8, "{found:?}");
        }
    }
}

#[test]
fn a_goat_given_away_is_named_although_the_game_stays_drawn() {
    for mut engine in [master(), Engine::new()] {
        let (found, _) = checked(&mut engine, &mistake("T3T/5/5/5/T3T g 20 0", "b1", "a3"));
        assert_eq!((found.before, found.line), (found.after, vec![mv("a1xc1")]));
        assert_eq!(found.points, ["b1".parse().unwrap()]);
    }
    assert_eq!(theme_of_mistake(&Position::START, mv("b1"), mv("a3")), Some(Theme::Edges));
    assert_eq!(theme_of_mistake(&Position::START, mv("a1"), mv("a3")), None);
}

#[test]
fn a_punishment_is_followed_only_as_far_as_it_is_legal() {
    let asked = Question {
        mistake: Some(["a5-b5", "a5", "a5"].map(mv).into()),
        ..mistake("T3T/5/5/5/T3T g 20 0", "c1", "a3")
    };
    let (found, difference) = checked(&mut Engine::new(), &asked);
    assert_eq!(difference.contrast, Contrast::Deep);
    assert_eq!(found.line[..2], [mv("a5-b5"), mv("a5")]);
}

#[test]
fn an_explanation_arrives_as_it_was_sent() {
    fn resent<T: serde::Serialize + serde::de::DeserializeOwned>(sent: &T) -> T {
        serde_json::from_str(&serde_json::to_string(sent).unwrap()).unwrap()
    }
    let asked = mistake(LOOSE_PAIR, "b4", "a3");
    let found = explained(&mut master(), &asked);
    assert_eq!((resent(&asked), resent(&found)), (asked, found));
}
