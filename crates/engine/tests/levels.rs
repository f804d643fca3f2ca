mod support;

use std::collections::HashSet;

use baghchal::Repetition::{Draw, Forbid, Strict};
use baghchal::{
    Engine, Game, Host, Level, Limits, Move, Outcome, Report, Score, SearchError, Side,
};
use support::{Timeless, game, play_out, results, solved_positions, think};

/// Far fewer than Hard gets in play, and more than Easy or Normal can use.
const NODES: u64 = 30_000;

#[test]
fn each_level_scores_65_percent_against_the_one_below() {
    let mut engine = Engine::new();
    for (level, below) in [(Level::Normal, Level::Easy), (Level::Hard, Level::Normal)] {
        let [won, drawn, _] = results(200, |game, own_turn, seed| {
            think(&mut engine, game, if own_turn { level } else { below }, NODES, seed).best_move()
        });
        assert!(2 * won + drawn >= 260, "{level}: {won} won, {drawn} drawn");
    }
}

/// Wins at once if it can. Otherwise it captures, or leaves the fewest goats to capture.
fn one_move_ahead(game: &Game, seed: u64) -> Move {
    let mut rng = fastrand::Rng::with_seed(!seed);
    let merit = |&mv: &Move| {
        let next = game.position().play(mv).unwrap();
        let exposed = if next.turn() == Side::Tigers { next.threatened_goats().len() } else { 0 };
        (next.outcome().is_some(), mv.captured().is_some(), 20 - exposed, rng.u32(..))
    };
    game.legal_moves().into_iter().max_by_key(merit).unwrap()
}

#[test]
fn a_player_who_looks_one_move_ahead_beats_easy_a_quarter_of_the_time() {
    let mut engine = Engine::new();
    let [won, _, lost] = results(200, |game, own_turn, seed| {
        if own_turn {
            one_move_ahead(game, seed)
        } else {
            think(&mut engine, game, Level::Easy, NODES, seed).best_move()
        }
    });
    assert!(won >= 50 && lost > 0, "{won} won, {lost} lost");
}

#[test]
fn the_seed_decides_among_equal_moves() {
    let mut engine = Engine::new();
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let reports: Vec<_> =
            (0..20).map(|seed| think(&mut engine, &Game::default(), level, NODES, seed)).collect();
        assert!(
            reports.iter().map(Report::best_move).collect::<HashSet<_>>().len() >= 3,
            "{level}"
        );
        assert_eq!(think(&mut Engine::new(), &Game::default(), level, NODES, 19), reports[19]);
    }
}

#[test]
fn easy_and_normal_look_two_and_four_moves_ahead() {
    let depth = |level| think(&mut Engine::new(), &Game::default(), level, NODES, 1).depth();
    assert_eq!([Level::Easy, Level::Normal].map(depth), [2, 4]);
}

#[test]
fn hard_seldom_gives_value_away() {
    let mut engine = Engine::new();
    let wrong = solved_positions().take(1000).filter(|row| {
        !row.keeping.contains(
            &think(&mut engine, &Game::new(row.position, Draw), Level::Hard, 200_000, 1)
                .best_move(),
        )
    });
    let wrong = wrong.count();
    assert!(wrong <= 40, "{wrong} wrong");
}

#[test]
fn a_proved_result_is_scored_in_turns() {
    let score =
        |fen| think(&mut Engine::new(), &game(fen, Draw, ""), Level::Hard, NODES, 1).score();
    assert_eq!(score("T3T/5/5/1G3/T3T t 15 4"), Score::Mate(1));
    assert_eq!(score("T3T/3G1/5/GG3/T3T g 13 4"), Score::Mate(-1));
}

