//! Each rung against the one below, and the ratings that follow.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use baghchal::{Engine, Game, Level, Limits, Position, Repetition, Side, Value};
use clap::Args;
use fastrand::Rng;

use super::journal::{Journal, Played};
use super::setup::Setup;
use crate::play::beginner::beginners_move;
use crate::play::computer::Stopwatch;

/// Games fix only the differences between ratings. This fixes where the scale starts.
const LOWEST_RATING: f64 = 500.0;

#[derive(Args)]
pub struct Ladder {
    /// The rungs to measure. Rung 1 plays a scripted beginner [default: all, with their ratings]
    rungs: Vec<Level>,
    /// Games on each side
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Games on each side for Master
    #[arg(long, default_value_t = 50)]
    master_games: usize,
    /// Where finished games are kept, to go on from. Delete it when the engine changes
    #[arg(long, default_value = "target/ladder.tsv")]
    journal: PathBuf,
}

impl Ladder {
    /// The setup's limits apply to Hard alone.
    pub fn measure(&self, setup: &Setup) -> Result<()> {
        ensure!(
            self.games > 0 && self.master_games > 0,
            "a match needs at least one game on each side"
        );
        let journal = Journal::open(&self.journal)?;
        let is_whole = self.rungs.is_empty();
        let mut rating = LOWEST_RATING;
        println!("rung\tas goats\tas tigers\tscore\tnodes a move\tlead\trating");
        for &rung in if is_whole { &Level::ALL[..] } else { &self.rungs } {
            let pairing = Pairing {
                rung,
                hard_limits: setup.computer.limits,
                repetition: setup.repetition,
                seed: setup.seed,
            };
            let games = 2 * if rung == Level::Master { self.master_games } else { self.games };
            let play = |index, engine: &mut Engine, _: &mut Rng| {
                journal.get_or_play(&pairing.name(index), || pairing.play(index, engine))
            };
            let games = setup.trials(games, play).into_iter().collect::<Result<Vec<_>>>()?;
            let lead = lead(&games);
            if pairing.below().is_some() {
                rating += lead;
            }
            let shown = if is_whole {
                format!("{:.0}", (rating / 10.0).round() * 10.0)
            } else {
                String::new()
            };
            println!("{rung}\t{}\t{lead:.0}\t{shown}", summary(&games));
        }
        Ok(())
    }
}

/// The match between a rung and the one below.
struct Pairing {
    rung: Level,
    hard_limits: Limits,
    repetition: Repetition,
    seed: u64,
}

impl Pairing {
    fn below(&self) -> Option<Level> {
        Level::new(self.rung.number() - 1)
    }

    fn limits(&self, rung: Level) -> Limits {
        match rung {
            // They stop at their own depth. Without a clock, a busy machine plays the same games.
            Level::Easy | Level::Normal => Limits::unlimited(),
            Level::Hard => self.hard_limits,
            _ => Limits::default(),
        }
    }

    /// All that decides a game, so that a run with other options never takes it for one of its own.
    fn name(&self, index: usize) -> String {
        let Self { rung, hard_limits, repetition, seed } = self;
        let limits = if *rung >= Level::Hard { format!(" {hard_limits:?}") } else { String::new() };
        format!("{rung} {repetition} seed {seed} game {index}{limits}")
    }

