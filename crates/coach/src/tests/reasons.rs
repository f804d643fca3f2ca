use std::collections::BTreeMap;

use baghchal::{Engine, Move, Position, Value};
use fastrand::Rng;

use super::claims::Claim;
use super::rules::play;
use super::support::{Timeless, casual_game, master, move_value, value};
use crate::explainer::explain;
use crate::explanation::{Explanation, Question};
use crate::reason::{Frame, Kind, Reason};

fn question(fen: &str, played: &str) -> Question {
    Question {
        position: fen.parse().unwrap(),
        played: played.parse().unwrap(),
        mistake: None,
        better: None,
    }
}

fn explained(engine: &mut Engine, question: &Question) -> Explanation {
    explain(engine, question, &mut Timeless).unwrap()
}

/// Checks all that an explanation says.
fn check(explanation: &Explanation, master: &mut Engine) {
    let Explanation { position, played, before, after, reason, line, points } = explanation;
    let mut positions = vec![play(position, *played)];
    line.iter().for_each(|&next| positions.push(play(positions.last().unwrap(), next)));
    if before.is_some() {
        assert_eq!(*before, Some(value(master, position)), "{explanation:?}");
        assert_eq!(*after, Some(move_value(master, position, *played)), "{explanation:?}");
        // A win that is shown is never one that its own line throws away.
        let is_sound = line
            .first()
            .is_none_or(|&reply| Some(-move_value(master, &positions[0], reply)) == *after);
        assert!(
            is_sound || !reason.is_some_and(|reason| matches!(reason.frame, Frame::Line(_))),
            "{explanation:?}"
        );
    }
    let Some(Reason { kind, count, frame }) = *reason else { return };
    let claim = |before, played, line| Claim {
        kind,
        count,
        points: points.iter().copied().collect(),
        before,
        played,
        line,
    };
    let is_true = match frame {
        Frame::Played => claim(*position, *played, Some(&line[..])).is_true(master),
        Frame::Line(index) => {
            let index = usize::from(index);
            claim(positions[index], line[index], Some(&line[index + 1..])).is_true(master)
        }
        Frame::Missed => position.moves().into_iter().any(|better| {
            better != *played
                && before.is_none_or(|best| move_value(master, position, better) == best)
                && claim(*position, better, None).is_true(master)
        }),
    };
    assert!(is_true, "{explanation:?}");
}

/// Explains and checks the move played, or any other, at positions of seeded games. Returns how
/// often each kind came.
fn check_games(engine: &mut Engine, seed: u64, count: usize) -> BTreeMap<Kind, usize> {
    let master = &mut master();
    let rng = &mut Rng::with_seed(seed);
    let mut kinds = BTreeMap::new();
    let mut done = 0;
    while done < count {
        let game = casual_game(rng, 70);
        for (&position, &played) in game.positions().iter().zip(game.moves()) {
            if rng.u8(..4) != 0 {
                continue;
            }
            let played =
                if rng.bool() { played } else { rng.choice(&*position.moves()).copied().unwrap() };
            // Any move may be called a mistake, and what is said of it must still be true.
            let explanation = explained(
                engine,
                &Question {
                    position,
                    played,
                    mistake: (rng.u8(..10) == 0).then(Vec::new),
                    better: None,
                },
            );
            check(&explanation, master);
            explanation.reason.inspect(|reason| *kinds.entry(reason.kind).or_default() += 1);
            done += 1;
        }
    }
    kinds
}

#[test]
fn every_statement_with_the_data_is_true() {
    let kinds = check_games(&mut master(), 1, 500);
    assert!(kinds.len() >= 30, "{kinds:?}");
}

#[test]
fn every_statement_without_the_data_is_true() {
    let kinds = check_games(&mut Engine::new(), 2, 700);
    assert!(kinds.len() >= 30, "{kinds:?}");
}

#[test]
fn a_sacrifice_is_seen_to_trap_the_tigers() {
    for mut engine in [master(), Engine::new()] {
        let found =
            explained(&mut engine, &question("GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0", "b2-c2"));
        assert_eq!(
            found.reason,
            Some(Reason { kind: Kind::SacrificesToTrap, count: 2, frame: Frame::Played })
        );
        assert_eq!((found.line[0].to_string().as_str(), found.line.len()), ("d2xb2", 4));
        assert_eq!(found.points, ["c2".parse().unwrap()]);
    }
}

#[test]
fn a_punishment_is_followed_only_as_far_as_it_is_legal() {
    let moves = |line: &str| -> Vec<Move> {
        line.split(' ').map(|played| played.parse().unwrap()).collect()
    };
    let mistake =
        |line| Question { mistake: Some(moves(line)), ..question("T1G1T/5/5/1T3/T4 g 19 0", "c3") };
    for mut engine in [master(), Engine::new()] {
        for line in ["b2xd4", "b2xd4 a1 a1", "e1-e2 c3"] {
            assert_eq!(explained(&mut engine, &mistake(line)).line, moves("b2xd4"));
        }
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

#[test]
fn an_explanation_arrives_as_it_was_sent() {
    let asked = Question {
        mistake: Some(Vec::new()),
        ..question("GGGGG/GGGGG/TT1GG/TGTGG/GGGGG t 0 0", "c2-c3")
    };
    let asked = Question { better: asked.position.moves().last().copied(), ..asked };
    let found = explained(&mut master(), &asked);
    assert_eq!(
        serde_json::from_str::<Question>(&serde_json::to_string(&asked).unwrap()).unwrap(),
        asked
    );
    for frame in [Frame::Played, Frame::Missed, Frame::Line(0), Frame::Line(3)] {
        let sent = Explanation {
            reason: found.reason.map(|reason| Reason { frame, ..reason }),
            ..found.clone()
        };
        assert_eq!(
            serde_json::from_str::<Explanation>(&serde_json::to_string(&sent).unwrap()).unwrap(),
            sent
        );
    }
}
