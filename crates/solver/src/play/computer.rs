//! The engine, as a player to measure or to hunt.

use std::borrow::Cow;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use baghchal::{Engine, Game, Host, Knowledge, KnowledgeError, Level, Limits, Report};

pub struct Stopwatch(pub Instant);

impl Host for Stopwatch {
    fn elapsed_ms(&mut self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }
}

/// Master's data, known to be sound.
#[derive(Clone, Copy)]
pub struct MasterData(&'static [u8]);

impl MasterData {
    pub fn new(bytes: Vec<u8>) -> Result<Self, KnowledgeError> {
        let bytes = bytes.leak();
        Knowledge::from_bytes(Cow::Borrowed(bytes)).map(|_| Self(bytes))
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::new(crate::disk::read(path)?)
            .with_context(|| format!("cannot use {}", path.display()))
    }

    pub const fn bytes(self) -> &'static [u8] {
        self.0
    }

    pub fn knowledge(self) -> Knowledge {
        Knowledge::from_bytes(Cow::Borrowed(self.0)).expect("the data was checked")
    }

    pub fn engine(self) -> Engine {
        let mut engine = Engine::new();
        engine.set_knowledge(self.knowledge());
        engine
    }
}

#[derive(Clone, Copy)]
pub struct Computer {
    pub level: Level,
    pub limits: Limits,
}

impl Computer {
    pub fn think(self, engine: &mut Engine, game: &Game, seed: u64) -> Report {
        engine
            .search(game, self.level, self.limits, seed, &mut Stopwatch(Instant::now()))
            .expect("the game goes on")
    }
}
