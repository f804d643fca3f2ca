//! Master's data, which is built into the program.

use baghchal::{Engine, Host, Knowledge, KnowledgeError};

static DATA: &[u8] = include_bytes!("../../../data/master.bin");

/// An engine that plays every level.
pub fn engine() -> Result<Engine, KnowledgeError> {
    let mut engine = Engine::new();
    engine.set_knowledge(Knowledge::from_bytes(DATA.into())?);
    Ok(engine)
}

/// Waits for as long as a value takes.
pub struct Patient;

impl Host for Patient {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}
