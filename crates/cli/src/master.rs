//! Master's data, which is built into the program.

use baghchal::{Engine, Knowledge, KnowledgeError};

static DATA: &[u8] = include_bytes!("../../../data/master.bin");

/// An engine that plays every level.
pub fn engine() -> Result<Engine, KnowledgeError> {
    let mut engine = Engine::new();
    engine.set_knowledge(Knowledge::from_bytes(DATA.into())?);
    Ok(engine)
}
