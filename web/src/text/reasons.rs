//! The coach's reasons in words: a phrase for what a move does, in a sentence that says which move
//! that is.

use baghchal::Side;
use baghchal_coach::{Explanation, Frame, Kind, Reason};

use super::table::{Text, number};

/// One sentence on the explained move, which it calls "it".
pub fn reason(explanation: &Explanation) -> Option<String> {
    let Explanation { position, line, points, .. } = explanation;
    let Reason { kind, count, frame } = explanation.reason?;
    let point = points.first().map(ToString::to_string).unwrap_or_default();
    let deed = phrase(kind).with(&[&point, &number(count), &turns(kind, count)]);
    let Frame::Line(index) = frame else {
        return Some(
            if frame == Frame::Played { Text::ReasonPlayed } else { Text::ReasonMissed }
                .with(&[&deed]),
        );
    };
    // The moves with odd indexes are those of the side that is explained.
    let is_sacrifice =
        position.turn() == Side::Goats && index % 2 == 1 && line.first()?.captured().is_some();
    let sentence = match index {
        0 => Text::ReasonAllows,
        _ if is_sacrifice => Text::ReasonGivesGoatFor,
        _ => Text::ReasonLeadsTo,
    };
    Some(sentence.with(&[&deed, line.get(usize::from(index))?]))
}

fn turns(kind: Kind, count: u8) -> String {
    let is_goats = matches!(kind, Kind::SacrificesToTrap | Kind::ForcesTrap | Kind::LeadsToTrap);
    let text = match (is_goats, count) {
        (true, 1) => Text::ReasonGoatMove,
        (true, _) => Text::ReasonGoatMoves,
        (false, 1) => Text::ReasonTigerMove,
        (false, _) => Text::ReasonTigerMoves,
    };
    text.count(count)
}

fn phrase(kind: Kind) -> Text {
    match kind {
        Kind::TakesFifthGoat => Text::ReasonTakesFifthGoat,
        Kind::TrapsAll => Text::ReasonTrapsAll,
        Kind::BlocksGoats => Text::ReasonBlocksGoats,
        Kind::SacrificesToTrap => Text::ReasonSacrificesToTrap,
        Kind::ForcesTrap => Text::ReasonForcesTrap,
        Kind::Captures => Text::ReasonCaptures,
        Kind::DoubleThreat => Text::ReasonDoubleThreat,
        Kind::SureThreat => Text::ReasonSureThreat,
        Kind::Squeezes => Text::ReasonSqueezes,
        Kind::ForcesDoubleThreat => Text::ReasonForcesDoubleThreat,
        Kind::ForcesSqueeze => Text::ReasonForcesSqueeze,
        Kind::ForcesCapture => Text::ReasonForcesCapture,
        Kind::LeadsToSqueeze => Text::ReasonLeadsToSqueeze,
        Kind::LeadsToCapture => Text::ReasonLeadsToCapture,
        Kind::LetsTigerOut => Text::ReasonLetsTigerOut,
        Kind::LosesHole => Text::ReasonLosesHole,
        Kind::BlocksJump => Text::ReasonBlocksJump,
        Kind::Escapes => Text::ReasonEscapes,
        Kind::Baits => Text::ReasonBaits,
        Kind::MakesHole => Text::ReasonMakesHole,
        Kind::TrapsTiger => Text::ReasonTrapsTiger,
        Kind::PensTiger => Text::ReasonPensTiger,
        Kind::StopsTrap => Text::ReasonStopsTrap,
        Kind::StopsAttack => Text::ReasonStopsAttack,
        Kind::StopsHole => Text::ReasonStopsHole,
        Kind::FreesTiger => Text::ReasonFreesTiger,
        Kind::SavesTiger => Text::ReasonSavesTiger,
        Kind::LeadsToTrap => Text::ReasonLeadsToTrap,
        Kind::OnlyLegalMove => Text::ReasonOnlyLegalMove,
        Kind::OnlySafeMove => Text::ReasonOnlySafeMove,
        Kind::GivesUpGoat => Text::ReasonGivesUpGoat,
        Kind::Threatens => Text::ReasonThreatens,
        Kind::OnlyWin => Text::ReasonOnlyWin,
        Kind::OnlyDraw => Text::ReasonOnlyDraw,
        Kind::PreparesAttack => Text::ReasonPreparesAttack,
        Kind::CutsSafeMoves => Text::ReasonCutsSafeMoves,
        Kind::SpareMove => Text::ReasonSpareMove,
        Kind::CutsTigerMoves => Text::ReasonCutsTigerMoves,
        Kind::Covers => Text::ReasonCovers,
        Kind::TakesCorner => Text::ReasonTakesCorner,
        Kind::TakesEdge => Text::ReasonTakesEdge,
        Kind::AvoidsLoss => Text::ReasonAvoidsLoss,
        Kind::LeavesFewReplies => Text::ReasonLeavesFewReplies,
        Kind::SetsSnare => Text::ReasonSetsSnare,
        Kind::GuardsEdge => Text::ReasonGuardsEdge,
        Kind::TakesCrossing => Text::ReasonTakesCrossing,
        Kind::DeniesCrossing => Text::ReasonDeniesCrossing,
        Kind::GuardsPoint => Text::ReasonGuardsPoint,
        Kind::GainsRoom => Text::ReasonGainsRoom,
    }
}
