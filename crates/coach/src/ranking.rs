//! How moves of equal value are told apart.

use std::cmp::Reverse;

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Unknown, Value};

use crate::analysis::{Candidate, Share};
use crate::board::is_safe;
use crate::forced_wins::Forcing;
use crate::proofs::Proofs;

/// A goat counts as lost if the tigers can force its capture within this many turns.
const LOSS_TURNS: u8 = 3;

/// Less is better.
pub fn standing(position: &Position, candidate: &Candidate) -> impl Ord + use<> {
    let Candidate { played, value, distance, replies, room } = *candidate;
    // A move that is not known yet may still draw, and so comes before the losses.
    let worth = (value == Some(Value::Loss), Reverse(value));
    let slowness = match value {
        Some(Value::Win) => distance.map_or(i32::MAX, i32::from),
        _ => distance.map_or(0, |distance| -i32::from(distance)),
    };
    // A gift leaves few replies that hold, but the one that takes the goat is easy to find.
    let is_gift = position.turn() == Side::Goats && !is_safe(&after(position, played));
    let ease =
        replies.map_or(u32::MAX, |replies| if is_gift { 1000 } else { thousandths(replies) });
    (worth, slowness, played.captured().is_none(), ease, Reverse(room.map(thousandths)), is_gift)
}

/// The moves that hold in a drawn position.
pub fn replies(proofs: &mut Proofs, position: &Position) -> Result<(Vec<Move>, Share), Unknown> {
    let all = position.moves();
    let mut holding = Vec::new();
    for played in all {
        if proofs.keeps(position, Value::Draw, played)? {
            holding.push(played);
        }
    }
    let share = Share { holding: holding.len() as u8, all: all.len() as u8 };
    Ok((holding, share))
}

/// The room that `replies` leave the other side, on average. The least would say little, since any
/// plain threat leaves one answer.
///
/// Early in the game nearly every placement draws, even after a loss or two. So a goats' move must
/// lose no goat.
pub fn room(
    proofs: &mut Proofs,
    forcing: &mut Forcing,
    position: &Position,
    replies: &[Move],
) -> Result<Share, Unknown> {
    let mut holding = 0;
    let mut total = 0;
    for &reply in replies {
        let next = &after(position, reply);
        let all = next.moves();
        total += all.len();
        if reply.captured().is_some() {
            continue;
        }
        for &played in all.iter() {
            forcing.allow(u32::MAX);
            let loses_goat = next.turn() == Side::Goats
                && forcing.forces(&after(next, played), Side::Tigers, LOSS_TURNS);
            holding += usize::from(!loses_goat && proofs.keeps(next, Value::Draw, played)?);
        }
    }
    let mean = |sum: usize| ((sum + replies.len() / 2) / replies.len().max(1)) as u8;
    Ok(Share { holding: mean(holding), all: mean(total) })
}

fn thousandths(share: Share) -> u32 {
    1000 * u32::from(share.holding) / u32::from(share.all.max(1))
}
