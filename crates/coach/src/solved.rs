//! The guide with Master's data.

use baghchal::internals::after;
use baghchal::{Move, Outcome, Position, Side, Value};

use crate::board::{is_safe, threatened};
use crate::finding::Finding;
use crate::guide::{Guide, Searched};
use crate::ideas::slow_win;
use crate::proofs::Proofs;
use crate::reason::Kind;

/// A win that takes more moves than this is too far off to explain anything.
const LONGEST_LINE: usize = 40;

pub struct Solved<'a>(pub Proofs<'a>);

impl Solved<'_> {
    /// The quickest win or the slowest loss, where the tablebase has the distances.
    fn by_distance(&mut self, position: &Position) -> Option<Move> {
        let value = self.0.value(position).ok().filter(|&value| value != Value::Draw)?;
        let mut best = None;
        for played in position.moves() {
            if self.0.keeps(position, value, played).ok()? {
                let distance = i32::from(self.0.distance(position, played)?);
                // Between equals, an end comes before a capture, and goats keep out of danger.
                let next = after(position, played);
                let is_careless = position.turn() == Side::Goats && !is_safe(&next);
                let cost = (
                    if value == Value::Win { distance } else { -distance },
                    next.outcome().is_none(),
                    is_careless,
                );
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, played));
                }
            }
        }
        best.map(|(_, played)| played)
    }

    /// Follows the tablebase from a lost position, to the tigers' next capture or to their trap.
    fn tablebase_win(&mut self, start: Position) -> Option<Finding> {
        (start.goats_in_hand() == 0 && self.0.value(&start) == Ok(Value::Loss)).then_some(())?;
        let mut position = start;
        let mut line = Vec::new();
        while position.outcome() != Some(Outcome::TigersTrapped) {
            if line.len() >= LONGEST_LINE {
                return None;
            }
            let played = self.by_distance(&position)?;
            line.push(played);
            position = after(&position, played);
            if start.turn() == Side::Goats && played.captured().is_some() {
                break;
            }
        }
        if line.is_empty() {
            return None;
        }
        Some(slow_win(start, line))
    }

    fn bait(&mut self, next: &Position) -> Option<Finding> {
        if next.turn() != Side::Tigers {
            return None;
        }
        let finding = Finding::about(Kind::Baits, threatened(next))?;
        let value = self.0.value(next).ok()?;
        let mut captures = next.moves().into_iter().filter(|played| played.captured().is_some());
        captures.all(|capture| self.0.keeps(next, value, capture) == Ok(false)).then_some(finding)
    }

    fn only_move(&mut self, position: &Position, played: Move) -> Option<Finding> {
        let value = self.0.value(position).ok().filter(|&value| value != Value::Loss)?;
        let is_only = position
            .moves()
            .iter()
            .all(|&other| self.0.keeps(position, value, other) == Ok(other == played));
        if !is_only {
            return None;
        }
        Some(Finding::new(if value == Value::Win { Kind::OnlyWin } else { Kind::OnlyDraw }, 0))
    }

    fn few_replies(&mut self, next: &Position) -> Option<Finding> {
        (self.0.value(next) == Ok(Value::Draw)).then_some(())?;
        let replies = next.moves();
        let mut holding = 0;
        for &reply in replies.iter() {
            holding += usize::from(self.0.keeps(next, Value::Draw, reply).ok()?);
            (2 * holding <= replies.len()).then_some(())?;
        }
        Some(Finding::counting(Kind::LeavesFewReplies, 0, holding as u8))
    }
}

impl Guide for Solved<'_> {
    fn is_sound(&mut self, position: &Position, played: Move) -> bool {
        self.0.value(position).and_then(|value| self.0.keeps(position, value, played)) == Ok(true)
    }

    fn best_move(&mut self, position: &Position) -> Option<Move> {
        if position.goats_in_hand() == 0
            && let Some(played) = self.by_distance(position)
        {
            return Some(played);
        }
        let suggested =
            Searched { engine: self.0.engine, host: self.0.host }.best_move(position)?;
        let is_careful =
            |&played: &Move| position.turn() == Side::Tigers || is_safe(&after(position, played));
        let (careful, careless): (Vec<_>, Vec<_>) =
            position.moves().into_iter().partition(is_careful);
        [suggested]
            .into_iter()
            .chain(careful)
            .chain(careless)
            .find(|&played| self.is_sound(position, played))
    }

    fn candidates(&mut self, position: &Position) -> Vec<Move> {
        position.moves().to_vec()
    }

    fn idea(&mut self, position: &Position, played: Move, least: Kind) -> Option<Finding> {
        let next = &after(position, played);
        let mut found = self.bait(next).or_else(|| self.tablebase_win(*next));
        // These two need a proof for every move.
        if found.is_none() && Kind::OnlyDraw <= least {
            found = self.only_move(position, played);
        }
        // After a gift, the one reply that holds is no puzzle.
        if found.is_none() && Kind::LeavesFewReplies <= least && is_safe(next) {
            found = self.few_replies(next);
        }
        found
    }
}
