//! The guide with Master's data.

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};

use crate::board::is_safe;
use crate::guide::{Guide, Searched};
use crate::proofs::Proofs;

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
}

impl Guide for Solved<'_> {
    fn keeps_value(&mut self, position: &Position, played: Move) -> Option<bool> {
        self.0.value(position).and_then(|value| self.0.keeps(position, value, played)).ok()
    }

    fn is_sound(&mut self, position: &Position, played: Move) -> bool {
        self.keeps_value(position, played) == Some(true)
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
}
