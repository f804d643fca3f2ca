use std::time::{Duration, Instant};

use baghchal::{Engine, Position};
use baghchal_coach::{Analyst, critical_moves};
use baghchal_review::{inaccuracies, review};

use super::setup::{Setup, spread};
use crate::play::casual::casual_game;
use crate::play::computer::Stopwatch;

/// A game is cut to this many moves.
const MOVES: usize = 60;
/// How many positions of each game are analysed.
const POSITIONS: usize = 5;

struct Timing {
    values: Duration,
    whole: Duration,
    longest_call: Duration,
}

/// Each review and each analysis has a new engine, which has proved nothing yet.
pub fn measure(setup: &Setup, games: usize) {
    let trials = setup.trials(games, |index, engine, rng| {
        let mut game = casual_game(engine, index, rng);
        while game.moves().len() > MOVES {
            game.undo();
        }
        let engine = &mut setup.data.engine();
        let stopwatch = &mut Stopwatch(Instant::now());
        critical_moves(engine, &game, stopwatch, &mut |_, _| {}).expect("the data is sound");
        let found = review(engine, &game, stopwatch, |_, _| {});
        inaccuracies(engine, &game, &found, stopwatch);
        let review_time = stopwatch.0.elapsed();
        let analyse = |_| {
            analyse(&mut setup.data.engine(), game.positions()[rng.usize(..game.moves().len())])
        };
        (review_time, (0..POSITIONS).map(analyse).collect::<Vec<_>>())
    });
    println!(
        "a review with its critical moves: {}",
        spread(trials.iter().map(|trial| trial.0).collect())
    );
    let timings = || trials.iter().flat_map(|trial| &trial.1);
    println!("every move's value: {}", spread(timings().map(|timing| timing.values).collect()));
    println!("the whole analysis: {}", spread(timings().map(|timing| timing.whole).collect()));
    println!("its longest call: {}", spread(timings().map(|timing| timing.longest_call).collect()));
}

fn analyse(engine: &mut Engine, position: Position) -> Timing {
    let mut analyst = Analyst::new(position);
    let mut timing =
        Timing { values: Duration::ZERO, whole: Duration::ZERO, longest_call: Duration::ZERO };
    while !analyst.analysis().is_complete {
        let lacks_values =
            analyst.analysis().candidates.iter().any(|candidate| candidate.value.is_none());
        let stopwatch = &mut Stopwatch(Instant::now());
        analyst.advance(engine, stopwatch).expect("the data is sound");
        let taken = stopwatch.0.elapsed();
        timing.whole += taken;
        timing.longest_call = timing.longest_call.max(taken);
        if lacks_values {
            timing.values = timing.whole;
        }
    }
    timing
}
