//! The games in which puzzles and exercises are looked for.

use baghchal::internals::after;
use baghchal::{Engine, Game, Level, Limits, Move, Position, Side, Value};
use baghchal_coach::board::is_safe;
use fastrand::Rng;

use super::theme::EARLY;
use super::values::{Timeless, Values};
use crate::play::random_player::RandomPlayer;

/// A game that is still drawn after this many moves has little more to show.
const LONGEST_GAME: usize = 60;
/// The moves that are made with [`EARLY`] goats in hand, or more.
const EARLY_MOVES: usize = 2 * (20 - EARLY as usize) + 1;

enum Player {
    Random(RandomPlayer),
    Computer(Level),
    /// Plays Normal's move where that keeps the value, as a good player would.
    Careful(RandomPlayer),
}

impl Player {
    fn new(rng: &mut Rng) -> Self {
        match rng.u8(..8) {
            0 => Self::Computer(Level::Easy),
            1 => Self::Computer(Level::Normal),
            2 | 3 => Self::Careful(RandomPlayer::new(rng)),
            _ => Self::Random(RandomPlayer::new(rng)),
        }
    }

    fn choose(
        &self,
        values: &impl Values,
        engine: &mut Engine,
        game: &Game,
        rng: &mut Rng,
    ) -> Move {
        let position = &game.position();
        let seed = rng.u64(..);
        let mut think = |level| {
            engine
                .search(game, level, Limits::unlimited(), seed, &mut Timeless)
                .expect("the game goes on")
                .best_move()
        };
        let mut at_random = |player: &RandomPlayer| {
            let valued = position
                .moves()
                .into_iter()
                .map(|mv| (mv, after(position, mv), values.left_by(position, mv)));
            player.choose(&valued.collect::<Vec<_>>(), rng).0
        };
        match self {
            Self::Random(player) => at_random(player),
            Self::Computer(level) => think(*level),
            Self::Careful(player) => match think(Level::Normal) {
                mv if values.left_by(position, mv) >= values.value(position) => mv,
                _ => at_random(player),
            },
        }
    }
}

/// The positions of a game between two players who are drawn at random, and those to which its near
/// misses lead.
pub fn positions(
    values: &impl Values,
    engine: &mut Engine,
    only_early: bool,
    rng: &mut Rng,
) -> Vec<Position> {
    let goats = Player::new(rng);
    let tigers = Player::new(rng);
    let mut game = Game::default();
    let mut found = Vec::new();
    let length = if only_early { EARLY_MOVES } else { LONGEST_GAME };
    while game.outcome().is_none() && game.moves().len() < length {
        let position = game.position();
        if values.distance(&position).is_some() {
            found.extend(best_play(values, position, rng));
            break;
        }
        found.push(position);
        // Tactics are rare among early positions, so there every slip is followed.
        for slip in slips(values, &position, rng).take(if only_early { usize::MAX } else { 1 }) {
            found.extend(best_play(values, slip, rng));
        }
        let player = if position.turn() == Side::Goats { &goats } else { &tigers };
        game.play(player.choose(values, engine, &game, rng)).expect("the move is legal");
    }
    found
}

/// The positions after the plausible moves that throw a draw away. Most tactics begin with one.
fn slips<'a, V: Values>(
    values: &'a V,
    position: &Position,
    rng: &mut Rng,
) -> impl Iterator<Item = Position> + use<'a, V> {
    let mut reached: Vec<_> = position.moves().into_iter().map(|mv| after(position, mv)).collect();
    let is_drawn = values.value(position) == Value::Draw;
    reached.retain(|next| {
        is_drawn && is_safe(if position.turn() == Side::Goats { next } else { position })
    });
    rng.shuffle(&mut reached);
    reached.into_iter().filter(|next| values.value(next) == Value::Win)
}

/// A position and, if it is a decided movement phase, perfect play from there. With any other play
/// the goats would seldom close a trap, and the tigers would make it too easy.
fn best_play(values: &impl Values, start: Position, rng: &mut Rng) -> Vec<Position> {
    let next = |position: &Position| {
        values.distance(position)?;
        let best = values
            .right_moves(position)
            .max_by_key(|&mv| (values.urgency(position, mv), rng.u32(..)))?;
        Some(after(position, best)).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(start), next).collect()
}
