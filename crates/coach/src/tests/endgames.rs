use std::collections::BTreeSet;

use baghchal::internals::distance;
use baghchal::{Engine, Side, Unknown};

use super::support::{Timeless, master, move_value, value};
use crate::endgames::{Aim, Difficulty, EndgameKind, find_endgame};

const SEEDS: u64 = 4;

#[test]
fn every_kind_has_quiet_positions_of_its_value_that_some_move_would_spoil() {
    let engine = &mut master();
    let mut found = BTreeSet::new();
    for side in [Side::Goats, Side::Tigers] {
        for aim in Aim::ALL {
            for difficulty in Difficulty::ALL {
                for seed in 0..SEEDS {
                    let kind = EndgameKind { side, aim, difficulty };
                    let start = find_endgame(engine, kind, seed, &mut Timeless).unwrap();
                    assert_eq!((start.turn(), start.goats_in_hand()), (side, 0));
                    assert_eq!(start.to_string().parse(), Ok(start));
                    assert_eq!(value(engine, &start), aim.value(), "{start}");
                    assert!(start.threatened_goats().is_empty(), "{start}");
                    let mut moves = start.moves().into_iter();
                    assert!(moves.any(|one| move_value(engine, &start, one) != aim.value()));
                    assert!(found.insert(start.to_string()), "{start} comes twice");
                }
            }
        }
    }
}

#[test]
fn a_harder_win_is_further_off() {
    let engine = &mut master();
    let distances = Difficulty::ALL.map(|difficulty| {
        let kind = EndgameKind { side: Side::Goats, aim: Aim::Win, difficulty };
        let start = find_endgame(engine, kind, 9, &mut Timeless).unwrap();
        distance(engine, &start).unwrap()
    });
    assert!(distances.is_sorted_by(|nearer, further| nearer < further), "{distances:?}");
}

#[test]
fn without_masters_data_there_is_none() {
    let kind = EndgameKind { side: Side::Goats, aim: Aim::Win, difficulty: Difficulty::Easy };
    assert_eq!(find_endgame(&mut Engine::new(), kind, 0, &mut Timeless), Err(Unknown::NoKnowledge));
}
