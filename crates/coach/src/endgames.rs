//! Positions to practise on, with all goats placed. They are drawn at random, and judged by the
//! exact values.

use baghchal::internals::{after, distance, position};
use baghchal::{Engine, Host, Move, Position, Side, Unknown, Value};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// With fewer moves, the right one could be guessed.
const FEWEST_MOVES: usize = 3;
/// How many of the player's turns a draw is followed for, to see how narrow its path is.
const TURNS_FOLLOWED: usize = 3;
/// The 80-move rule must leave room for a slip.
const LONGEST_DISTANCE: u8 = 41;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndgameKind {
    /// The player's side, which is to move.
    #[serde(with = "As::<DisplayFromStr>")]
    pub side: Side,
    pub aim: Aim,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Win,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Aim {
    pub const ALL: [Self; 2] = [Self::Win, Self::Hold];

    pub fn value(self) -> Value {
        match self {
            Self::Win => Value::Win,
            Self::Hold => Value::Draw,
        }
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// A position of this kind in which no goat is in danger, and some move would spoil it. It needs
/// Master's data.
pub fn find_endgame(
    engine: &mut Engine,
    kind: EndgameKind,
    seed: u64,
    host: &mut dyn Host,
) -> Result<Position, Unknown> {
    let rng = &mut Rng::with_seed(seed);
    let mut judge = Judge { engine, host };
    loop {
        if judge.host.should_stop() {
            return Err(Unknown::Stopped);
        }
        let candidate = quiet_position(kind.side, rng);
        if judge.difficulty(&candidate, kind.aim)? == Some(kind.difficulty) {
            return Ok(candidate);
        }
    }
}

fn quiet_position(turn: Side, rng: &mut Rng) -> Position {
    // Chosen first, since a board with more goats is quiet far more often.
    let captured = rng.u8(0..5);
    let mut points: [u32; 25] = std::array::from_fn(|index| 1 << index);
    loop {
        rng.shuffle(&mut points);
        let (tigers, others) = points.split_at(4);
        let goats = &others[..20 - usize::from(captured)];
        let drawn = position(tigers.iter().sum(), goats.iter().sum(), turn, 0, captured);
        if drawn.threatened_goats().is_empty() && drawn.moves().len() >= FEWEST_MOVES {
            return drawn;
        }
    }
}

struct Judge<'a> {
    engine: &'a mut Engine,
    host: &'a mut dyn Host,
}

impl Judge<'_> {
    /// A win is harder the further off it is, and a draw the fewer moves hold it.
    fn difficulty(&mut self, start: &Position, aim: Aim) -> Result<Option<Difficulty>, Unknown> {
        if self.engine.value(start, self.host)? != aim.value() {
            return Ok(None);
        }
        if self.sound_moves(start, aim.value())?.len() == start.moves().len() {
            return Ok(None);
        }
        Ok(match aim {
            Aim::Win => match distance(self.engine, start) {
                Some(3..=6) => Some(Difficulty::Easy),
                Some(7..=14) => Some(Difficulty::Medium),
                Some(15..=LONGEST_DISTANCE) => Some(Difficulty::Hard),
                _ => None,
            },
            Aim::Hold => Some(match self.percent_holding(*start)? {
                ..35 => Difficulty::Hard,
                35..55 => Difficulty::Medium,
                _ => Difficulty::Easy,
            }),
        })
    }

    /// The share of the player's moves that hold, over a few turns in which the opponent leaves as
    /// few as it can.
    fn percent_holding(&mut self, mut position: Position) -> Result<usize, Unknown> {
        let mut total = self.percent_at(&position)?;
        for _ in 1..TURNS_FOLLOWED {
            let held = after(&position, self.sound_moves(&position, Value::Draw)?[0]);
            let mut narrowest = usize::MAX;
            for reply in self.sound_moves(&held, Value::Draw)? {
                let next = after(&held, reply);
                let percent = self.percent_at(&next)?;
                if percent < narrowest {
                    narrowest = percent;
                    position = next;
                }
            }
            total += narrowest;
        }
        Ok(total / TURNS_FOLLOWED)
    }

    fn percent_at(&mut self, drawn: &Position) -> Result<usize, Unknown> {
        Ok(100 * self.sound_moves(drawn, Value::Draw)?.len() / drawn.moves().len())
    }

    /// The moves that keep `value`, which is a win or a draw for the side to move.
    fn sound_moves(&mut self, position: &Position, value: Value) -> Result<Vec<Move>, Unknown> {
        let left_to_opponent = if value == Value::Win { Value::Loss } else { Value::Draw };
        let mut sound = Vec::new();
        for played in position.moves() {
            if self.engine.value(&after(position, played), self.host)? == left_to_opponent {
                sound.push(played);
            }
        }
        Ok(sound)
    }
}
