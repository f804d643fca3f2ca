use alloc::borrow::Cow;

use super::file::{KnowledgeError, Sections, Suspects};
use super::network::Network;
use super::tablebase::Tablebase;

/// What Master knows, from the project's `data/master.bin`.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Knowledge, Level, Limits, Score};
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/master.bin");
/// let mut engine = Engine::new();
/// engine.set_knowledge(Knowledge::from_bytes(std::fs::read(path)?.into())?);
///
/// // With best play the game is a draw. `clock` is any `Host`.
/// let report = engine.search(&Game::default(), Level::Master, Limits::default(), 7, &mut clock)?;
/// assert_eq!(report.score(), Score::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Knowledge {
    pub(super) network: Network,
    pub(super) tablebase: Tablebase,
    pub(super) suspects: Suspects,
}

impl Knowledge {
    /// Checks and opens the data.
    ///
    /// # Errors
    /// If the bytes are not Master's data, are damaged, or come from a release with another format.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, KnowledgeError> {
        let Sections { network, suspects, starts } = Sections::read(&bytes)?;
        let network = Network::read(&network).ok_or(KnowledgeError::Damaged)?;
        Ok(Self { network, tablebase: Tablebase::new(bytes, starts), suspects })
    }
}