#[test]
fn hard_repeats_when_losing_and_not_when_winning() {
    let hard = |game: &Game| think(&mut Engine::new(), game, Level::Hard, 100_000, 1);
    // The tigers are four goats up, and the goats can make a position occur a third time.
    let fen = "T3T/GGGGG/GGGGG/GGGGG/TG2T t 0 4";
    let to_and_fro = "a5-b5 b1-c1 b5-a5 c1-b1 a5-b5 b1-c1 b5-a5";
    let report = hard(&game(fen, Draw, to_and_fro));
    assert_eq!(
        (report.best_move().to_string(), report.score()),
        ("c1-b1".to_owned(), Score::Estimate(0))
    );
    assert_ne!(hard(&game(fen, Forbid, to_and_fro)).best_move().to_string(), "c1-b1");

    let winning =
        game("T3T/GGGGG/GGGGG/GGGGG/TG2T g 0 4", Draw, "b1-c1 a5-b5 c1-b1 b5-a5 b1-c1 a5-b5 c1-b1");
    assert_ne!(hard(&winning).best_move().to_string(), "b5-a5");
    assert_eq!(play_out(winning, |game| hard(game).best_move()), Outcome::FiveCaptured);
}

/// Whether `side` can force a win within `depth` moves.
fn can_force_a_win(game: &mut Game, side: Side, depth: u32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(side);
    } else if depth == 0 {
        return false;
    }
    let is_to_move = game.position().turn() == side;
    let mut moves = game.legal_moves().into_iter();
    let wins_after = |mv| {
        game.play(mv).unwrap();
        let wins = can_force_a_win(game, side, depth - 1);
        game.undo();
        wins
    };
    if is_to_move { moves.any(wins_after) } else { moves.all(wins_after) }
}

/// 1, 0 or -1, as the side to move can force a win within `depth` moves, neither can, or the other.
fn forced_result(game: &mut Game, depth: u32) -> i32 {
    let turn = game.position().turn();
    i32::from(can_force_a_win(game, turn, depth))
        - i32::from(can_force_a_win(game, turn.opponent(), depth))
}

#[test]
fn under_the_strict_rule_the_search_finds_just_the_wins_that_the_rules_allow() {
    let mut engine = Engine::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut changed_by_history = 0;
    for _ in 0..60 {
        let mut game = game("GGGGG/GTGGG/G1TTG/GGGG1/GGTGG g 0 1", Strict, "");
        while game.outcome().is_none() {
            let found = match think(&mut engine, &game, Level::Normal, NODES, 1).score() {
                Score::Mate(turns) => turns.signum(),
                _ => 0,
            };
            assert_eq!(found, forced_result(&mut game, 4), "{game:?}");
            let without_history = forced_result(&mut Game::new(game.position(), Draw), 4);
            changed_by_history += u32::from(found != without_history);
            // Captures would soon leave too much room for a position to come back.
            let preference = |mv: &Move| (mv.captured().is_none(), rng.u32(..));
            game.play(game.legal_moves().into_iter().max_by_key(preference).unwrap()).unwrap();
        }
    }
    assert!(changed_by_history >= 10, "{changed_by_history}");
}

#[test]
fn hard_sees_the_80_moves_run_out() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = game("T3T/GGGGG/GGGGG/GGGGG/TG2T t 0 4", Forbid, "");
    while game.moves_until_draw() > 1 {
        let quiet: Vec<_> =
            game.legal_moves().into_iter().filter(|mv| mv.captured().is_none()).collect();
        game.play(rng.choice(quiet).unwrap()).unwrap();
    }
    let score = |game: &Game| think(&mut Engine::new(), game, Level::Hard, NODES, 1).score();
    assert_eq!(score(&game), Score::Estimate(0));
    assert!(matches!(score(&Game::new(game.position(), Draw)), Score::Mate(..0)));
}

#[test]
fn a_search_that_is_stopped_at_once_still_gives_a_move() {
    struct Impatient;
    impl Host for Impatient {
        fn elapsed_ms(&mut self) -> u64 {
            0
        }
        fn should_stop(&mut self) -> bool {
            true
        }
    }
    let report = Engine::new()
        .search(&Game::default(), Level::Hard, Limits::unlimited(), 1, &mut Impatient)
        .unwrap();
    assert_eq!((report.depth(), Game::default().check(report.best_move())), (1, Ok(())));
}

#[test]
fn a_search_that_cannot_be_made_says_why() {
    let search =
        |game: &Game, level| Engine::new().search(game, level, Limits::default(), 1, &mut Timeless);
    assert_eq!(
        search(&game("T3T/5/5/1G3/T3T t 15 4", Draw, "a1xc3"), Level::Hard),
        Err(SearchError::GameOver)
    );
    assert_eq!(search(&Game::default(), Level::Master), Err(SearchError::NoKnowledge));
}