    /// Plays from the start to the end. The rung has the goats if `index` is even.
    fn play(&self, index: usize, engine: &mut Engine) -> Played {
        let side = if index.is_multiple_of(2) { Side::Goats } else { Side::Tigers };
        let mut rng =
            Rng::with_seed(self.seed << 40 | u64::from(self.rung.number()) << 32 | index as u64);
        let mut game = Game::new(Position::START, self.repetition);
        let mut moves = 0;
        let mut nodes = 0;
        loop {
            let player = match game.outcome().map(|outcome| outcome.winner()) {
                Some(None) => return Played { result: Value::Draw, moves, nodes },
                Some(Some(winner)) if winner == side => {
                    return Played { result: Value::Win, moves, nodes };
                }
                Some(Some(_)) => return Played { result: Value::Loss, moves, nodes },
                None if game.position().turn() == side => Some(self.rung),
                None => self.below(),
            };
            let report = player.map(|rung| {
                let clock = &mut Stopwatch(Instant::now());
                engine
                    .search(&game, rung, self.limits(rung), rng.u64(..), clock)
                    .expect("the game goes on")
            });
            if let Some(report) = report
                && player == Some(self.rung)
            {
                moves += 1;
                nodes += report.nodes();
            }
            let mv =
                report.map_or_else(|| beginners_move(&game, &mut rng), |report| report.best_move());
            game.play(mv).expect("both players make legal moves");
        }
    }
}

/// A win is one point, and a draw is half.
fn points(games: &[Played]) -> f64 {
    games.iter().map(|game| f64::from(game.result as u8) / 2.0).sum()
}

/// The difference in Elo's scale that a match's score implies. One draw is added, so that a clean
/// sweep has one too.
fn lead(games: &[Played]) -> f64 {
    let scored = points(games);
    let conceded = games.len() as f64 - scored;
    400.0 * ((scored + 0.5) / (conceded + 0.5)).log10()
}

/// Wins, draws and losses on each side, the score, and the mean nodes a move.
fn summary(games: &[Played]) -> String {
    let [goats, tigers] = [0, 1].map(|first| {
        let count = |wanted| {
            games.iter().skip(first).step_by(2).filter(|game| game.result == wanted).count()
        };
        format!("+{} ={} -{}", count(Value::Win), count(Value::Draw), count(Value::Loss))
    });
    let score = 100.0 * points(games) / games.len() as f64;
    let nodes: u64 = games.iter().map(|game| game.nodes).sum();
    let moves: u64 = games.iter().map(|game| game.moves).sum();
    format!("{goats}\t{tigers}\t{score:.1}%\t{}", nodes / moves.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The games of `solver measure ladder`.
    fn games(rung: Level, count: usize) -> Vec<Played> {
        let pairing =
            Pairing { rung, hard_limits: Limits::default(), repetition: Repetition::Draw, seed: 1 };
        let mut engine = Engine::new();
        (0..count).map(|index| pairing.play(index, &mut engine)).collect()
    }

    #[test]
    fn up_to_normal_each_rung_scores_60_to_80_percent_and_is_rated_by_that() {
        let mut rating = LOWEST_RATING;
        for &rung in &Level::ALL[1..5] {
            let games = games(rung, 400);
            assert!((240.0..=320.0).contains(&points(&games)), "{rung}: {}", summary(&games));
            rating += lead(&games);
            assert!((rating - f64::from(rung.rating())).abs() <= 5.0, "{rung} is rated {rating}");
        }
    }

    #[test]
    fn each_higher_rung_wins_a_short_match() {
        for (rung, count) in [(Level::Rung6, 20), (Level::Rung7, 20), (Level::Rung8, 8)] {
            let games = games(rung, count);
            assert!(lead(&games) > 0.0, "{rung}: {}", summary(&games));
        }
    }

    #[test]
    fn a_beginner_beats_the_lowest_rung_on_either_side() {
        let games = games(Level::Rung1, 400);
        for first in [0, 1] {
            let beaten = games
                .iter()
                .skip(first)
                .step_by(2)
                .filter(|game| game.result == Value::Loss)
                .count();
            assert!(beaten >= 20, "{}", summary(&games));
        }
    }

    #[test]
    fn ten_times_the_points_is_a_lead_of_400() {
        let played = |result| Played { result, moves: 1, nodes: 1 };
        // With the added draw, this is 10 points to 1.
        let games = [vec![played(Value::Win); 9], vec![played(Value::Draw)]].concat();
        assert!((lead(&games) - 400.0).abs() < 1e-9);
    }
}
