//! rust-nostr's relay, which checks signatures, stores events and answers subscriptions.
//!
//! Around it is what the library lacks: limits on size and disk, refusals that say why, and expiry.

mod allowance;
mod connection;
mod rules;
mod shards;
mod store;

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::Result;
use tokio::{runtime::Handle, task::spawn_blocking, time::sleep};

use self::{connection::Stream, shards::Shards, store::Store};
use crate::limits::Limits;

/// An expired event is never sent, so only its room waits for this.
const TIDY_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

pub struct Relay {
    store: Store,
    shards: Shards,
    limits: Limits,
}

impl Relay {
    pub fn open(folder: &Path, limits: Limits) -> Result<Self> {
        let store = Store::open(folder, limits.disk_bytes)?;
        let shards = Shards::new(store.database(), limits.relay_connections);
        Ok(Self { store, shards, limits })
    }

    /// Serves a connection whose WebSocket handshake is done, until it ends.
    pub async fn attend(&self, stream: Stream) {
        connection::attend(self, stream).await;
    }

    /// Removes expired events, now and from time to time.
    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            let relay = Arc::clone(&self);
            // The database's reads block their thread, and this reads every event.
            let outcome =
                spawn_blocking(move || Handle::current().block_on(relay.store.tidy())).await;
            if let Ok(Err(error)) = outcome {
                eprintln!("warning: cannot remove expired events: {error:#}");
            }
            sleep(TIDY_EVERY).await;
        }
    }
}
