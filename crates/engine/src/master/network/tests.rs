use super::*;
use crate::geometry::BOARD;
use crate::master::file;
use crate::position::Position;
use crate::symmetry::Classes;

impl Network {
    /// The same sums, one number at a time: the reference that the vector code is tested against.
    fn scalar_odds(&self, features: &Features) -> Odds {
        let unit = |index: usize| -> i32 {
            let weight = |row: u16| bytemuck::cast_slice::<_, i8>(&self.rows[usize::from(row)])[index];
            features.rows.iter().map(|&row| i32::from(weight(row))).sum::<i32>().clamp(0, INPUT_ONE.into())
        };
        let mut values: Vec<i32> = (0..PRODUCTS).map(|index| (unit(2 * index) * unit(2 * index + 1)) >> 4).collect();
        for layer in &self.stacks[features.bucket] {
            let (weights, biases) =
                (bytemuck::cast_slice::<_, i16>(&layer.weights), bytemuck::cast_slice::<_, i32>(&layer.biases));
            let term = |input: usize, output: usize| {
                values[input].clamp(0, 4 * VALUE_ONE)
                    * i32::from(weights[(input / 2 * biases.len() + output) * 2 + input % 2])
            };
            let sum = |output| biases[output] + (0..values.len()).map(|input| term(input, output)).sum::<i32>();
            values = (0..biases.len()).map(|output| sum(output) >> WEIGHT_SHIFT).collect();
        }
        Odds { win: values[0] * 100 / VALUE_ONE, loss: values[1] * 100 / VALUE_ONE }
    }
}

#[test]
fn the_vector_code_equals_the_scalar_code() {
    extern crate std;
    let data = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/master.bin")).unwrap();
    let network = file::read(data.into()).unwrap().0;
    let classes = Classes::within(BOARD);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut position = Position::START;
        while position.in_hand > 0 && position.outcome().is_none() {
            let features = Features::of(&position, &classes);
            assert_eq!(network.odds(&features), network.scalar_odds(&features), "{position}");
            position = position.after(*rng.choice(position.moves().iter()).unwrap());
        }
    }
}
