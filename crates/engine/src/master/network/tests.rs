use super::*;
use crate::geometry::BOARD;
use crate::master::file;
use crate::position::Position;
use crate::symmetry::Classes;

/// The same sums, one number at a time and straight from the file.
fn scalar_odds(weights: &[u8], features: &Features) -> Odds {
    let (rows, stacks) = weights.split_at(FEATURES * WIDTH);
    let unit = |index: usize| -> i32 {
        let weight = |&row: &u16| i32::from(rows[usize::from(row) * WIDTH + index].cast_signed());
        features.rows.iter().map(weight).sum::<i32>().clamp(0, INPUT_ONE.into())
    };
    let mut values: Vec<i32> =
        (0..PRODUCTS).map(|index| (unit(2 * index) * unit(2 * index + 1)) >> 4).collect();
    let mut stack = &stacks[features.bucket * stacks.len() / BUCKETS..];
    for outputs in [HIDDEN, HIDDEN, 4] {
        let weights = numbers(&mut stack, values.len() * outputs, i16::from_le_bytes).unwrap();
        let biases = numbers(&mut stack, outputs, i32::from_le_bytes).unwrap();
        let term = |input: usize, output: usize| {
            values[input].clamp(0, 4 * VALUE_ONE)
                * i32::from(weights[(input / 2 * outputs + output) * 2 + input % 2])
        };
        let sum = |output| {
            biases[output] + (0..values.len()).map(|input| term(input, output)).sum::<i32>()
        };
        values = (0..outputs).map(|output| sum(output) >> WEIGHT_SHIFT).collect();
    }
    Odds { win: values[0] * 100 / VALUE_ONE, loss: values[1] * 100 / VALUE_ONE }
}

#[test]
fn the_vector_code_equals_the_scalar_code() {
    extern crate std;
    let data =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/master.bin")).unwrap();
    let weights = file::Sections::read(&data).unwrap().network;
    let network = Network::read(&weights).unwrap();
    let classes = Classes::within(BOARD);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut position = Position::START;
        while position.in_hand > 0 && position.outcome().is_none() {
            let features = Features::of(&position, &classes);
            assert_eq!(network.odds(&features), scalar_odds(&weights, &features), "{position}");
            position = position.after(*rng.choice(position.moves().iter()).unwrap());
        }
    }
}
