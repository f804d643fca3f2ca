use serde::{Deserialize, Serialize};

/// What a sound move does, and no move that is known to fail does too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub kind: Kind,
    /// The number that the kind speaks of, if any. The mover's turns include the move itself.
    pub count: u8,
}

/// What a move can do, the most telling first. "These" are the explanation's points.
///
/// A goats' move is *safe* if it leaves no goat to be jumped. A *hole* is an empty point to which
/// no tiger can step or jump, in any number of moves, while the goats stand as they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    TakesFifthGoat,
    TrapsAll,
    BlocksGoats,
    /// It offers this goat, and the goats trap all tigers within `count` turns.
    SacrificesToTrap,
    /// The goats trap all tigers within `count` turns.
    ForcesTrap,
    /// It takes this goat.
    Captures,
    /// These goats are under threat, and the goats have no safe move.
    DoubleThreat,
    /// It puts this goat under threat, and the goats have no safe move.
    SureThreat,
    /// No goat is under threat, but the goats have no safe move.
    Squeezes,
    /// The tigers capture within `count` turns.
    ForcesCapture,

    /// It blocks the jump on these goats, and is safe.
    BlocksJump,
    /// It takes the goat from this point out of danger, and is safe.
    Escapes,
    /// It offers these goats, and any capture lowers the tigers' value.
    Baits,
    /// These points become holes, in which the goats have a safe move.
    MakesHole,
    /// These tigers could move, and now cannot.
    TrapsTiger,
    /// This tiger can now reach only `count` points, its own included.
    PensTiger,
    /// The goats threatened to trap all tigers within `count` turns, and now cannot.
    StopsTrap,
    /// The tigers threatened to force a capture within `count` turns, by a move to this point, and
    /// now cannot.
    StopsAttack,
    /// The goats had a safe move that made these points holes, and now have none that makes any.
    StopsHole,
    /// These tigers could not move, and now can.
    FreesTiger,
    /// The goats had a safe move that trapped the tiger on this point, and now have none that traps
    /// it.
    SavesTiger,

    OnlyLegalMove,
    OnlySafeMove,
    /// It puts these goats under threat.
    Threatens,
    /// It cuts the goats' safe moves to `count`.
    CutsSafeMoves,
    /// It is a safe step into this hole, and keeps the number of holes.
    SpareMove,
    /// It cuts the tigers' moves to `count`.
    CutsTigerMoves,
    /// One tiger's step could have put these goats under threat, and now none can.
    Covers,
    /// It puts a goat on this corner.
    TakesCorner,
    /// It brings a goat to this point of the edge, and is safe.
    TakesEdge,
    /// It brings a tiger to this point, where eight lines meet.
    TakesCrossing,
    /// A goat put on one of these points would now be jumped.
    GuardsPoint,
    /// It raises the tigers' moves to `count`.
    GainsRoom,

    /// The tigers cannot force a capture within four turns, as they can after `count` other moves.
    LosesNoGoat,
    /// The tigers can force one capture within four turns but not two, as they can after `count`
    /// other moves.
    LosesOneGoat,
    /// The goats cannot force the trap within four turns, as they can after `count` other moves.
    StaysFree,
    OnlyWin,
    OnlyDraw,
    /// It keeps the win, which `count` other moves are proved not to.
    KeepsWin,
    /// It holds the draw, which `count` other moves are proved not to.
    HoldsDraw,
}
