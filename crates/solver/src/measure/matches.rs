use std::path::Path;
use std::str::FromStr;

use anyhow::Result;
use baghchal::{Engine, Game, Level, Move, Position, Side, Value};
use fastrand::Rng;

use super::setup::{Setup, share};
use crate::disk::write_whole;
use crate::play::computer::Computer;
use crate::play::hunter::Hunter;
use crate::reference::Row;
use crate::solve::Solution;

const RANDOM_OPENING_MOVES: usize = 6;
const SIDES: [Side; 2] = [Side::Goats, Side::Tigers];

#[derive(Clone, Copy)]
pub enum Opponent {
    Level(Level),
    Hunter,
}

impl FromStr for Opponent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "hunter" => Ok(Self::Hunter),
            _ => text
                .parse()
                .map(Self::Level)
                .map_err(|_| "an opponent is easy, normal, hard, master or hunter"),
        }
    }
}

pub fn against_level(setup: &Setup, level: Level, games: usize) {
    let opponent = Computer { level, ..setup.computer };
    print_results(&setup.trials(2 * games, |index, engine, rng| {
        let choose = |engine: &mut Engine, game: &Game, rng: &mut Rng| {
            opponent.think(engine, game, rng.u64(..)).best_move()
        };
        play(
            setup,
            Game::new(Position::START, setup.repetition),
            SIDES[index % 2],
            choose,
            engine,
            rng,
        )
    }));
}

/// With `record`, it writes the games there for the benchmark that times their moves in the
/// browser.
pub fn against_hunter(
    setup: &Setup,
    solution: &Solution,
    games: usize,
    record: Option<&Path>,
) -> Result<()> {
    let results = setup.trials(2 * games, |index, engine, rng| {
        let mut game = Game::new(Position::START, setup.repetition);
        for _ in 0..RANDOM_OPENING_MOVES * (index / 2 % 2) {
            let drawing: Vec<_> = solution
                .moves(&game.position())
                .filter(|&(.., value)| value == Value::Draw)
                .collect();
            game.play(rng.choice(drawing).expect("a draw has a drawing move").0)
                .expect("the move is legal");
        }
        play(setup, game, SIDES[index % 2], hunter(setup, solution), engine, rng)
    });
    print_results(&results);
    let gives_away = |pair: &&[Position]| solution.value(&pair[0]) != -solution.value(&pair[1]);
    let errors =
        results.iter().flat_map(|(_, game)| game.positions().windows(2)).filter(gives_away).count();
    println!("moves that gave value away: {errors}");
    let line = |(side, (_, game)): (&Side, &(Value, Game))| format!("{side}\t{}\n", notation(game));
    let lines: String = SIDES.iter().cycle().zip(&results).map(line).collect();
    record.map_or(Ok(()), |path| write_whole(path, &[b"side\tmoves\n", lines.as_bytes()]))
}

pub fn convert(setup: &Setup, solution: &Solution, rows: &[Row]) {
    let won: Vec<_> =
        rows.iter().filter(|row| row.value == Value::Win).map(|row| row.position).collect();
    let results = setup.trials(won.len(), |index, engine, rng| {
        let game = Game::new(won[index], setup.repetition);
        let (value, game) =
            play(setup, game, won[index].turn(), hunter(setup, solution), engine, rng);
        if value != Value::Win {
            print_game(&game);
        }
        value
    });
    println!(
        "converted: {}",
        share(results.iter().filter(|&&value| value == Value::Win).count(), won.len())
    );
}

fn hunter<'a>(
    setup: &Setup,
    solution: &'a Solution,
) -> impl Fn(&mut Engine, &Game, &mut Rng) -> Move + use<'a> {
    let prey = setup.computer.level;
    move |engine, game, rng| Hunter { solution, prey, engine, rng }.choose(game)
}

/// Plays the measured level on `side` to the end, and returns its result with the game.
fn play(
    setup: &Setup,
    mut game: Game,
    side: Side,
    opponent: impl Fn(&mut Engine, &Game, &mut Rng) -> Move,
    engine: &mut Engine,
    rng: &mut Rng,
) -> (Value, Game) {
    loop {
        let mv = match game.outcome().map(|outcome| outcome.winner()) {
            Some(None) => return (Value::Draw, game),
            Some(Some(winner)) => {
                return (if winner == side { Value::Win } else { Value::Loss }, game);
            }
            None if game.position().turn() == side => {
                setup.computer.think(engine, &game, rng.u64(..)).best_move()
            }
            None => opponent(engine, &game, rng),
        };
        game.play(mv).expect("both players make legal moves");
    }
}

/// The results alternate between the sides.
fn print_results(results: &[(Value, Game)]) {
    results
        .iter()
        .filter(|(value, _)| *value == Value::Loss)
        .for_each(|(_, game)| print_game(game));
    for (first, side) in SIDES.into_iter().enumerate() {
        let count = |wanted| {
            results.iter().skip(first).step_by(2).filter(|(value, _)| *value == wanted).count()
        };
        println!(
            "as {side}: {} won, {} drawn, {} lost",
            count(Value::Win),
            count(Value::Draw),
            count(Value::Loss)
        );
    }
    let halves: usize = results.iter().map(|(value, _)| *value as usize).sum();
    println!("score: {:.1}%", 50.0 * halves as f64 / results.len() as f64);
}

fn print_game(game: &Game) {
    eprintln!("{}: {}", game.start(), notation(game));
}

fn notation(game: &Game) -> String {
    game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
