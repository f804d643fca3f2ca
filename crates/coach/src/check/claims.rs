//! What each kind of reason claims, checked against the rules.

use baghchal::{Move, Outcome, Point, Position, Side, Value};

use super::rules::{
    Minimax, Points, holes, moves_of, open_to_attack, play, prey, range, safe_moves, stuck, turn_of,
};
use crate::explanation::Explanation;
use crate::reason::{Kind, Reason};

/// The exact value for the side to move.
type Values<'a> = &'a mut dyn FnMut(&Position) -> Value;

/// Whether the reason for a sound move is true of `played`: that move, or another in its place.
pub fn is_true_of(explanation: &Explanation, played: Move, value: Values) -> bool {
    let Some(Reason { kind, count }) = explanation.reason else { return false };
    let claim = Claim {
        kind,
        count,
        points: explanation.points.iter().copied().collect(),
        before: explanation.position,
        played,
        line: (played == explanation.played).then_some(&explanation.line),
    };
    let by_rules = match claim.before.turn() {
        Side::Goats => claim.is_true_of_goats(),
        Side::Tigers => claim.is_true_of_tigers(),
    };
    by_rules.unwrap_or_else(|| claim.is_true_by_values(value))
}

/// A reason, and the move that it is about.
struct Claim<'a> {
    kind: Kind,
    count: u8,
    points: Points,
    before: Position,
    played: Move,
    /// The line that is shown after that move. Another move in its place has none.
    line: Option<&'a [Move]>,
}

