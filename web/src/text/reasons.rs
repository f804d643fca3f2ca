//! The coach's reasons in words: what a sound move does, and how a mistake differs from a better
//! move.

use baghchal::{Point, Side, Value};
use baghchal_coach::board::sacrifice;
use baghchal_coach::{Asset, Contrast, Difference, Explanation, Kind, Reason, Tactic};

use super::table::{Text, number};

/// What is said of the explained move, which it calls "it". It names no better move, so that it
/// gives no puzzle away.
pub fn reason(explanation: &Explanation) -> Option<String> {
    let Some(Difference { contrast, .. }) = explanation.difference else {
        return praise(explanation);
    };
    let mut sentences = Vec::new();
    if contrast.is_deep() {
        sentences.push(Text::DifferenceDeep.to_string());
    }
    sentences.extend(blame(explanation, contrast));
    Some(sentences.join(" "))
}

/// The reason and, for a mistake, what the better move does instead.
pub fn comparison(explanation: &Explanation) -> Option<String> {
    let reason = reason(explanation)?;
    Some(match &explanation.difference {
        Some(difference) => format!("{reason} {}", better(explanation, difference)),
        None => reason,
    })
}

fn praise(explanation: &Explanation) -> Option<String> {
    let Explanation { position, played, line, points, .. } = explanation;
    let offered = sacrifice(position, *played, line.first().copied());
    let Some(Reason { kind, count }) = explanation.reason else {
        return offered.map(|goat| Text::ReasonLeavesGoat.with(&[&goat]));
    };
    let deed = deed(kind, count, points);
    let is_said = matches!(kind, Kind::SacrificesToTrap | Kind::Baits | Kind::OnlyLegalMove);
    Some(match offered {
        Some(goat) if !is_said => Text::ReasonSacrifices.with(&[&deed, &goat]),
        _ => Text::ReasonPlayed.with(&[&deed]),
    })
}

/// Whose gain a contrast is.
fn gainer(contrast: Contrast) -> Side {
    match contrast {
        Contrast::Captures { .. } | Contrast::SafeMoves { .. } => Side::Tigers,
        _ => Side::Goats,
    }
}

fn blame(explanation: &Explanation, contrast: Contrast) -> Option<String> {
    let Explanation { position, line, points, .. } = explanation;
    let mover = position.turn();
    let gain = match contrast {
        Contrast::Deep => return None,
        Contrast::Captures { goats, turns, tactic } if mover == Side::Goats => {
            return loss(explanation, goats, turns, tactic);
        }
        Contrast::Asset { asset, is_new: false } => {
            return Some(kept_or_lost(asset, mover).with(&[points.first()?]));
        }
        Contrast::Trap { turns: 1 } => deed(Kind::TrapsAll, 0, points),
        Contrast::Trap { turns } => deed(Kind::ForcesTrap, turns, points),
        Contrast::Captures { goats, turns, tactic } => match (goats, turns, tactic) {
            (1, 1, _) => deed(Kind::Captures, 0, points),
            (1, 2, Tactic::DoubleThreat) => deed(Kind::DoubleThreat, 0, points),
            (1, 2, Tactic::Squeeze) => deed(Kind::Squeezes, 0, points),
            _ => Text::DifferenceWinsGoats.with(&[&some_goats(goats), &tiger_turns(turns)]),
        },
        Contrast::Asset { asset, .. } => match asset {
            Asset::PennedTiger => deed(Kind::PensTiger, 0, points),
            Asset::Hole => deed(Kind::MakesHole, 0, points),
            Asset::TrappedTiger => deed(Kind::TrapsTiger, 0, points),
        },
        Contrast::Grip { asset, count, turns } => {
            Text::DifferenceGrip.with(&[&some_assets(asset, count), &goat_turns(turns)])
        }
        Contrast::SafeMoves { few } => deed(Kind::CutsSafeMoves, few, points),
        Contrast::Room { few } => deed(Kind::CutsTigerMoves, few, points),
    };
    if gainer(contrast) == mover {
        return Some(Text::DifferenceMissed.with(&[&gain]));
    }
    Some(Text::DifferenceAllows.with(&[&gain, line.first()?]))
}

/// A mistake that loses goats.
fn loss(explanation: &Explanation, goats: u8, turns: u8, tactic: Tactic) -> Option<String> {
    let reply = explanation.line.first()?;
    let points = listed(&explanation.points);
    let lost = some_goats(goats);
    let within = tiger_turns(turns);
    Some(match (goats, turns, tactic) {
        (1, 1, _) => Text::ReasonLeavesGoat.with(&[&points]),
        (1, 2, Tactic::DoubleThreat) => Text::DifferenceDoubleThreat.with(&[reply, &points]),
        (1, 2, Tactic::Squeeze) => Text::DifferenceSqueeze.with(&[reply]),
        _ if points.is_empty() => Text::DifferenceLosesLater.with(&[&lost, &within]),
        _ => Text::DifferenceLoses.with(&[&lost, &within, reply, &points]),
    })
}

