/// How long a relay may take to answer.
pub const PATIENCE_MS: u64 = 8000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// Milliseconds since 1970 by the device's clock, but with every step backwards left out.
    pub ms: u64,
    /// What the device's clock says. Only relays care.
    wall_ms: u64,
}

impl Time {
    pub fn advance(&mut self, wall_ms: u64) {
        self.ms += wall_ms.saturating_sub(self.wall_ms);
        self.wall_ms = wall_ms;
    }

    pub fn unix_seconds(self) -> u64 {
        self.wall_ms / 1000
    }
}
