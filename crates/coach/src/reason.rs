use serde::{Deserialize, Serialize};

/// What one move does. That move need not be the one that is explained: [`Frame`] says which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub kind: Kind,
    /// The number that the kind speaks of, if any. A number of turns leaves the move itself out.
    pub count: u8,
    pub frame: Frame,
}

/// The move that a reason is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Frame {
    Played,
    /// A better move. It goes unnamed, so that a puzzle is not given away.
    Missed,
    /// The move with this index in the explanation's line. So 0 is the reply that the played move
    /// allows.
    Line(u8),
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
    /// This goat is under threat, and the goats have no safe move.
    SureThreat,
    /// No goat is under threat, but the goats have no safe move.
    Squeezes,
    /// The tigers capture within `count` turns. In the line, they do so by a double threat on these
    /// goats.
    ForcesDoubleThreat,
    /// The same, where in the line the goats run out of safe moves and lose this goat.
    ForcesSqueeze,
    /// The same, where in the line they lose this goat in any other way.
    ForcesCapture,
    /// In the line the goats run out of safe moves, and lose this goat after `count` turns. It may
    /// not be forced.
    LeadsToSqueeze,
    /// The same, where they lose it in any other way.
    LeadsToCapture,

    /// This tiger was trapped or in a pen, and now has more room.
    LetsTigerOut,
    /// These points were holes, and the goats now have fewer.
    LosesHole,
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
    /// In the line the goats trap all tigers after `count` turns. They may need more against
    /// another defence.
    LeadsToTrap,

    OnlyLegalMove,
    OnlySafeMove,
    /// It leaves these goats to be taken, but after any move the tigers capture within `count`
    /// turns.
    GivesUpGoat,
    /// It puts these goats under threat.
    Threatens,
    OnlyWin,
    OnlyDraw,
    /// If the tigers could move again, a move to this point would force a capture.
    PreparesAttack,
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
    /// The tigers cannot force a capture within three turns, as they can after `count` other moves:
    /// half or more.
    AvoidsLoss,
    /// The other side holds the draw with only `count` replies, half of them or fewer, though no
    /// goat is under threat.
    LeavesFewReplies,
    /// A goat put on this point was safe, and still seems so, but now the tigers would capture
    /// within `count` turns.
    SetsSnare,
    /// A goat put on one of these points of the edge would now be jumped.
    GuardsEdge,
    /// It brings a tiger to this point, where eight lines meet.
    TakesCrossing,
    /// It is safe, and takes this point, where eight lines meet, from a tiger next to it.
    DeniesCrossing,
    /// A goat put on one of these points would now be jumped.
    GuardsPoint,
    /// It raises the tigers' moves to `count`.
    GainsRoom,
}

impl Kind {
    /// The kinds down to this one are *weighty*: they matter enough to explain a mistake.
    pub(crate) const LEAST_WEIGHTY: Self = Self::LeadsToTrap;
    pub(crate) const LEAST: Self = Self::GainsRoom;

    /// Whether it wins the game, at once or by force.
    pub(crate) fn wins_game(self) -> bool {
        self <= Self::ForcesTrap
    }

    /// Whether it wins a goat or the game, at once or by force.
    pub(crate) fn is_decisive(self) -> bool {
        self <= Self::ForcesCapture
    }

    /// Whether it gains something that lasts, so that an earlier move can be said to aim at it.
    pub(crate) fn is_aim(self) -> bool {
        matches!(self, Self::MakesHole | Self::TrapsTiger | Self::PensTiger | Self::FreesTiger)
    }
}
