//! The device's clock.

const DAY_MS: i64 = 86_400_000;

/// A moment, as the player's device tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Milliseconds since 1970.
    pub ms: u64,
    /// How far the player's time zone is ahead of UTC.
    pub zone_minutes: i32,
}

impl Time {
    /// The day by the player's own calendar, counted from 1970.
    pub fn day(self) -> u32 {
        let local = self.ms.cast_signed() + i64::from(self.zone_minutes) * 60_000;
        (local / DAY_MS) as u32
    }
}
