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
        (self.local_ms() / DAY_MS) as u32
    }

    /// That day as a record writes it: `2027.03.01`.
    pub fn date(self) -> String {
        let date = time::OffsetDateTime::from_unix_timestamp(self.local_ms() / 1000);
        let Ok(date) = date else { return "????.??.??".into() };
        format!("{}.{:02}.{:02}", date.year(), u8::from(date.month()), date.day())
    }

    pub fn ms_to_midnight(self) -> u32 {
        (DAY_MS - self.local_ms().rem_euclid(DAY_MS)) as u32
    }

    fn local_ms(self) -> i64 {
        self.ms.cast_signed().saturating_add(i64::from(self.zone_minutes) * 60_000)
    }
}
