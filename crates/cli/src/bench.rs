//! `baghchal bench`. Its node count changes only when the search does.

use std::io::{self, Write};
use std::time::Instant;

use baghchal::{Engine, Game, Host, Level, Limits, Position, Repetition};

const DEPTH: u32 = 16;
const SEED: u64 = 1;

/// Both sides to move, from the first placement to the movement phase.
const POSITIONS: [&str; 8] = [
    "T3T/5/5/5/T3T g 20 0",
    "T3T/5/1G3/1G3/GT1T1 t 17 0",
    "GGG2/4G/2T1T/5/T2GT g 14 1",
    "T3T/3G1/GGG1G/GT1GG/T4 t 10 2",
    "GG2T/GGG2/GGG1T/GT3/G1GTG g 7 1",
    "G1TGG/G1GTT/GGGG1/TGGG1/GGG2 t 3 2",
    "G1GGG/TTGG1/GTTGG/GG1GG/GG2G g 0 4",
    "TGGGG/GGTGG/G2GG/GTGGG/1GGT1 t 0 3",
];

struct Stopwatch(Instant);

impl Host for Stopwatch {
    fn elapsed_ms(&mut self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }
}

pub fn run() -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    let mut engine = Engine::new();
    let mut stopwatch = Stopwatch(Instant::now());
    let mut nodes = 0;
    for fen in POSITIONS {
        let game = Game::new(fen.parse::<Position>()?, Repetition::Draw);
        let report = engine.search(
            &game,
            Level::Hard,
            Limits::unlimited().with_depth(DEPTH),
            SEED,
            &mut stopwatch,
        )?;
        writeln!(
            output,
            "{fen:<38} depth {:<2}  {:<5} {:>10}",
            report.depth(),
            report.best_move().to_string(),
            report.nodes()
        )?;
        nodes += report.nodes();
    }
    let rate = nodes as f64 / stopwatch.0.elapsed().as_secs_f64();
    Ok(writeln!(output, "{nodes} nodes {rate:.0} nps")?)
}
