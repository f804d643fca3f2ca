mod support;

use std::collections::HashSet;

use baghchal::Repetition::{Draw, Forbid, Strict};
use baghchal::{
    Engine, Game, Host, Knowledge, KnowledgeError, Level, Limits, Move, Outcome, Report, Score,
    Side,
};
use support::{
    DATA, Timeless, engine_with, game, play_out, results, solved_positions, solved_where, think,
};

fn engine() -> Engine {
    engine_with(DATA)
}

/// As in play, but with nodes for a clock.
fn master(engine: &mut Engine, game: &Game, seed: u64) -> Report {
    let limits = Limits::default().with_nodes(50_000).with_millis(1);
    engine.search(game, Level::Master, limits, seed, &mut Timeless).unwrap()
}

#[test]
fn the_data_fits_its_budget() {
    assert!(DATA.len() <= 16_000_000, "{} bytes", DATA.len());
}

#[test]
fn the_tables_agree_with_every_reference_position_of_the_movement_phase() {
    let mut engine = engine();
    for row in solved_where(200, |row| row.position.goats_in_hand() == 0) {
        for mv in row.position.moves() {
            let next = Game::new(row.position.play(mv).unwrap(), Draw);
            // One node is enough to read the tables, and more would go on looking for traps.
            let look_up = || {
                engine.search(
                    &next,
                    Level::Master,
                    Limits::default().with_nodes(1),
                    1,
                    &mut Timeless,
                )
            };
            let value = match next
                .outcome()
                .is_none()
                .then(look_up)
                .map(|report| report.unwrap().score())
            {
                Some(Score::Draw) => "draw",
                Some(Score::Mate(1..) | Score::Estimate(1..)) => "loss",
                _ => "win",
            };
            assert_eq!(value == row.value, row.keeping.contains(&mv), "{} {mv}", row.position);
        }
    }
}

#[test]
fn at_its_own_limits_master_keeps_the_value_even_when_its_time_is_up() {
    let mut engine = engine();
    for row in solved_where(1000, |row| row.position.goats_in_hand() > 0).iter().step_by(3) {
        let report = engine
            .search(&Game::new(row.position, Draw), Level::Master, Limits::default(), 1, &mut Late)
            .unwrap();
        assert!(row.keeping.contains(&report.best_move()), "{}", row.position);
        assert_eq!(report.score() == Score::Draw, row.value == "draw", "{}", row.position);
    }
}

/// A clock by which every search is out of time.
struct Late;

impl Host for Late {
    fn elapsed_ms(&mut self) -> u64 {
        60_000
    }
}

#[test]
fn with_time_to_spare_master_sets_only_traps_that_keep_the_value_whatever_it_searched_before() {
    let mut engine = engine();
    for row in solved_where(1000, |row| row.position.goats_in_hand() > 0).iter().step_by(40) {
        let game = Game::new(row.position, Draw);
        let choose = |engine: &mut Engine| {
            engine.search(&game, Level::Master, Limits::default(), 1, &mut Timeless).unwrap()
        };
        let first = choose(&mut engine);
        assert!(row.keeping.contains(&first.best_move()), "{}", row.position);
        assert_eq!(choose(&mut engine), first, "{}", row.position);
    }
}

#[test]
fn under_a_limit_too_short_for_a_proof_master_plays_its_best_estimate() {
    let mut engine = engine();
    let mut estimated = 0;
    let mut wrong = 0;
    for row in solved_where(300, |row| row.position.goats_in_hand() > 9).iter().take(300) {
        let report = think(&mut engine, &Game::new(row.position, Draw), Level::Master, 40, 1);
        estimated += u32::from(matches!(report.score(), Score::Estimate(-1799..=1799)));
        wrong += u32::from(!row.keeping.contains(&report.best_move()));
    }
    assert!(estimated >= 30 && wrong <= 15, "{estimated} estimated, {wrong} wrong");
}

#[test]
fn however_short_its_limit_master_finishes_a_round() {
    let start = game("1T2T/3G1/G1G2/2G1T/T1G2 g 15 0", Draw, "");
    assert_eq!(think(&mut engine(), &start, Level::Master, 1, 1).depth(), 1);
}

#[test]
fn master_finishes_won_games_under_each_rule() {
    let mut engine = engine();
    let won = solved_where(100, |row| row.value == "win" && row.position.goats_in_hand() <= 3);
    for (row, repetition) in won.iter().zip([Draw, Forbid, Strict].into_iter().cycle()) {
        let outcome = play_out(Game::new(row.position, repetition), |game| {
            master(&mut engine, game, 1).best_move()
        });
        assert_eq!(outcome.winner(), Some(row.position.turn()), "{} {repetition}", row.position);
    }
}

