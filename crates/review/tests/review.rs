use baghchal::{Engine, Game, Host, Knowledge, Move, Position, Repetition, Side};
use baghchal_review::{Review, chances, inaccuracies, review};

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
fn without_masters_data_exact_verdicts_and_turning_points_are_right() {
    let mut engine = Engine::new();
    let mut proved = 0;
    for (position, winner, keeping, error) in references().take(60) {
        let Review { verdicts, turning_points } = review_of(&mut engine, position, &[error]);
        assert_eq!(verdicts[0].winner, winner.filter(|_| verdicts[0].exact), "{position}");
        proved += usize::from(verdicts[0].exact);
        for point in turning_points {
            assert!(point.keeping.contains(&point.better), "{position}");
            assert!(point.keeping.iter().all(|mv| keeping.contains(mv)), "{position}");
        }
    }
    assert!(proved > 0);
}

/// Each inaccuracy's index and better move.
fn marked(engine: &mut Engine, start: Position, line: &[Move]) -> Vec<(usize, Move)> {
    let mut game = Game::new(start, Repetition::Draw);
    line.iter().for_each(|&mv| game.play(mv).unwrap());
    let found = review(engine, &game, &mut Timeless, |_, _| {});
    let marked = inaccuracies(engine, &game, &found, &mut Timeless);
    marked.iter().map(|found| (found.index, found.better)).collect()
}

#[test]
fn a_goat_given_away_is_an_inaccuracy_and_a_sacrifice_that_traps_is_none() {
    for engine in [&mut master(), &mut Engine::new()] {
        let gift = marked(engine, Position::START, &moves("a3 a5-a4 a5 a4xa2"));
        assert_eq!(gift, [(2, moves("a2")[0])]);
        let trap = "GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0".parse().unwrap();
        assert_eq!(marked(engine, trap, &moves("b2-c2")), []);
    }
}

#[test]
fn an_inaccuracy_and_its_better_move_both_keep_the_value() {
    let mut engine = master();
    let mut count = 0;
    for (position, _, keeping, error) in references().take(60) {
        assert_eq!(marked(&mut engine, position, &[error]), [], "{position}");
        for &played in &keeping {
            for (_, better) in marked(&mut engine, position, &[played]) {
                assert!(better != played && keeping.contains(&better), "{position}");
                count += 1;
            }
        }
    }
    assert!(count > 0);
}

#[test]
fn chances_are_the_same_in_a_mirror_and_certain_at_the_end() {
    for (position, ..) in references().take(200) {
        let fen = position.to_string();
        let (board, rest) = fen.split_once(' ').unwrap();
        let turned: String = board.chars().rev().collect();
        let mirrored = board.split('/').rev().collect::<Vec<_>>().join("/");
        let estimate = chances(&position, None);
        assert!((0.0..=1.0).contains(&estimate), "{position}");
        for image in [turned, mirrored] {
            let image = format!("{image} {rest}").parse().unwrap();
            assert_eq!(chances(&image, None), estimate, "{position}");
        }
    }
    for (fen, score) in
        [("T3T/5/5/5/T3T g 15 5", 0.0), ("TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0", 1.0)]
    {
        assert_eq!(chances(&fen.parse().unwrap(), None), score);
    }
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
