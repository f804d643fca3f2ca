#![allow(dead_code, reason = "each test file uses only some of these")]

use baghchal::{
    Engine, Game, Host, Knowledge, Level, Limits, Move, Outcome, Position, Repetition, Report, Side,
};

pub static DATA: &[u8] = include_bytes!("../../../../data/master.bin");

pub fn engine_with(data: &'static [u8]) -> Engine {
    let mut engine = Engine::new();
    engine.set_knowledge(Knowledge::from_bytes(data.into()).unwrap());
    engine
}

/// A clock that never advances, so that only depth and nodes limit a search.
pub struct Timeless;

impl Host for Timeless {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

pub fn game(fen: &str, repetition: Repetition, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), repetition);
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap_or_else(|error| panic!("{mv}: {error}"));
    }
    game
}

pub fn think(engine: &mut Engine, game: &Game, level: Level, nodes: u64, seed: u64) -> Report {
    engine.search(game, level, Limits::default().with_nodes(nodes), seed, &mut Timeless).unwrap()
}

pub fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Move) -> Outcome {
    while game.outcome().is_none() {
        game.play(choose(&game)).unwrap();
    }
    game.outcome().unwrap()
}

/// The games that a player wins, draws and loses, taking each side in turn.
pub fn results(games: u64, mut choose: impl FnMut(&Game, bool, u64) -> Move) -> [u64; 3] {
    let mut results = [0; 3];
    for round in 0..games {
        let side = if round % 2 == 0 { Side::Goats } else { Side::Tigers };
        let next = |game: &Game| {
            choose(game, game.position().turn() == side, round << 16 | game.moves().len() as u64)
        };
        results[play_out(Game::default(), next)
            .winner()
            .map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    results
}

pub struct Solved {
    pub position: Position,
    pub value: &'static str,
    pub keeping: Vec<Move>,
}

/// The reference positions that `wanted` picks. There must be `at_least` so many, or a loop over
/// them would show nothing.
pub fn solved_where(at_least: usize, wanted: impl Fn(&Solved) -> bool) -> Vec<Solved> {
    let rows: Vec<_> = solved_positions().filter(wanted).collect();
    assert!(rows.len() >= at_least, "only {} reference positions are of this kind", rows.len());
    rows
}

pub fn solved_positions() -> impl Iterator<Item = Solved> {
    include_str!("../../../../tests/data/solved-positions.tsv").lines().skip(1).map(|row| {
        let columns: Vec<_> = row.split('\t').collect();
        let keeping = columns[if columns[1] == "win" { 2 } else { 3 }]
            .split(' ')
            .map(|mv| mv.parse().unwrap());
        Solved {
            position: columns[0].parse().unwrap(),
            value: columns[1],
            keeping: keeping.collect(),
        }
    })
}
