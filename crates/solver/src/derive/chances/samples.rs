//! Positions, each with the result of a game that Normal played against itself from there.

use std::fmt;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Result, bail};
use baghchal::{Engine, Game, Level, Position, Repetition, Side, Value};
use fastrand::Rng;
use rayon::prelude::*;

use crate::play::beginner::{aimless_move, beginners_move};
use crate::play::computer::{MasterData, Stopwatch};
use crate::play::player::{Player, play_out, winner};

pub const HEADER: &str = "position\tvalue\tscore";
/// Who plays up to a start.
const OPENERS: [Player; 8] = [
    Player::Script(beginners_move),
    Player::Script(aimless_move),
    Player::Rung(Level::Rung1),
    Player::Rung(Level::Easy),
    Player::Rung(Level::Rung3),
    Player::Rung(Level::Rung4),
    Player::Rung(Level::Normal),
    Player::Rung(Level::Normal),
];
const LONGEST_OPENING: usize = 60;
/// The analysis board asks about every legal move, so one start in this many follows any move.
const ANY_MOVE_ONE_IN: u8 = 4;
/// The positions that a game gives, by the moves since its start. Later ones would be nearer to
/// the 80-move rule than a position alone can show.
const TAKEN: [usize; 5] = [0, 1, 4, 9, 16];

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The exact value for the side to move.
    pub value: Value,
    /// The goats' score: 0, 0.5 or 1.
    pub score: f32,
}

pub fn play(data: MasterData, games: usize, seed: u64) -> Vec<Sample> {
    let progress = crate::progress::bar("playing", games);
    let play = |engine: &mut Engine, index: usize| {
        progress.inc(1);
        samples_of_game(engine, &mut Rng::with_seed(seed << 32 | index as u64))
    };
    // An engine is costly to make, so each gets many games.
    let indices = (0..games).into_par_iter().with_min_len(500);
    indices.map_init(|| data.engine(), play).flatten_iter().collect()
}

fn samples_of_game(engine: &mut Engine, rng: &mut Rng) -> Vec<Sample> {
    let normal = Player::Rung(Level::Normal);
    let game = Game::new(start(engine, rng), Repetition::Draw);
    let game = play_out(game, normal, normal, engine, rng);
    let score = winner(&game).map_or(0.5, |side| f32::from(side == Side::Goats));
    let sample = |index: usize| {
        let position = game.positions()[index];
        let value = engine.value(&position, &mut Stopwatch(Instant::now()));
        Sample { position, value: value.expect("the data is sound"), score }
    };
    // Backwards, since a later position's proof is often a part of an earlier one's.
    TAKEN.into_iter().rev().filter(|&index| index < game.moves().len()).map(sample).collect()
}

/// A position, not yet finished, from a game between two players who are drawn at random.
fn start(engine: &mut Engine, rng: &mut Rng) -> Position {
    let [goats, tigers] = [(); 2].map(|()| OPENERS[rng.usize(..OPENERS.len())]);
    let length = rng.usize(..=LONGEST_OPENING);
    let ends_at_random = rng.u8(..ANY_MOVE_ONE_IN) == 0;
    let mut game = Game::default();
    while game.moves().len() < length {
        let chosen = if ends_at_random && game.moves().len() + 1 == length {
            rng.choice(game.legal_moves().to_vec()).expect("the game goes on")
        } else {
            let player = if game.position().turn() == Side::Goats { goats } else { tigers };
            player.choose(engine, &game, rng)
        };
        game.play(chosen).expect("the move is legal");
        if game.outcome().is_some() {
            return game.positions()[rng.usize(..game.moves().len())];
        }
    }
    game.position()
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.position, self.value, self.score)
    }
}

impl FromStr for Sample {
    type Err = anyhow::Error;

    fn from_str(row: &str) -> Result<Self> {
        let [position, value, score] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a row has three columns");
        };
        Ok(Self { position: position.parse()?, value: value.parse()?, score: score.parse()? })
    }
}
