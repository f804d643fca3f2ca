//! A whole explanation is slow and seldom comes to the rarer kinds, so here the ideas are checked
//! on their own.

use std::collections::BTreeMap;

use baghchal::internals::after;
use baghchal::{Point, Position, Side};
use fastrand::Rng;

use super::claims::Claim;
use super::support::{Timeless, casual_game, master};
use crate::board::bit;
use crate::finding::Finding;
use crate::forced_wins::Forcing;
use crate::ideas::{Ideas, harm};
use crate::proofs::Proofs;
use crate::reason::Kind;
use crate::solved::Solved;

const POSITIONS: usize = 3000;
const NODES: u32 = 300;
/// The proofs that exact ideas need are quick with no more goats in hand than this.
const FEW_IN_HAND: u8 = 3;

/// Games seldom end with the goats blocked, as they are here after e1-d1.
const BEFORE_BLOCK: &str = "GGGGG/GGGGG/GGGGG/GGGTT/GGT1T t 0 0";

#[test]
fn every_kind_is_true_wherever_it_is_found() {
    let engine = &mut master();
    let judge = &mut master();
    let rng = &mut Rng::with_seed(5);
    let mut positions: Vec<Position> = vec![BEFORE_BLOCK.parse().unwrap()];
    while positions.len() < POSITIONS {
        positions.extend(casual_game(rng, 60).positions());
    }
    let mut kinds = BTreeMap::<_, usize>::new();
    let mut forcing = Forcing::new();
    for before in positions {
        let host = &mut Timeless;
        let work = if before.goats_in_hand() <= FEW_IN_HAND { u32::MAX } else { 0 };
        let mut ideas = Ideas { guide: &mut Solved(Proofs::new(engine, host, work)), forcing };
        for played in before.moves() {
            let idea = ideas.of(&before, played, Kind::LEAST, NODES);
            let harm = if before.turn() == Side::Goats {
                harm(&before, &after(&before, played))
            } else {
                None
            };
            for Finding { reason, points, line } in idea.into_iter().chain(harm) {
                let points = Point::all().filter(|&point| bit(point) & points != 0).collect();
                let claim = Claim {
                    kind: reason.kind,
                    count: reason.count,
                    points,
                    before,
                    played,
                    line: Some(&line),
                };
                assert!(
                    claim.is_true(judge),
                    "{before} {played}: {reason:?} {:?} {line:?}",
                    claim.points
                );
                *kinds.entry(reason.kind).or_default() += 1;
            }
        }
        forcing = ideas.forcing;
    }
    assert_eq!(kinds.len(), Kind::LEAST as usize + 1, "{kinds:?}");
}
