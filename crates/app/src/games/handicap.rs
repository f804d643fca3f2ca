//! Start positions that favour one side, for players of unequal strength. Each is a draw.

use baghchal::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub favours: Side,
    /// The goats that are on the board already, or that are captured already.
    pub steps: u8,
    fen: &'static str,
}

impl Handicap {
    pub const ALL: [Self; 6] = [
        Self { favours: Side::Goats, steps: 1, fen: "T3T/5/5/5/T1G1T g 19 0" },
        Self { favours: Side::Goats, steps: 2, fen: "T1G1T/5/5/5/T1G1T g 18 0" },
        Self { favours: Side::Goats, steps: 3, fen: "T1G1T/5/G4/5/T1G1T g 17 0" },
        Self { favours: Side::Goats, steps: 4, fen: "T1G1T/5/G3G/5/T1G1T g 16 0" },
        Self { favours: Side::Tigers, steps: 1, fen: "T3T/5/5/5/T3T g 19 1" },
        Self { favours: Side::Tigers, steps: 2, fen: "T3T/5/5/5/T3T g 18 2" },
    ];

    /// The handicap that a game from this position has.
    pub fn of(start: Position) -> Option<Self> {
        Self::ALL.into_iter().find(|handicap| handicap.start() == start)
    }

    pub fn start(self) -> Position {
        self.fen.parse().expect("a handicap's position is valid")
    }
}