#[test]
fn master_wins_with_one_of_the_80_moves_to_spare_and_holds_where_there_is_none() {
    let mut engine = engine();
    let mut outcome = |fen, repetition| {
        play_out(game(fen, repetition, ""), |game| master(&mut engine, game, 1).best_move())
    };
    for repetition in [Draw, Forbid, Strict] {
        // The goats need 79 moves here, and 81 below.
        assert_eq!(
            outcome("GGGGG/2GGG/TGGGG/2GGT/TGGTG g 0 3", repetition),
            Outcome::TigersTrapped
        );
        // That defence comes back to a position near its end, which the strict rule forbids.
        let ending = if repetition == Strict { Outcome::TigersTrapped } else { Outcome::MoveLimit };
        assert_eq!(outcome("GGGGG/1GGGG/1TGGG/1TGGT/1GGTG g 0 3", repetition), ending);
    }
}

#[test]
fn a_search_that_is_out_of_time_still_reads_the_tables() {
    let mut engine = engine();
    for row in solved_where(200, |row| row.position.goats_in_hand() == 0).iter().take(200) {
        let report = think(&mut engine, &Game::new(row.position, Draw), Level::Master, 1, 1);
        assert!(row.keeping.contains(&report.best_move()), "{}", row.position);
    }
}

/// Four moves that come back to the position, the first of them `first`.
fn round_trip(game: &Game, first: Move) -> Option<[Move; 4]> {
    let back = |mv: Move| Some(Move::Step { from: mv.target(), to: mv.origin()? });
    game.position().play(first).ok()?.moves().into_iter().find_map(|reply| {
        let trip = [first, reply, back(first)?, back(reply)?];
        let end = trip.iter().try_fold(game.position(), |position, &mv| position.play(mv));
        (end == Ok(game.position())).then_some(trip)
    })
}

#[test]
fn master_wins_another_way_when_the_quickest_would_repeat() {
    let mut engine = engine();
    let mut tried = 0;
    let mut won = 0;
    let roomy = |row: &support::Solved| {
        row.value == "win" && row.position.goats_in_hand() == 0 && row.keeping.len() >= 4
    };
    for row in solved_positions().filter(roomy) {
        let start = Game::new(row.position, Draw);
        let quickest = master(&mut engine, &start, 1).best_move();
        let Some(trip) = round_trip(&start, quickest) else { continue };
        // Starting one move on, the position after the quickest move has occurred twice.
        let mut game = Game::new(row.position.play(quickest).unwrap(), Draw);
        trip.iter().cycle().skip(1).take(7).for_each(|&mv| game.play(mv).unwrap());
        assert_ne!(master(&mut engine, &game, 1).best_move(), quickest, "{}", row.position);
        tried += 1;
        won += u32::from(
            play_out(game, |game| master(&mut engine, game, 1).best_move()).winner()
                == Some(row.position.turn()),
        );
    }
    // Sometimes every way to win passes through a position that has been used up.
    assert!(tried >= 10 && 10 * won >= 8 * tried, "{won} of {tried}");
}

#[test]
fn master_wins_another_way_when_the_strict_rule_closes_the_quickest() {
    let mut engine = engine();
    let mut tried = 0;
    let mut won = 0;
    let roomy = |row: &support::Solved| {
        row.value == "win" && row.position.goats_in_hand() == 0 && row.keeping.len() >= 4
    };
    for row in solved_positions().filter(roomy) {
        let start = Game::new(row.position, Strict);
        let quickest = master(&mut engine, &start, 1).best_move();
        let Some(trip) = round_trip(&start, quickest) else { continue };
        // Starting one move on, the position after the quickest move has occurred.
        let mut game = Game::new(row.position.play(quickest).unwrap(), Strict);
        trip[1..].iter().for_each(|&mv| game.play(mv).unwrap());
        let outcome = play_out(game, |game| master(&mut engine, game, 1).best_move());
        tried += 1;
        won += u32::from(outcome.winner() == Some(row.position.turn()));
    }
    assert!(tried >= 10 && 10 * won >= 8 * tried, "{won} of {tried}");
}

#[test]
fn master_runs_a_cramped_side_out_of_moves_under_the_strict_rule() {
    let mut engine = engine();
    for (fen, cramping) in CRAMPING {
        let start = game(fen, Strict, cramping);
        let outcome = play_out(start, |game| master(&mut engine, game, 1).best_move());
        assert_eq!(outcome.winner(), Some(Side::Tigers), "{fen}");
    }
}

/// Drawn positions, each with a drawing move after which the goats use up the moves that hold.
const CRAMPING: [(&str, &str); 4] = [
    ("GGTGG/G1TT1/G1GG1/TGGGG/GGG1G g 0 4", "c3-b3"),
    ("GTGGG/TTG1G/G3G/G1GGG/TGGGG g 0 4", "e3-d4"),
    ("GGGTG/T3G/GGTGG/GG1GG/GGTGG g 0 3", "d2-c2"),
    ("GGGG1/GGG1G/1TTGG/GT1TG/GGGGG g 0 3", "d3-d4"),
];

#[test]
fn master_runs_a_cramped_side_out_of_moves_only_where_repetition_is_forbidden() {
    let mut engine = engine();
    for (fen, cramping) in CRAMPING {
        let mut winner = |rule| {
            play_out(game(fen, rule, cramping), |game| master(&mut engine, game, 1).best_move())
                .winner()
        };
        assert_eq!((winner(Draw), winner(Forbid)), (None, Some(Side::Tigers)), "{fen}");
    }
}

