//! The limits that `docs/live.md` states.

use std::ops::RangeInclusive;

/// Of the network's delay, for each move.
pub const FORGIVEN_MS: u32 = 2000;
/// How long the waiting player's device lets the other's clock stand at zero before it claims the
/// flag.
pub const GRACE_MS: u64 = 5000;
/// How long a player may go without moving, in a game without a clock, before the other can claim
/// the win.
pub const SILENCE_MS: u64 = 24 * 60 * 60 * 1000;
/// How long a relay is asked to keep an event.
pub const LIFETIME_MS: u64 = 30 * 24 * 60 * 60 * 1000;
pub const BASE_MS: RangeInclusive<u32> = 1000..=3 * 60 * 60 * 1000;
pub const MAX_INCREMENT_MS: u32 = 3 * 60 * 1000;
pub const MAX_NAME_CHARS: usize = 40;
/// Of each player, over a whole match.
pub const MAX_GREETINGS: u32 = 200;
/// Of each player, over a whole match.
pub const MAX_EVENTS: usize = 4000;
/// A rematch is possible while each player has room for this many more events. A round has at most
/// 200 moves a side.
pub const EVENTS_FOR_A_ROUND: usize = 500;
/// Of an event's JSON.
pub const MAX_EVENT_BYTES: usize = 512;
/// An honest host admits more than one guest only when two tabs do it at the same moment.
pub const MAX_ADMITTED: usize = 4;
/// Of everyone else together.
pub const MAX_STRANGERS_EVENTS: usize = 256;
/// Live games that one page has open.
pub const MAX_GAMES: usize = 16;
/// Of a room's posts that a device keeps from the organiser, and again from everybody else.
pub const MAX_POSTS: usize = 1024;
pub const MAX_POST_BYTES: usize = 4096;