impl Claim<'_> {
    fn after(&self) -> Position {
        play(&self.before, self.played)
    }

    /// Whether there are points, and all of them pass.
    fn all(&self, test: impl FnMut(&Point) -> bool) -> bool {
        !self.points.is_empty() && self.points.iter().all(test)
    }

    /// Whether the line takes the rest of `count` turns, and its end passes a test.
    fn line_ends(&self, test: impl Fn(&Position) -> bool) -> bool {
        self.line.is_none_or(|line| {
            let end = line.iter().fold(self.after(), |at, &played| play(&at, played));
            line.len() + 2 == 2 * usize::from(self.count) && test(&end)
        })
    }

    /// Whether the move passes a test that just `count` moves fail.
    fn stands_out(&self, mut passes: impl FnMut(&Position) -> bool) -> bool {
        let all = self.before.moves();
        passes(&self.after())
            && all.iter().filter(|&&other| !passes(&play(&self.before, other))).count()
                == usize::from(self.count)
    }

    fn is_true_of_goats(&self) -> Option<bool> {
        let Self { count, before, played, .. } = self;
        let count = *count;
        let after = &self.after();
        let target = played.target();
        let minimax = &mut Minimax::default();
        let is_safe = prey(after).is_empty();
        let ends_trapped = || self.line_ends(|end| end.outcome() == Some(Outcome::TigersTrapped));
        let room = |position, tiger: &Point| range(position, *tiger).len();
        Some(match self.kind {
            Kind::TrapsAll => after.outcome() == Some(Outcome::TigersTrapped),
            Kind::ForcesTrap => minimax.forces(after, Side::Goats, count - 1) && ends_trapped(),
            Kind::SacrificesToTrap => {
                let is_taken =
                    |goat: &Point| self.line.is_none_or(|line| line[0].captured() == Some(*goat));
                self.all(|goat| prey(after).contains(goat) && is_taken(goat))
                    && minimax.forces(after, Side::Goats, count - 1)
                    && ends_trapped()
            }
            Kind::BlocksJump => {
                let jumps = moves_of(Side::Tigers, before);
                let lands_here = |goat: &Point| {
                    jumps
                        .iter()
                        .any(|jump| jump.captured() == Some(*goat) && jump.target() == target)
                };
                is_safe && self.all(|goat| lands_here(goat) && after.goats().contains(*goat))
            }
            Kind::Escapes => {
                is_safe
                    && self
                        .all(|goat| prey(before).contains(goat) && played.origin() == Some(*goat))
            }
            Kind::MakesHole => {
                self.all(|hole| holes(after).contains(hole) && !holes(before).contains(hole))
                    && safe_moves(after)
                        .iter()
                        .any(|(spare, _)| self.points.contains(&spare.target()))
            }
            Kind::TrapsTiger => {
                self.all(|tiger| stuck(after).contains(tiger) && !stuck(before).contains(tiger))
            }
            Kind::PensTiger => {
                let is_penned = |tiger: &Point| {
                    room(after, tiger) == usize::from(count)
                        && room(before, tiger) > usize::from(count)
                };
                count > 1 && self.all(|tiger| after.tigers().contains(*tiger) && is_penned(tiger))
            }
            Kind::StopsAttack => {
                self.threatens_by_move(before) && !minimax.forces(after, Side::Tigers, count)
            }
            Kind::OnlySafeMove => safe_moves(before) == [(*played, *after)],
            Kind::SpareMove => {
                is_safe
                    && self.all(|hole| *hole == target && holes(before).contains(hole))
                    && !holes(after).is_empty()
            }
            Kind::CutsTigerMoves => {
                after.moves().len() == usize::from(count)
                    && moves_of(Side::Tigers, before).len() > usize::from(count)
            }
            Kind::Covers => self.all(|goat| {
                let is_covered =
                    after.goats().contains(*goat) && !open_to_attack(after).contains(goat);
                is_safe && is_covered && open_to_attack(before).contains(goat)
            }),
            Kind::TakesCorner => ["a1", "a5", "e1", "e5"].contains(&target.to_string().as_str()),
            Kind::TakesEdge => {
                is_safe && is_on_edge(target) && !played.origin().is_some_and(is_on_edge)
            }
            Kind::LosesNoGoat => self.stands_out(|next| !minimax.forces(next, Side::Tigers, 4)),
            Kind::LosesOneGoat => {
                let total = before.goats_captured() + 2;
                minimax.forces(after, Side::Tigers, 4)
                    && self.stands_out(|next| !minimax.captures(next, total, 4))
            }
            _ => return None,
        })
    }

    fn is_true_of_tigers(&self) -> Option<bool> {
        let Self { count, before, played, .. } = self;
        let count = *count;
        let after = &self.after();
        let target = played.target();
        let minimax = &mut Minimax::default();
        let takes =
            || self.all(|goat| before.goats().contains(*goat) && !after.goats().contains(*goat));
        let total = before.goats_captured() + 1;
        let mut wins_goat = || {
            minimax.captures(after, total, count - 1)
                && self.line_ends(|end| end.goats_captured() == total)
        };
        let is_new_threat =
            || self.all(|goat| prey(after).contains(goat) && !prey(before).contains(goat));
        let is_squeezed = |last: &Position| prey(last).is_empty() && safe_moves(last).is_empty();
        let makes_hole =
            |position: &Position, next: &Position| holes(next).len() > holes(position).len();
        let traps = |position, tiger| {
            safe_moves(position).iter().any(|(_, next)| stuck(next).contains(&tiger))
        };
        let placing = |position, point| play(&turn_of(Side::Goats, position), Move::Place(point));
        Some(match self.kind {
            Kind::TakesFifthGoat => takes() && after.outcome() == Some(Outcome::FiveCaptured),
            Kind::BlocksGoats => after.outcome() == Some(Outcome::GoatsBlocked),
            Kind::Captures => takes(),
            Kind::DoubleThreat => {
                count == 2 && wins_goat() && is_new_threat() && self.points.len() > 1
            }
            Kind::SureThreat => count == 2 && wins_goat() && is_new_threat(),
            Kind::Squeezes => count == 2 && wins_goat() && is_squeezed(after),
            Kind::ForcesCapture => wins_goat(),
            Kind::StaysFree => self.stands_out(|next| !minimax.forces(next, Side::Goats, 4)),
            Kind::StopsTrap => {
                minimax.forces(&turn_of(Side::Goats, before), Side::Goats, count)
                    && !minimax.forces(after, Side::Goats, count)
            }
            Kind::StopsHole => {
                safe_moves(before)
                    .iter()
                    .any(|(_, next)| self.all(|hole| holes(next).contains(hole)))
                    && !safe_moves(after).iter().any(|(_, next)| makes_hole(after, next))
            }
            Kind::FreesTiger => {
                self.all(|tiger| stuck(before).contains(tiger) && !stuck(after).contains(tiger))
            }
            Kind::SavesTiger => {
                self.all(|&tiger| played.origin() == Some(tiger) && traps(before, tiger))
                    && !traps(after, target)
            }
            Kind::Threatens => is_new_threat(),
            Kind::CutsSafeMoves => {
                safe_moves(after).len() == usize::from(count)
                    && safe_moves(before).len() > usize::from(count)
            }
            Kind::GuardsPoint => self.all(|&point| {
                after.at(point).is_none()
                    && prey(after).is_empty()
                    && prey(&placing(after, point)).contains(&point)
                    && prey(&placing(before, point)).is_empty()
            }),
            Kind::TakesCrossing => target.neighbours().len() == 8,
            Kind::GainsRoom => {
                moves_of(Side::Tigers, after).len() == usize::from(count)
                    && before.moves().len() < usize::from(count)
            }
            _ => return None,
        })
    }

    /// False for a kind that belongs to the other side.
    fn is_true_by_values(&self, value: Values) -> bool {
        let before = &self.before;
        let after = &self.after();
        let all = before.moves();
        let kept = match self.kind {
            Kind::OnlyLegalMove => return *all == [self.played],
            Kind::Baits => {
                let best = value(after);
                let mut jumps = after.moves().into_iter().filter(|jump| jump.captured().is_some());
                return self.all(|goat| prey(after).contains(goat))
                    && -best == value(before)
                    && jumps.all(|jump| -value(&play(after, jump)) < best);
            }
            Kind::OnlyWin | Kind::KeepsWin => Value::Win,
            Kind::OnlyDraw | Kind::HoldsDraw => Value::Draw,
            _ => return false,
        };
        if value(before) != kept || -value(after) != kept {
            return false;
        }
        let mistakes = all.iter().filter(|&&other| -value(&play(before, other)) < kept).count();
        let is_only = matches!(self.kind, Kind::OnlyWin | Kind::OnlyDraw);
        mistakes >= if is_only { all.len() - 1 } else { usize::from(self.count) }
    }

    /// Whether the tigers, given the turn, could force a capture by a move to the point.
    fn threatens_by_move(&self, position: &Position) -> bool {
        let position = &turn_of(Side::Tigers, position);
        let wins_goat = |step: Move| {
            let total = position.goats_captured() + 1;
            Minimax::default().captures(&play(position, step), total, self.count - 1)
        };
        self.all(|&point| {
            position.moves().into_iter().any(|step| step.target() == point && wins_goat(step))
        })
    }
}

fn is_on_edge(point: Point) -> bool {
    point.to_string().contains(['a', 'e', '1', '5'])
}