#[test]
fn master_keeps_room_to_move_where_repetition_is_forbidden() {
    let mut engine = engine();
    for (fen, cramping) in CRAMPING {
        for seed in 0..5 {
            let chosen = master(&mut engine, &game(fen, Forbid, ""), seed).best_move().to_string();
            assert_ne!(chosen, cramping, "{fen}");
            assert_eq!(
                master(&mut engine, &game(fen, Draw, &chosen), seed).score(),
                Score::Draw,
                "{fen} {chosen}"
            );
        }
    }
}

#[test]
fn master_beats_normal_more_often_than_not_and_never_loses() {
    let mut engine = engine();
    let [won, _, lost] = results(20, |game, own_turn, seed| {
        if own_turn {
            master(&mut engine, game, seed)
        } else {
            think(&mut engine, game, Level::Normal, 30_000, seed)
        }
        .best_move()
    });
    assert!(lost == 0 && won > 10, "{won} won, {lost} lost");
}

#[test]
fn master_varies_its_openings_within_the_draw() {
    let mut engine = engine();
    let firsts: HashSet<_> =
        (0..30).map(|seed| master(&mut engine, &Game::default(), seed).best_move()).collect();
    assert!(firsts.len() >= 4, "{firsts:?}");
    assert_eq!(master(&mut engine, &Game::default(), 1).score(), Score::Draw);
}

#[test]
fn master_leaves_the_exact_openings_only_by_a_way_that_it_can_follow() {
    let mut engine = engine();
    // The trickiest draw here is d2. After e2-e1 only c3 holds, which takes millions of nodes to
    // see.
    let start = game("1T2T/3G1/G4/2G1T/T1G2 g 16 0", Draw, "");
    for seed in 0..3 {
        let next = start.position().play(master(&mut engine, &start, seed).best_move()).unwrap();
        for reply in next.moves() {
            let exit = Game::new(next.play(reply).unwrap(), Draw);
            let score = master(&mut engine, &exit, seed).score();
            assert!(
                matches!(score, Score::Draw | Score::Estimate(-100..)),
                "{}: {score:?}",
                exit.position()
            );
        }
    }
}

#[test]
fn master_checks_a_move_that_the_network_is_wrongly_sure_of() {
    let mut engine = engine();
    for (fen, only_move) in [
        ("T1GGT/GT2G/GG1GG/G1GGG/GTGGG t 4 0", "b1-b2"),
        ("GGGGG/T2T1/G2GG/G1TGG/TGGGG t 5 0", "c2-c3"),
        ("GGGGG/GGGTG/GGG1G/G2TT/TGGGG t 2 0", "d2-c2"),
    ] {
        for seed in 0..5 {
            assert_eq!(
                master(&mut engine, &game(fen, Draw, ""), seed).best_move().to_string(),
                only_move,
                "{fen}"
            );
        }
    }
}

#[test]
fn master_takes_a_win_that_is_there() {
    let report = master(&mut engine(), &game("TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0", Draw, ""), 1);
    assert_eq!((report.best_move().to_string(), report.score()), ("c1".to_owned(), Score::Mate(1)));
}

#[test]
fn master_counts_the_moves_to_an_end_beyond_its_first_look() {
    let mut engine = engine();
    let limits = Limits::default().with_nodes(1_000_000).with_millis(1);
    let mut phases = HashSet::new();
    for row in solved_positions().filter(|row| row.value == "win") {
        let game = Game::new(row.position, Draw);
        if think(&mut engine, &game, Level::Hard, 20_000, 1).score() == Score::Mate(4) {
            let score =
                engine.search(&game, Level::Master, limits, 1, &mut Timeless).unwrap().score();
            assert!(matches!(score, Score::Mate(1..=4)), "{}: {score:?}", row.position);
            phases.insert(row.position.goats_in_hand() > 0);
        }
    }
    assert_eq!(phases.len(), 2);
}

#[test]
fn bad_data_is_refused_with_the_cause() {
    let error = |bytes: &[u8]| Knowledge::from_bytes(bytes.to_vec().into()).err();
    let flipped = |index: usize| [&DATA[..index], &[DATA[index] ^ 2], &DATA[index + 1..]].concat();
    assert_eq!(error(b"<!doctype html>"), Some(KnowledgeError::Unrecognised));
    assert_eq!(error(&[&DATA[..8], &[3], &DATA[9..]].concat()), Some(KnowledgeError::Version(3)));
    assert_eq!(error(&[&DATA[..8], &[1], &DATA[9..]].concat()), Some(KnowledgeError::Version(1)));
    for index in [9, 12, 18, 1000, DATA.len() - 1] {
        assert_eq!(error(&DATA[..index]), Some(KnowledgeError::Damaged));
        assert_eq!(error(&flipped(index.max(12))), Some(KnowledgeError::Damaged));
    }
}
