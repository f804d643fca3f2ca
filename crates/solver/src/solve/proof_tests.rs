//! The engine's search, against plain minimax on the small game.

use std::collections::HashMap;

use baghchal::internals::{
    self, Budget, Classes, Judge, Node, Numbers, Proof, ProofTable, scramble,
};
use baghchal::{Level, Limits, Move, Position, Side, Value};

use super::tests::{brute_force, diamond, positions};
use super::variant::Variant;
use crate::play::computer::Stopwatch;

/// Knows the movement phase and a share of the rest. Its guesses at the cost are noise.
struct SmallJudge<'a> {
    variant: &'a Variant,
    values: &'a HashMap<Position, (Value, u8)>,
    known_in_8: u64,
}

impl SmallJudge<'_> {
    fn value(&self, position: &Position) -> Value {
        let known = self.values.get(position).map_or(Value::Draw, |&(value, _)| value);
        if position.goats_captured() == 5 { Value::Loss } else { known }
    }
}

impl Judge for SmallJudge<'_> {
    fn classes(&self) -> &Classes {
        &self.variant.classes
    }

    fn numbers(&mut self, node: &Node) -> Numbers {
        let position = &node.at.position;
        let noise = scramble(node.key());
        if position.goats_in_hand() == 0
            || position.goats_captured() == 5
            || noise % 8 < self.known_in_8
        {
            let win = if position.turn() == node.question.side { Value::Win } else { Value::Loss };
            return Numbers::proved(node.succeeds(self.value(position) == win));
        }
        let guess = |bits: u64| (1_u32 << (bits % 16)) as f32;
        Numbers { success: guess(noise >> 8), failure: guess(noise >> 16) }
    }

    fn allows(&self, mv: Move) -> bool {
        self.variant.points >> mv.target().index() & 1 == 1
    }
}

#[test]
fn the_search_gives_every_value_of_the_small_game_however_poor_its_guesses() {
    let variant = diamond();
    let values = brute_force(&variant);
    for known_in_8 in [0, 3] {
        let table = &mut ProofTable::default();
        let host = &mut Stopwatch(std::time::Instant::now());
        let budget = &mut Budget::new(Level::Master, Limits::unlimited(), host);
        let mut proof = Proof::new(
            SmallJudge { variant: &variant, values: &values, known_in_8 },
            table,
            budget,
        );
        let mut seen = HashMap::new();
        // From the start onward, so that the first searches are deep and meet an empty table.
        for (in_hand, turn) in (1..=variant.goats)
            .rev()
            .flat_map(|in_hand| [(in_hand, Side::Goats), (in_hand, Side::Tigers)])
        {
            for (index, position) in positions(&variant, in_hand, turn).iter().enumerate() {
                let expected = proof.judge.value(position);
                assert_eq!(proof.value(position), Some(expected), "{position}");
                *seen.entry(expected).or_insert(0) += 1;
                if index % 50 == 0 {
                    let mut told = 0;
                    proof.move_values(position, |judge, mv, value| {
                        assert_eq!(
                            value,
                            -judge.value(&internals::after(position, mv)),
                            "{position} {mv}"
                        );
                        told += 1;
                        true
                    });
                    assert_eq!(told, variant.successors(*position).count());
                }
            }
        }
        assert!(seen.len() == 3 && seen.values().all(|&count| count >= 100), "{seen:?}");
    }
}
