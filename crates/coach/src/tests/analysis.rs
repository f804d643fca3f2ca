use baghchal::{Engine, Position, Unknown, Value};
use fastrand::Rng;

use super::support::{Timeless, casual_game, master, move_value, value};
use crate::analysis::{Analysis, Distance};
use crate::analyst::Analyst;
use crate::critical::critical_moves;

fn analysed(engine: &mut Engine, position: Position) -> Analysis {
    let mut analyst = Analyst::new(position);
    analyst.advance(engine, &mut Timeless).unwrap();
    assert!(analyst.analysis().is_complete, "with a clock that stands still, one call is enough");
    analyst.analysis().clone()
}

#[test]
fn the_first_moves_are_told_apart() {
    let analysis = analysed(&mut master(), Position::START);
    assert!(analysis.candidates.iter().all(|candidate| candidate.value == Some(Value::Draw)));
    let chances_of = |name: &str| {
        let named = analysis.candidates.iter().find(|one| one.played.to_string() == name);
        named.unwrap().chances.unwrap()
    };
    for alike in [["a3", "c1", "c5", "e3"], ["b1", "a4", "d5", "e2"], ["b2", "b4", "d2", "d4"]] {
        assert_eq!(alike.map(chances_of), [chances_of(alike[0]); 4]);
    }
    for losing_a_goat in ["b1", "b2", "c3"] {
        assert!(chances_of(losing_a_goat) + 5 < chances_of("c1"), "{analysis:?}");
    }
    let mut best: Vec<_> =
        analysis.candidates[..4].iter().map(|candidate| candidate.played.to_string()).collect();
    best.sort();
    assert_eq!(best, ["a3", "c1", "c5", "e3"]);
}

#[test]
fn values_counts_lines_and_distances_are_right() {
    let engine = &mut master();
    let rng = &mut Rng::with_seed(3);
    let mut draws = 0;
    let mut distances = 0;
    for _ in 0..12 {
        let game = casual_game(rng, 70);
        for &position in
            game.positions().iter().filter(|position| position.goats_in_hand() < 5).step_by(5)
        {
            let analysis = analysed(engine, position);
            assert_eq!(analysis.value(), Some(value(engine, &position)));
            assert_eq!(analysis.candidates.len(), position.moves().len());
            assert!(
                analysis.candidates.iter().map(|candidate| candidate.value).rev().is_sorted(),
                "{analysis:?}"
            );
            for candidate in &analysis.candidates {
                assert_eq!(candidate.value, Some(move_value(engine, &position, candidate.played)));
                assert_eq!(candidate.chances.is_some(), candidate.value == Some(Value::Draw));
            }
            let chances: Vec<_> =
                analysis.candidates.iter().filter_map(|one| one.chances).collect();
            assert!(chances.iter().rev().is_sorted(), "{analysis:?}");
            assert!(chances.iter().all(|percent| (1..100).contains(percent)), "{analysis:?}");
            draws += chances.len();

            assert_eq!(
                analysis.line.first(),
                analysis.candidates.first().map(|candidate| &candidate.played)
            );
            let mut end = position;
            for &played in &analysis.line {
                assert_eq!(move_value(engine, &end, played), value(engine, &end), "{analysis:?}");
                end = end.play(played).unwrap();
            }
            if let Some(Distance { moves, to_end }) = analysis.distance {
                assert_eq!(
                    (analysis.line.len(), end.outcome().is_some()),
                    (moves.into(), to_end),
                    "{analysis:?}"
                );
                assert!(
                    to_end || end.goats_captured() == position.goats_captured() + 1,
                    "{analysis:?}"
                );
                distances += 1;
            }
            assert_eq!(
                serde_json::from_str::<Analysis>(&serde_json::to_string(&analysis).unwrap())
                    .unwrap(),
                analysis
            );
        }
    }
    assert!(draws >= 30 && distances >= 15, "{draws} draws, {distances} distances");
}

#[test]
fn a_forced_trap_is_counted_to_its_end_past_a_sacrifice() {
    let analysis = analysed(&mut master(), "GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0".parse().unwrap());
    assert_eq!(analysis.distance, Some(Distance { moves: 5, to_end: true }));
}

#[test]
fn a_finished_position_has_a_value_and_no_moves() {
    let analysis = analysed(&mut master(), "T3T/5/5/5/T3T g 15 5".parse().unwrap());
    assert_eq!(
        (analysis.value(), analysis.candidates.len(), analysis.line.len()),
        (Some(Value::Loss), 0, 0)
    );
}

#[test]
fn a_move_is_critical_where_some_move_lowers_the_value() {
    let engine = &mut master();
    let game = casual_game(&mut Rng::with_seed(4), 60);
    let critical = critical_moves(engine, &game, &mut Timeless, &mut |_, _| {}).unwrap();
    assert_eq!(critical.len(), game.moves().len());
    for (position, &is_critical) in game.positions().iter().zip(&critical) {
        let best = value(engine, position);
        assert_eq!(
            position.moves().iter().any(|&played| move_value(engine, position, played) < best),
            is_critical
        );
    }
    assert!(critical.contains(&true) && critical.contains(&false));
    assert_eq!(
        critical_moves(&mut Engine::new(), &game, &mut Timeless, &mut |_, _| {}),
        Err(Unknown::NoKnowledge)
    );
}
