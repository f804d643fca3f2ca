//! What each kind of reason claims, checked against the rules.

use baghchal::{Engine, Move, Outcome, Point, Position, Side, Value};

use super::rules::{
    Minimax, Points, holes, moves_of, open_to_attack, play, prey, range, safe_moves, stuck, turn_of,
};
use super::support::{move_value, value};
use crate::reason::Kind;

/// A reason, and the move that it is about.
pub struct Claim<'a> {
    pub kind: Kind,
    pub count: u8,
    pub points: Points,
    pub before: Position,
    pub played: Move,
    /// The line that is shown after that move. A missed move has none.
    pub line: Option<&'a [Move]>,
}

impl Claim<'_> {
    pub fn is_true(&self, master: &mut Engine) -> bool {
        match self.before.turn() {
            Side::Goats => self.is_true_of_goats(master),
            Side::Tigers => self.is_true_of_tigers(),
        }
        .unwrap_or_else(|| self.is_true_of_either(master))
    }

    fn after(&self) -> Position {
        play(&self.before, self.played)
    }

    /// Whether there are points, and all of them pass.
    fn all(&self, test: impl FnMut(&Point) -> bool) -> bool {
        !self.points.is_empty() && self.points.iter().all(test)
    }

    /// Whether the line takes `count` turns, and passes a test of the position before its last turn
    /// and of its end.
    fn line_ends(&self, test: impl Fn(&Position, Move, &Position) -> bool) -> bool {
        self.line.is_none_or(|line| {
            let reached =
                |length| line[..length].iter().fold(self.after(), |at, &played| play(&at, played));
            line.len() == 2 * usize::from(self.count)
                && test(&reached(line.len() - 2), line[line.len() - 1], &reached(line.len()))
        })
    }

    fn is_true_of_goats(&self, master: &mut Engine) -> Option<bool> {
        let Self { count, before, played, .. } = self;
        let count = *count;
        let after = &self.after();
        let target = played.target();
        let minimax = &mut Minimax::default();
        let is_safe = prey(after).is_empty();
        let ends_trapped =
            || self.line_ends(|_, _, end| end.outcome() == Some(Outcome::TigersTrapped));
        let room = |position, tiger: &Point| range(position, *tiger).len();
        Some(match self.kind {
            Kind::TrapsAll => after.outcome() == Some(Outcome::TigersTrapped),
            Kind::ForcesTrap => minimax.forces(after, Side::Goats, count) && ends_trapped(),
            Kind::SacrificesToTrap => {
                let is_taken =
                    |goat: &Point| self.line.is_none_or(|line| line[0].captured() == Some(*goat));
                self.all(|goat| prey(after).contains(goat) && is_taken(goat))
                    && minimax.forces(after, Side::Goats, count)
                    && ends_trapped()
            }
            Kind::LeadsToTrap => ends_trapped(),
            Kind::LetsTigerOut => self.all(|tiger| {
                let was_penned =
                    room(before, tiger) <= 5 && room(after, tiger) > room(before, tiger);
                was_penned || stuck(before).contains(tiger) && !stuck(after).contains(tiger)
            }),
            Kind::LosesHole => {
                self.all(|hole| holes(before).contains(hole) && !holes(after).contains(hole))
                    && holes(after).len() < holes(before).len()
            }
            Kind::BlocksJump => {
                let jumps = moves_of(Side::Tigers, before);
                let lands_here = |goat: &Point| {
                    jumps
                        .iter()
                        .any(|jump| jump.captured() == Some(*goat) && jump.target() == target)
                };
                is_safe && self.all(lands_here)
            }
            Kind::Escapes => {
                is_safe
                    && self
                        .all(|goat| prey(before).contains(goat) && played.origin() == Some(*goat))
            }
            Kind::Baits => {
                let best = value(master, after);
                let mut captures =
                    after.moves().into_iter().filter(|jump| jump.captured().is_some());
                self.all(|goat| prey(after).contains(goat))
                    && captures.all(|jump| move_value(master, after, jump) < best)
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
            Kind::GivesUpGoat => {
                self.all(|goat| prey(after).contains(goat))
                    && minimax.forces(before, Side::Tigers, count)
            }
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
            Kind::DeniesCrossing => {
                let was_open =
                    moves_of(Side::Tigers, before).iter().any(|step| step.target() == target);
                is_safe
                    && was_open
                    && self.all(|&point| point == target && point.neighbours().len() == 8)
            }
            Kind::AvoidsLoss => {
                let mut loses =
                    |other: &Move| minimax.forces(&play(before, *other), Side::Tigers, 3);
                !loses(played)
                    && before.moves().iter().filter(|other| loses(other)).count()
                        == usize::from(count)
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
        let mut wins_goat = || minimax.forces(after, Side::Tigers, count);
        let ends_in_capture = |how: fn(&Position) -> bool| {
            self.line_ends(|last, jump, _| jump.captured().is_some() && how(last))
        };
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
                count == 1 && wins_goat() && self.points == prey(after) && self.points.len() > 1
            }
            Kind::SureThreat => {
                count == 1 && wins_goat() && self.all(|goat| prey(after).contains(goat))
            }
            Kind::Squeezes => count == 1 && wins_goat() && is_squeezed(after),
            Kind::ForcesDoubleThreat => wins_goat() && ends_in_capture(|last| prey(last).len() > 1),
            Kind::ForcesSqueeze => wins_goat() && ends_in_capture(is_squeezed),
            Kind::ForcesCapture => wins_goat() && ends_in_capture(|_| true),
            Kind::LeadsToSqueeze => ends_in_capture(is_squeezed),
            Kind::LeadsToCapture => ends_in_capture(|_| true),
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
            Kind::Threatens => {
                self.all(|goat| prey(after).contains(goat) && !prey(before).contains(goat))
            }
            Kind::PreparesAttack => self.threatens_by_move(after),
            Kind::CutsSafeMoves => {
                safe_moves(after).len() == usize::from(count)
                    && safe_moves(before).len() > usize::from(count)
            }
            Kind::SetsSnare => self.all(|&point| {
                prey(&placing(after, point)).is_empty()
                    && minimax.forces(&placing(after, point), Side::Tigers, count)
                    && !minimax.forces(&placing(before, point), Side::Tigers, count)
            }),
            Kind::GuardsEdge | Kind::GuardsPoint => self.all(|&point| {
                is_on_edge(point) == (self.kind == Kind::GuardsEdge)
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
    fn is_true_of_either(&self, master: &mut Engine) -> bool {
        let mut with_value = |position: &Position, least| -> Vec<_> {
            position
                .moves()
                .into_iter()
                .filter(|&other| move_value(master, position, other) >= least)
                .collect()
        };
        match self.kind {
            Kind::OnlyLegalMove => *self.before.moves() == [self.played],
            Kind::OnlyWin => with_value(&self.before, Value::Win) == [self.played],
            Kind::OnlyDraw => {
                with_value(&self.before, Value::Draw) == [self.played]
                    && with_value(&self.before, Value::Win).is_empty()
            }
            Kind::LeavesFewReplies => {
                with_value(&self.after(), Value::Draw).len() == usize::from(self.count)
                    && with_value(&self.after(), Value::Win).is_empty()
            }
            _ => false,
        }
    }

    /// Whether the tigers, given the turn, could force a capture by a move to the point.
    fn threatens_by_move(&self, position: &Position) -> bool {
        let position = &turn_of(Side::Tigers, position);
        let wins_goat = |step: Move| {
            Minimax::default().forces(&play(position, step), Side::Tigers, self.count - 1)
        };
        self.all(|&point| {
            position.moves().into_iter().any(|step| step.target() == point && wins_goat(step))
        })
    }
}

fn is_on_edge(point: Point) -> bool {
    point.to_string().contains(['a', 'e', '1', '5'])
}
