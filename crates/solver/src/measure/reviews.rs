use std::time::Instant;

use baghchal::{Engine, Game, Level, Position, Side, Value};
use baghchal_review::review;
use fastrand::Rng;

use super::setup::{Setup, share};
use crate::play::computer::Stopwatch;
use crate::play::random_player::RandomPlayer;
use crate::solve::Solution;

const MOVES: usize = 60;
/// One move in this many gives value away, where any can.
const ERROR_ONE_IN: u32 = 12;

#[derive(Default)]
struct Tally {
    errors: usize,
    flags: usize,
    found: usize,
    verdicts: usize,
    exact: usize,
    wrong_exact: usize,
    right_keeping: usize,
    seconds: f64,
}

pub fn measure(setup: &Setup, solution: &Solution, games: usize) {
    let tallies = setup.trials(games, |_, master, rng| {
        let game = game_with_errors(solution, rng);
        let engine =
            if setup.computer.level == Level::Master { master } else { &mut Engine::new() };
        judge(solution, engine, &game)
    });
    let sum = |field: fn(&Tally) -> usize| tallies.iter().map(field).sum();
    let found = sum(|tally| tally.found);
    let flags = sum(|tally| tally.flags);
    println!("errors found: {}", share(found, sum(|tally| tally.errors)));
    println!("false flags: {}", share(flags - found, flags));
    println!(
        "found with exactly the right alternatives: {}",
        share(sum(|tally| tally.right_keeping), found)
    );
    println!("exact verdicts: {}", share(sum(|tally| tally.exact), sum(|tally| tally.verdicts)));
    println!("exact verdicts that are wrong: {}", sum(|tally| tally.wrong_exact));
    println!(
        "slowest review: {:.1} s",
        tallies.iter().map(|tally| tally.seconds).fold(0.0, f64::max)
    );
}

fn game_with_errors(solution: &Solution, rng: &mut Rng) -> Game {
    let mut game = Game::default();
    let random_player = RandomPlayer::new(rng);
    while game.outcome().is_none() && game.moves().len() < MOVES {
        let moves: Vec<_> = solution.moves(&game.position()).collect();
        let value = solution.value(&game.position());
        let errors: Vec<_> = moves.iter().copied().filter(|&(.., kept)| kept != value).collect();
        let errs = !errors.is_empty() && rng.u32(..ERROR_ONE_IN) == 0;
        game.play(random_player.choose(if errs { &errors } else { &moves }, rng).0)
            .expect("the move is legal");
    }
    game
}

fn judge(solution: &Solution, engine: &mut Engine, game: &Game) -> Tally {
    let mut stopwatch = Stopwatch(Instant::now());
    let review = review(engine, game, &mut stopwatch, |_, _| {});
    let mut tally = Tally { seconds: stopwatch.0.elapsed().as_secs_f64(), ..Tally::default() };
    let winners: Vec<_> =
        game.positions().iter().map(|position| winner(solution, position)).collect();
    for (verdict, &winner) in review.verdicts.iter().zip(&winners) {
        tally.verdicts += 1;
        tally.exact += usize::from(verdict.exact);
        tally.wrong_exact += usize::from(verdict.exact && verdict.winner != winner);
    }
    tally.errors = winners.windows(2).filter(|pair| pair[0] != pair[1]).count();
    tally.flags = review.turning_points.len();
    for point in review
        .turning_points
        .iter()
        .filter(|point| winners[point.index] != winners[point.index + 1])
    {
        let keeping = solution
            .moves(&game.positions()[point.index])
            .filter(|(_, next, _)| winner(solution, next) == winners[point.index]);
        tally.found += 1;
        tally.right_keeping +=
            usize::from(keeping.map(|(mv, ..)| mv).eq(point.keeping.iter().copied()));
    }
    tally
}

fn winner(solution: &Solution, position: &Position) -> Option<Side> {
    match solution.value(position) {
        Value::Win => Some(position.turn()),
        Value::Loss => Some(position.turn().opponent()),
        _ => None,
    }
}
