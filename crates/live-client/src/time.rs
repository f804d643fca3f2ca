/// How long a relay may take to answer.
pub const PATIENCE_MS: u64 = 8000;
/// After the clock has been set back, a step forward of this much is taken for its correction.
const JUMP_MS: u64 = 5000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// Milliseconds since 1970 by the device's clock, but with every step backwards left out.
    pub ms: u64,
    /// What the device's clock says. Only relays care.
    wall_ms: u64,
    /// How far that has been set back, and not forward again.
    set_back_ms: u64,
}

impl Time {
    pub fn advance(&mut self, wall_ms: u64) {
        self.set_back_ms += self.wall_ms.saturating_sub(wall_ms);
        let step = wall_ms.saturating_sub(self.wall_ms);
        let correction = if step >= JUMP_MS { step.min(self.set_back_ms) } else { 0 };
        self.set_back_ms -= correction;
        self.ms += step - correction;
        self.wall_ms = wall_ms;
    }

    pub fn with_date_moved(self, seconds: i64) -> Self {
        Self { wall_ms: self.wall_ms.saturating_add_signed(seconds.saturating_mul(1000)), ..self }
    }

    pub fn unix_seconds(self) -> u64 {
        self.wall_ms / 1000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_that_is_set_back_and_then_corrected_costs_no_time() {
        let mut time = Time::default();
        for wall_ms in [500_000, 380_000, 381_000, 501_500] {
            time.advance(wall_ms);
        }
        assert_eq!(time.ms, 501_500);
    }
}
