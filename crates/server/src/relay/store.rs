//! The data folder: rust-nostr's database, and how much room its events take.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result, bail};
use nostr_lmdb::NostrLMDB;
use nostr_relay_builder::prelude::{Event, Filter, NostrDatabase, Timestamp};

use super::rules::has_expired;

/// About what the database's indexes take for an event, and again for each of its tags.
const INDEX_BYTES: usize = 1200;
/// The events that are read, or removed, at a time.
const BATCH: usize = 500;
/// The database's size must be a whole number of the system's pages.
const MEGABYTE: u64 = 1 << 20;

pub struct Store {
    database: Arc<NostrLMDB>,
    used_bytes: AtomicU64,
    allowed_bytes: u64,
    /// The system releases this when the process ends, however it ends.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path, allowed_bytes: u64) -> Result<Self> {
        let lock = lock(folder)?;
        // A database that is quite full cannot even remove events, so it is given room to spare.
        let file_bytes = (2 * allowed_bytes).next_multiple_of(MEGABYTE);
        let database = NostrLMDB::builder(folder)
            .map_size(usize::try_from(file_bytes).context("the server needs a 64-bit system")?)
            .build()
            .with_context(|| format!("cannot open the games in {}", folder.display()))?;
        Ok(Self {
            database: Arc::new(database),
            used_bytes: AtomicU64::new(0),
            allowed_bytes,
            _lock: lock,
        })
    }

    pub fn database(&self) -> Arc<dyn NostrDatabase> {
        self.database.clone()
    }

    pub fn has_room_for(&self, event: &Event) -> bool {
        self.used_bytes.load(Relaxed) + bytes_on_disk(event) <= self.allowed_bytes
    }

    /// Notes an event that the relay has accepted.
    pub fn count(&self, event: &Event) {
        self.used_bytes.fetch_add(bytes_on_disk(event), Relaxed);
    }

    /// Removes the expired events, and counts the rest afresh.
    pub async fn tidy(&self) -> Result<()> {
        let counted_before = self.used_bytes.load(Relaxed);
        let now = Timestamp::now();
        let mut kept_bytes = 0;
        let all = self.database.negentropy_items(Filter::new()).await?;
        for batch in all.chunks(BATCH) {
            let ids = batch.iter().map(|&(id, _)| id);
            let mut expired = Vec::new();
            for event in self.database.query(Filter::new().ids(ids)).await? {
                if has_expired(&event, now) {
                    expired.push(event.id);
                } else {
                    kept_bytes += bytes_on_disk(&event);
                }
            }
            // A filter with no ids would match everything.
            if !expired.is_empty() {
                self.database.delete(Filter::new().ids(expired)).await?;
            }
        }
        // What has been counted meanwhile stays counted.
        self.used_bytes.fetch_add(kept_bytes, Relaxed);
        self.used_bytes.fetch_sub(counted_before, Relaxed);
        Ok(())
    }
}

/// Two servers could share the database, but neither would pass on the other's moves.
fn lock(folder: &Path) -> Result<File> {
    let shown = folder.display();
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join("server.lock")))
        .with_context(|| {
        format!("cannot write to the data folder {shown} (--data names another)")
    })?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "the data folder {shown} is in use by another server; stop that, or name another with --data"
            )
        }
        Err(TryLockError::Error(error)) => {
            Err(error).context(format!("cannot lock the data folder {shown}"))
        }
    }
}

fn bytes_on_disk(event: &Event) -> u64 {
    if event.kind.is_ephemeral() {
        return 0;
    }
    let tag_bytes: usize = event.tags.iter().flat_map(|tag| tag.as_slice()).map(String::len).sum();
    (event.content.len() + tag_bytes + INDEX_BYTES * (1 + event.tags.len())) as u64
}

#[cfg(test)]
mod tests {
    use nostr_relay_builder::prelude::{EventBuilder, Keys, Kind, Tag};

    use super::*;

    const DAY: u64 = 24 * 60 * 60;

    fn event(number: usize, days_old: u64, expiry: Option<Timestamp>) -> Event {
        EventBuilder::new(Kind::Custom(7325), format!("{number:03}"))
            .custom_created_at(Timestamp::now() - days_old * DAY)
            .tags(expiry.map(Tag::expiration))
            .sign_with_keys(&Keys::parse(&"1".repeat(64)).unwrap())
            .unwrap()
    }

    #[tokio::test]
    async fn tidying_removes_just_the_expired_events_and_frees_their_room() {
        let folder = tempfile::tempdir().unwrap();
        let kept = [event(0, 29, None), event(1, 0, Some(Timestamp::now() + DAY))];
        let expired = [event(2, 31, None), event(3, 1, Some(Timestamp::now() - 1))];
        let allowed_bytes = kept.iter().chain(&expired).map(bytes_on_disk).sum();
        let store = Store::open(folder.path(), allowed_bytes).unwrap();
        for event in kept.iter().chain(&expired) {
            store.database.save_event(event).await.unwrap();
            store.count(event);
        }
        assert!(!store.has_room_for(&event(4, 0, None)));

        // The second time there is nothing to remove.
        for _ in 0..2 {
            store.tidy().await.unwrap();
            let left = store.database.query(Filter::new()).await.unwrap();
            assert!(left.len() == 2 && kept.iter().all(|event| left.contains(event)));
            assert_eq!(store.used_bytes.load(Relaxed), kept.iter().map(bytes_on_disk).sum::<u64>());
        }
        assert!(store.has_room_for(&event(4, 0, None)));
    }
}
