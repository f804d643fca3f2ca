//! The limits that `docs/hosting.md` states. None is by address, which a school's pupils share.

/// Of one event's message. The fullest that the game sends is about two thirds of this.
pub const EVENT_BYTES: usize = 16 * 1024;
/// A longer message is not even read, and ends its connection.
pub const MESSAGE_BYTES: usize = 64 * 1024;
/// The game uses two, and a room three. The database keeps three entries for each.
pub const TAGS: usize = 4;
/// On one connection.
pub const SUBSCRIPTIONS: usize = 64;
/// In one subscription. The game uses two, and each can bring a full answer.
pub const FILTERS: usize = 8;
/// The stored events that one filter brings.
pub const EVENTS_IN_ANSWER: usize = 500;

/// The files that the program has open besides its connections.
const OTHER_FILES: usize = 64;

/// The limits that depend on the machine, or that a test could not reach.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// A page has one while it has a live game open.
    pub relay_connections: usize,
    /// A browser opens up to six as it loads the page.
    pub file_connections: usize,
    /// On one connection, which may also send that many at once.
    pub messages_a_minute: u32,
    /// Of the stored events with their indexes, by estimate. The file never passes twice this.
    pub disk_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            relay_connections: 5000,
            file_connections: 3000,
            messages_a_minute: 1200,
            disk_bytes: 4 << 30,
        }
    }
}

impl Limits {
    /// Asks the system for enough open files, as its default can be as low as 256. If it gives
    /// fewer, the limits are lowered, so that a connection too many still gets its refusal.
    pub fn for_this_system() -> Self {
        let mut limits = Self::default();
        let wanted = limits.relay_connections + limits.file_connections + OTHER_FILES;
        let allowed = match rlimit::increase_nofile_limit(wanted as u64) {
            Ok(allowed) => allowed as usize,
            Err(error) => {
                eprintln!("warning: cannot raise the system's limit on open files: {error}");
                return limits;
            }
        };
        if allowed < wanted {
            let each = allowed.saturating_sub(OTHER_FILES) / 2;
            limits.relay_connections = each;
            limits.file_connections = each;
            eprintln!(
                "warning: the system allows {allowed} open files, so at most {each} can play live at once"
            );
        }
        limits
    }
}
