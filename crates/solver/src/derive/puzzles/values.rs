//! The values of positions, from Master's data: proved, or guessed by its network where speed
//! matters more.

use std::cell::RefCell;

use anyhow::{Context, Result};
use baghchal::internals::{self, BOARD, Classes, Features, Network, Sections, after};
use baghchal::{Engine, Host, Move, Position, Value};

use crate::play::computer::MasterData;

/// The work, in thousands of nodes, within which a new puzzle's moves must be proved. It keeps the
/// tests quick.
const MOST_WORK: u32 = 60;

pub trait Values {
    fn value(&self, position: &Position) -> Value;

    /// The moves of best play to the next capture or the end, where all goats are placed and one
    /// side wins.
    fn distance(&self, position: &Position) -> Option<u8>;

    /// The value that a move leaves for the side that plays it.
    fn left_by(&self, position: &Position, mv: Move) -> Value {
        -self.value(&after(position, mv))
    }

    /// The moves that keep the position's value, found one at a time.
    fn right_moves<'a>(
        &'a self,
        position: &Position,
    ) -> impl Iterator<Item = Move> + use<'a, Self> {
        let value = self.value(position);
        let position = *position;
        position.moves().into_iter().filter(move |&mv| self.left_by(&position, mv) >= value)
    }

    /// Ranks the right moves of a decided movement phase: a quick win or a slow loss is greater.
    fn urgency(&self, position: &Position, mv: Move) -> i32 {
        if mv.captured().is_some() {
            return 0;
        }
        let Some(distance) = self.distance(&after(position, mv)) else { return 0 };
        if self.left_by(position, mv) == Value::Win {
            -i32::from(distance)
        } else {
            distance.into()
        }
    }
}

/// A host without a clock, so that a busy machine gives the same answers.
pub struct Timeless;

impl Host for Timeless {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

/// Stops a proof once it has asked this many times, which it does every thousand nodes.
struct Allowance(u32);

impl Host for Allowance {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn should_stop(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}

pub struct Exact(RefCell<Engine>);

impl Exact {
    pub fn new(data: MasterData) -> Self {
        Self(RefCell::new(data.engine()))
    }

    pub fn is_quick_to_prove(&self, position: &Position) -> bool {
        self.0.borrow_mut().move_values(position, &mut Allowance(MOST_WORK), |_, _| {}).is_ok()
    }
}

impl Values for Exact {
    fn value(&self, position: &Position) -> Value {
        self.0.borrow_mut().value(position, &mut Timeless).expect("the data gives exact values")
    }

    fn distance(&self, position: &Position) -> Option<u8> {
        internals::distance(&mut self.0.borrow_mut(), position)
    }
}

/// Exact once all goats are placed, and before that nearly always right.
pub struct Guessed {
    pub exact: Exact,
    network: Network,
    classes: Classes,
}

impl Guessed {
    pub fn new(data: MasterData) -> Result<Self> {
        let network = Network::read(&Sections::read(data.bytes())?.network)
            .context("the network has the wrong size")?;
        Ok(Self { exact: Exact::new(data), network, classes: Classes::within(BOARD) })
    }
}

impl Values for Guessed {
    fn value(&self, position: &Position) -> Value {
        if position.goats_in_hand() == 0 || position.outcome().is_some() {
            return self.exact.value(position);
        }
        let odds = self.network.odds(&Features::of(position, &self.classes));
        match (odds.win > 0, odds.loss > 0) {
            (true, _) => Value::Win,
            (_, true) => Value::Loss,
            _ => Value::Draw,
        }
    }

    fn distance(&self, position: &Position) -> Option<u8> {
        self.exact.distance(position)
    }
}
