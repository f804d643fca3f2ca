use crate::value::Value;

/// A win, draw or loss for the side to move, with the distance to conversion: how many moves best
/// play takes to the next capture or the end.
///
/// Zero is a draw. Otherwise the sign is the value, and the size is one more than the distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TablebaseValue(pub i8);

impl TablebaseValue {
    /// The side to move has lost already.
    pub const LOST: Self = Self(-1);
    /// The side to move wins with a capture.
    pub const WINS_AT_ONCE: Self = Self(2);

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub const fn sign(self) -> i32 {
        self.0.signum() as i32
    }

    /// The value without its distance.
    pub const fn value(self) -> Value {
        match self.0 {
            ..0 => Value::Loss,
            0 => Value::Draw,
            1.. => Value::Win,
        }
    }

    /// The moves to the next capture or the end, if the game is not drawn.
    pub const fn distance(self) -> u8 {
        self.0.unsigned_abs().saturating_sub(1)
    }

    /// What a step to this position is worth to the side that makes it.
    pub(crate) const fn before_step(self) -> Self {
        Self(self.0.saturating_add(self.0.signum()).saturating_neg())
    }

    /// Greater is better: a quick win, a slow win, a draw, a slow loss, a quick loss.
    pub(crate) const fn preference(self) -> i32 {
        self.sign() * (256 - self.distance() as i32)
    }
}
