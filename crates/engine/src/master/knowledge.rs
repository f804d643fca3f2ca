use alloc::borrow::Cow;

use super::file::{self, KnowledgeError};
use super::network::Network;
use super::tables::Tables;

/// What Master knows, from the project's `data/master.bin`.
pub struct Knowledge {
    pub(super) network: Network,
    pub(super) tables: Tables,
}

impl Knowledge {
    /// Checks and opens the data.
    ///
    /// # Errors
    /// If the bytes are not Master's data, are damaged, or come from a later release.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, KnowledgeError> {
        file::read(bytes).map(|(network, tables)| Self { network, tables })
    }
}
