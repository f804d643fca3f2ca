/// What a device knows of the time, and of how fresh its events are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// By the device's own clock, which never runs backwards.
    pub now: u64,
    /// How far the game's time is ahead of that, once the two have been compared.
    pub offset_ms: Option<i64>,
    /// The others have just been asked for the game's time, and may yet answer.
    pub is_comparing: bool,
    /// Some relay has sent all that it has, and still answers.
    pub is_current: bool,
    /// Whatever that relay had at this time has arrived.
    pub checked_at: u64,
}

impl Moment {
    pub(crate) fn game_time(self, own_time: u64) -> Option<u64> {
        Some(own_time.saturating_add_signed(self.offset_ms?))
    }

    /// Without a comparison, this takes the device's date to be the game's.
    pub(crate) fn own_time(self, game_time: u64) -> u64 {
        game_time.saturating_add_signed(self.offset_ms.unwrap_or(0).saturating_neg())
    }
}
