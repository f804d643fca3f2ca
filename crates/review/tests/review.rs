use baghchal::{Engine, Game, Host, Knowledge, Move, Position, Repetition, Side};
use baghchal_review::{Review, review};

struct Timeless;

impl Host for Timeless {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

static DATA: &[u8] = include_bytes!("../../../data/master.bin");

fn master() -> Engine {
    let mut engine = Engine::new();
    engine.set_knowledge(Knowledge::from_bytes(DATA.into()).unwrap());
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
    let mut engine = master();
    for (position, winner, keeping, error) in references().take(60) {
        assert_eq!(
            review_of(&mut engine, position, &keeping[..1]).turning_points,
            [],
            "{position}"
        );
        let Review { verdicts, turning_points } = review_of(&mut engine, position, &[error]);
        assert!(
            verdicts.iter().all(|verdict| verdict.exact) && verdicts[0].winner == winner,
            "{position}"
        );
        let [point] = &turning_points[..] else { panic!("{position}: {turning_points:?}") };
        assert!(
            point.keeping.len() == keeping.len()
                && keeping.iter().all(|mv| point.keeping.contains(mv))
        );
        assert!(keeping.contains(&point.better), "{position}");
        let after = position.play(error).unwrap();
        assert_eq!(point.punishment.is_empty(), after.outcome().is_some(), "{position}");
        assert_eq!(
            review_of(&mut engine, after, &point.punishment).turning_points,
            [],
            "{position}"
        );
    }
}

#[test]
fn without_masters_data_exact_verdicts_are_right_and_suggestions_are_legal() {
    let mut engine = Engine::new();
    let mut found = 0;
    for (position, winner, _, error) in references().take(20) {
        let Review { verdicts, turning_points } = review_of(&mut engine, position, &[error]);
        assert!(!verdicts[0].exact || verdicts[0].winner == winner, "{position}");
        let Some(point) = turning_points.first() else { continue };
        found += 1;
        assert!(point.keeping.contains(&point.better));
        assert!(
            point
                .punishment
                .iter()
                .try_fold(position.play(error).unwrap(), |at, &mv| at.play(mv))
                .is_ok()
        );
    }
    // Hard sees few of these errors, since most cost nothing for many moves.
    assert!(found > 0);
}

#[test]
fn without_masters_data_only_a_proof_is_exact() {
    let opening = review_of(&mut Engine::new(), Position::START, &moves("c1"));
    assert!(opening.verdicts.iter().all(|verdict| !verdict.exact && verdict.winner.is_none()));

    let trap = review_of(
        &mut Engine::new(),
        "TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0".parse().unwrap(),
        &moves("c1"),
    );
    assert!(trap.verdicts.iter().all(|verdict| verdict.exact
        && verdict.winner == Some(Side::Goats)
        && verdict.lean == 100));
}
