//! What Master's data says about a node without a search: a fact, or else how hard a proof looks.

use super::claim::Claim;
use super::features::Features;
use super::file::Suspects;
use super::knowledge::Knowledge;
use super::network::Odds;
use super::proof::{Judge, Node, Numbers};
use super::ribbon;
use super::tablebase_value::TablebaseValue;
use crate::side::Side;
use crate::symmetry::Classes;

/// Says which of the network's claims are facts.
pub trait Trust {
    /// The least band that counts as sure in a group.
    fn threshold(&self, group: usize) -> u8;

    /// Whether a claim is shown to be right. `file` is Master's data.
    fn clears(&self, claim: &Claim, threshold: u8, file: &[u8]) -> bool;
}

impl Trust for Suspects {
    #[inline]
    fn threshold(&self, group: usize) -> u8 {
        self.thresholds[group]
    }

    #[inline]
    fn clears(&self, claim: &Claim, threshold: u8, file: &[u8]) -> bool {
        claim.keys(threshold).any(|key| !ribbon::may_contain(&file[self.filter.clone()], key))
    }
}

/// The judge of the real game.
pub struct Oracle<'a, T> {
    /// The network and the tablebase.
    pub knowledge: &'a mut Knowledge,
    /// Where the network can be believed.
    pub trust: &'a T,
}

impl<T: Trust> Judge for Oracle<'_, T> {
    #[inline]
    fn classes(&self) -> &Classes {
        &self.knowledge.tablebase.classes
    }

    fn numbers(&mut self, node: &Node) -> Numbers {
        let position = &node.at.position;
        let side = node.question.side;
        if let Some(outcome) = position.outcome() {
            return Numbers::proved(node.succeeds(outcome.winner() == Some(side)));
        }
        let stored = self.knowledge.tablebase.probe(position);
        let wins =
            |value: TablebaseValue| value.sign() == if position.turn == side { 1 } else { -1 };
        match (stored, node.question.allowance) {
            (Some(value), Some(allowance)) if position.in_hand == 0 => {
                return Numbers::proved(
                    node.succeeds(wins(value) && value.distance() <= allowance),
                );
            }
            // The opening's wins come without a distance, so they may be too slow.
            (Some(value), Some(_)) if wins(value) && value.distance() == 0 => {}
            (Some(value), _) => return Numbers::proved(node.succeeds(wins(value))),
            // The tablebase has noted that it is damaged, so this answer goes nowhere.
            (None, _) if position.in_hand == 0 => return Numbers::proved(false),
            (None, _) => {}
        }

        let odds = self.knowledge.network.odds(&Features::of(position, self.classes()));
        if position.turn == Side::Tigers && stored.is_none() {
            let claim = Claim::new(node.at, side, odds);
            let may_be_late = claim.wins && node.question.allowance.is_some();
            if !may_be_late
                && self.trust.clears(
                    &claim,
                    self.trust.threshold(claim.group()),
                    self.knowledge.tablebase.file(),
                )
            {
                return Numbers::proved(node.succeeds(claim.wins));
            }
        }
        guess(node, odds)
    }
}

/// The likelier an answer, the cheaper its proof. The constants were fitted on the tuning
/// positions.
#[inline]
fn guess(node: &Node, odds: Odds) -> Numbers {
    let is_to_move = node.at.position.turn == node.question.side;
    let odds = if is_to_move { odds.win } else { odds.loss } as f32 / 100.0;
    let in_hand = f32::from(node.at.position.in_hand);
    let cost = |base: f32, odds: f32| {
        exp2((base - odds * if odds > 0.0 { 0.4 } else { 0.25 }).clamp(0.0, 60.0))
    };
    // Holding out must be proved to the last placement, so it grows the faster with the goats in
    // hand.
    let wins = cost(10.0 + 0.1 * in_hand, odds);
    let does_not = cost(9.0 + 0.3 * in_hand, -odds);
    if is_to_move {
        Numbers { success: wins, failure: does_not }
    } else {
        Numbers { success: does_not, failure: wins }
    }
}

/// Two to a power, to within 6%, by writing the power into a float's exponent.
#[inline]
fn exp2(power: f32) -> f32 {
    f32::from_bits(((power + 127.0) * (1 << 23) as f32) as u32)
}
