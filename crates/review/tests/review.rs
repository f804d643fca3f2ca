use baghchal::{Engine, Game, Host, Knowledge, Move, Position, Repetition, Side};
use baghchal_review::{Review, review};

struct Timeless;

impl Host for Timeless {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

static DATA: &[u8] = include_bytes!("../../../data/master.bin");
static DATA_V1: &[u8] = include_bytes!("../../../tests/data/master-v1.bin");

fn master(data: &'static [u8]) -> Engine {
    let mut engine = Engine::new();
    engine.set_knowledge(Knowledge::from_bytes(data.into()).unwrap());
    engine
}

fn review_of(engine: &mut Engine, start: Position, moves: &[Move]) -> Review {
    let mut game = Game::new(start, Repetition::Draw);
    moves.iter().for_each(|&mv| game.play(mv).unwrap());
    let mut reports = Vec::new();
    let review = review(engine, &game, &mut Timeless, |done, total| reports.push((done, total)));
    assert_eq!(review.verdicts.len(), game.positions().len());
    assert!(reports.iter().copied().eq((0..=moves.len() + 2).map(|done| (done, moves.len() + 2))));
    review
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

/// Each reference position, with its winner, the moves that keep its value, and one that does not.
fn references() -> impl Iterator<Item = (Position, Option<Side>, Vec<Move>, Move)> {
    include_str!("../../../tests/data/solved-positions.tsv").lines().skip(1).map(|row| {
        let columns: Vec<_> = row.split('\t').collect();
        let position: Position = columns[0].parse().unwrap();
        let won = columns[1] == "win";
        let keeping = moves(columns[if won { 2 } else { 3 }]);
        let error = position.moves().into_iter().find(|mv| !keeping.contains(mv)).unwrap();
        (position, won.then_some(position.turn()), keeping, error)
    })
}

#[test]
fn every_error_and_no_sound_move_is_flagged_with_exactly_its_alternatives_and_a_sound_punishment() {
    let mut engine = master(DATA);
    for (position, winner, keeping, error) in references().take(60) {
        assert_eq!(review_of(&mut engine, position, &keeping[..1]).turning_points, [], "{position}");
        let Review { verdicts, turning_points } = review_of(&mut engine, position, &[error]);
        assert!(verdicts.iter().all(|verdict| verdict.exact) && verdicts[0].winner == winner, "{position}");
        let [point] = &turning_points[..] else { panic!("{position}: {turning_points:?}") };
        assert!(point.keeping.len() == keeping.len() && keeping.iter().all(|mv| point.keeping.contains(mv)));
        assert!(keeping.contains(&point.better), "{position}");
        let after = position.play(error).unwrap();
        assert_eq!(point.punishment.is_empty(), after.outcome().is_some(), "{position}");
        assert_eq!(review_of(&mut engine, after, &point.punishment).turning_points, [], "{position}");
    }
}

#[test]
fn with_version_1_errors_are_found_and_exact_verdicts_are_right() {
    let mut engine = master(DATA_V1);
    let mut found = 0;
    let mut exact_while_placing = 0;
    let mut found_while_moving = 0;
    let mut punished = 0;
    for (position, winner, keeping, error) in references().take(100) {
        let Review { verdicts, turning_points } = review_of(&mut engine, position, &[error]);
        assert!(!verdicts[0].exact || verdicts[0].winner == winner, "{position}");
        exact_while_placing += u32::from(verdicts[0].exact && position.goats_in_hand() > 0);
        let Some(point) = turning_points.first() else { continue };
        found += 1;
        assert!(point.keeping.contains(&point.better));
        assert!(point.punishment.iter().try_fold(position.play(error).unwrap(), |at, &mv| at.play(mv)).is_ok());
        punished += u32::from(!point.punishment.is_empty());
        if position.goats_in_hand() == 0 {
            found_while_moving += 1;
            assert!(verdicts.iter().all(|verdict| verdict.exact));
            assert!(point.keeping.len() == keeping.len() && keeping.iter().all(|mv| point.keeping.contains(mv)));
        }
    }
    assert!(found >= 90 && exact_while_placing >= 5, "{found} found, {exact_while_placing} exact");
    assert!(found_while_moving >= 10 && punished >= 80, "{found_while_moving} while moving, {punished} punished");
}

#[test]
fn with_version_1_sound_moves_are_seldom_flagged() {
    let mut engine = master(DATA_V1);
    let flagged = references().take(100).filter(|(position, _, keeping, _)| {
        !review_of(&mut engine, *position, &keeping[..1]).turning_points.is_empty()
    });
    assert!(flagged.count() <= 5);
}

#[test]
fn without_masters_data_only_a_proof_is_exact() {
    let opening = review_of(&mut Engine::new(), Position::START, &moves("c1"));
    assert!(opening.verdicts.iter().all(|verdict| !verdict.exact && verdict.winner.is_none()));

    let trap = review_of(&mut Engine::new(), "TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0".parse().unwrap(), &moves("c1"));
    assert!(
        trap.verdicts.iter().all(|verdict| verdict.exact && verdict.winner == Some(Side::Goats) && verdict.lean == 100)
    );
}