/// A mistake by which the goats lose what they had, or the tigers let them keep it.
fn kept_or_lost(asset: Asset, mover: Side) -> Text {
    match (mover, asset) {
        (Side::Goats, Asset::PennedTiger) => Text::DifferenceOpensPen,
        (Side::Goats, Asset::Hole) => Text::DifferenceLosesHole,
        (Side::Goats, Asset::TrappedTiger) => Text::DifferenceFreesTiger,
        (Side::Tigers, Asset::PennedTiger) => Text::DifferenceLeavesPenned,
        (Side::Tigers, Asset::Hole) => Text::DifferenceLeavesHole,
        (Side::Tigers, Asset::TrappedTiger) => Text::DifferenceLeavesTrapped,
    }
}

fn better(explanation: &Explanation, difference: &Difference) -> String {
    let Difference { better, contrast, line } = difference;
    let mover = explanation.position.turn();
    let is_value_lost = explanation.after < explanation.before;
    let (plain, by_sacrifice) = match *contrast {
        Contrast::Deep if is_value_lost && explanation.before == Some(Value::Win) => {
            (Text::BetterWins, Text::BetterWinsBySacrifice)
        }
        Contrast::Deep if is_value_lost => (Text::BetterDraws, Text::BetterDrawsBySacrifice),
        Contrast::Deep => (Text::BetterSeems, Text::BetterSeemsBySacrifice),
        Contrast::Captures { goats, .. } if mover == Side::Goats => match goats {
            1 => (Text::BetterLosesNone, Text::BetterLosesNone),
            2 => (Text::BetterLosesOne, Text::BetterLosesOneBySacrifice),
            _ => (Text::BetterLosesTwo, Text::BetterLosesTwoBySacrifice),
        },
        Contrast::Asset { is_new: false, .. } => {
            (Text::BetterAvoids, Text::BetterAvoidsBySacrifice)
        }
        _ if gainer(*contrast) == mover => (Text::BetterDoes, Text::BetterDoesBySacrifice),
        _ => (Text::BetterAvoids, Text::BetterAvoidsBySacrifice),
    };
    let Explanation { position, played, .. } = explanation;
    // Giving up the goat that the mistake gives up too is not what makes a move better.
    let is_shared =
        |goat| position.play(*played).is_ok_and(|next| next.threatened_goats().contains(goat));
    match sacrifice(position, *better, line.first().copied()) {
        Some(goat) if !is_shared(goat) => by_sacrifice.with(&[better, &goat]),
        _ => plain.with(&[better]),
    }
}

/// What a move does, as the end of a sentence.
fn deed(kind: Kind, count: u8, points: &[Point]) -> String {
    let point = points.first().map(ToString::to_string).unwrap_or_default();
    let amount = match kind {
        Kind::SacrificesToTrap | Kind::ForcesTrap => goat_turns(count),
        Kind::ForcesCapture => tiger_turns(count),
        Kind::CutsSafeMoves => counted(count, Text::ReasonSafeMove, Text::ReasonSafeMoves),
        Kind::CutsTigerMoves => counted(count, Text::ReasonMove, Text::ReasonMoves),
        _ => number(count),
    };
    phrase(kind).with(&[&point, &amount])
}

fn counted(count: u8, one: Text, more: Text) -> String {
    if count == 1 { one } else { more }.count(count)
}

fn goat_turns(count: u8) -> String {
    Text::ReasonGoatMoves.count(count)
}

fn tiger_turns(count: u8) -> String {
    Text::ReasonTigerMoves.count(count)
}

fn some_goats(count: u8) -> String {
    counted(count, Text::ReasonGoat, Text::ReasonGoats)
}

fn some_assets(asset: Asset, count: u8) -> String {
    match asset {
        Asset::PennedTiger => counted(count, Text::ReasonPenned, Text::ReasonPennedMany),
        Asset::Hole => counted(count, Text::ReasonHole, Text::ReasonHoles),
        Asset::TrappedTiger => counted(count, Text::ReasonTrapped, Text::ReasonTrappedMany),
    }
}

