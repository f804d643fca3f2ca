/// A position's proof and disproof numbers, for the side to move. Each is zero, or else at least
/// one.
#[derive(Clone, Copy)]
pub struct Numbers {
    /// The likely cost of proving that it gets its way. Zero once that is proved.
    pub success: f32,
    /// The likely cost of proving that it does not.
    pub failure: f32,
}

impl Numbers {
    /// As limits, these let a search run until it has a proof.
    pub const UNLIMITED: Self = Self { success: f32::INFINITY, failure: f32::INFINITY };

    /// The numbers of a proved answer.
    pub const fn proved(succeeds: bool) -> Self {
        if succeeds {
            Self { success: 0.0, ..Self::UNLIMITED }
        } else {
            Self { failure: 0.0, ..Self::UNLIMITED }
        }
    }

    /// Whether the side to move gets its way, if that is proved.
    #[inline]
    pub fn answer(self) -> Option<bool> {
        (self.success == 0.0 || self.failure == 0.0).then_some(self.success == 0.0)
    }
}