/// "b3, c3 and d3"
fn listed(points: &[Point]) -> String {
    let mut names: Vec<_> = points.iter().map(ToString::to_string).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { Text::ReasonAnd.with(&[&names.join(", "), &last]) }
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
        Kind::ForcesCapture => Text::ReasonForcesCapture,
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
        Kind::OnlyLegalMove => Text::ReasonOnlyLegalMove,
        Kind::OnlySafeMove => Text::ReasonOnlySafeMove,
        Kind::Threatens => Text::ReasonThreatens,
        Kind::OnlyWin => Text::ReasonOnlyWin,
        Kind::OnlyDraw => Text::ReasonOnlyDraw,
        Kind::CutsSafeMoves => Text::ReasonCutsSafeMoves,
        Kind::SpareMove => Text::ReasonSpareMove,
        Kind::CutsTigerMoves => Text::ReasonCutsTigerMoves,
        Kind::Covers => Text::ReasonCovers,
        Kind::TakesCorner => Text::ReasonTakesCorner,
        Kind::TakesEdge => Text::ReasonTakesEdge,
        Kind::TakesCrossing => Text::ReasonTakesCrossing,
        Kind::GuardsPoint => Text::ReasonGuardsPoint,
        Kind::GainsRoom => Text::ReasonGainsRoom,
        Kind::LosesNoGoat => Text::ReasonLosesNoGoat,
        Kind::LosesOneGoat => Text::ReasonLosesOneGoat,
        Kind::StaysFree => Text::ReasonStaysFree,
        Kind::KeepsWin => Text::ReasonKeepsWin,
        Kind::HoldsDraw => Text::ReasonHoldsDraw,
    }
}

#[cfg(test)]
mod tests {
    use baghchal::{Engine, Host};
    use baghchal_coach::{Question, explain_by_search};

    use super::*;

    struct Timeless;

    impl Host for Timeless {
        fn elapsed_ms(&mut self) -> u64 {
            0
        }
    }

    fn explained(fen: &str, played: &str, better: Option<&str>) -> Explanation {
        let question = Question {
            position: fen.parse().unwrap(),
            played: played.parse().unwrap(),
            mistake: better.map(|_| Vec::new()),
            better: better.map(|better| better.parse().unwrap()),
        };
        explain_by_search(&mut Engine::new(), &question, &mut Timeless).unwrap()
    }

    #[test]
    fn a_mistake_is_told_beside_the_better_move_which_a_puzzle_leaves_out() {
        let cases = [
            (
                "T2T1/5/1GG2/3T1/T4 g 18 0",
                "b4",
                "a3",
                "The reason lies deep, many moves ahead. It loses 3 goats within 5 tiger moves, \
                 whatever the goats do.",
                "a3 sacrifices the goat on c3, and loses only one more for now.",
            ),
            (
                "T1GG1/1T3/GG3/G1T1G/T2G1 g 11 2",
                "e4",
                "c1",
                "The reason lies deep, many moves ahead.",
                "c1 looks better in the long run.",
            ),
            (
                "GGGGG/GTGGG/G1GGG/T1T1T/GGGG1 g 3 0",
                "d2",
                "e1",
                "The reason lies deep, many moves ahead.",
                "e1 sacrifices the goat on c3, and looks better in the long run.",
            ),
            (
                "1TGGG/2G2/GG2G/G1TTG/1GGT1 t 8 1",
                "b5-a5",
                "c2-b2",
                "It allows d4, which walls off e4, a hole that no tiger can reach, for spare goat \
                 moves.",
                "c2-b2 avoids that.",
            ),
            (
                "4T/1G3/4G/1T1T1/T4 g 16 2",
                "c4",
                "a3",
                "It loses a goat to a double threat: after b2-c3, the goats on b4 and c4 are in \
                 danger at once.",
                "After a3, every goat is safe for now.",
            ),
            (
                "G1GG1/GGTTG/GGTGG/GTGGG/GGGGG g 0 1",
                "c5-b5",
                "e4-e5",
                "It misses a move that traps all four tigers within 2 goat moves, whatever they do.",
                "That move is e4-e5.",
            ),
            (
                "GGGTG/GGGG1/G1TTG/GTGGG/GGGGG g 0 1",
                "d4-e4",
                "b4-b3",
                "It misses a move that traps all four tigers within 3 goat moves, whatever they do.",
                "That move is b4-b3, which pays for it by sacrificing the goat on b3.",
            ),
        ];
        for (fen, played, better, blame, instead) in cases {
            let found = explained(fen, played, Some(better));
            assert_eq!(reason(&found).unwrap(), blame);
            assert_eq!(comparison(&found).unwrap(), format!("{blame} {instead}"));
        }
    }

    #[test]
    fn a_sound_move_says_what_it_gives_up() {
        let found = explained("GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0", "b2-c2", None);
        let said = "It sacrifices the goat on c2 to trap all four tigers within 3 goat moves.";
        assert_eq!(comparison(&found).unwrap(), said);
        let gift = explained("T3T/5/5/5/T3T g 20 0", "b1", None);
        assert_eq!(reason(&gift).unwrap(), "It leaves the goat on b1 to be jumped.");
    }
}
