//! The network that judges the placement phase. It uses only integers, so every machine agrees.

use alloc::vec::Vec;
use core::array;

use wide::{i8x16, i16x8, i32x4};

use super::features::{BUCKETS, FEATURES, Features};

const WIDTH: usize = 256;
/// The first layer's halves are multiplied together, which lets a unit mean "this and that".
const PRODUCTS: usize = WIDTH / 2;
const HIDDEN: usize = 32;

/// What 1.0 is in the first layer's weights, in the upper weights, and in the values between layers.
const INPUT_ONE: i16 = 128;
const WEIGHT_SHIFT: u32 = 9;
const VALUE_ONE: i32 = 1024;

/// The odds that each side can force a win, as natural logarithms in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// For the side to move.
    pub win: i32,
    /// For the other side.
    pub loss: i32,
}

/// A dense layer. Weights run by pair of inputs, then by output, as the multiply-add takes them.
struct Layer {
    weights: Vec<i16x8>,
    biases: Vec<i32x4>,
}

impl Layer {
    fn read(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Option<Self> {
        let weights = bytes.split_off(..inputs * outputs * 2)?.as_chunks::<2>().0.as_chunks::<8>().0;
        let biases = bytes.split_off(..outputs * 4)?.as_chunks::<4>().0.as_chunks::<4>().0;
        Some(Self {
            weights: weights.iter().map(|lanes| i16x8::from_array(lanes.map(i16::from_le_bytes))).collect(),
            biases: biases.iter().map(|lanes| i32x4::from_array(lanes.map(i32::from_le_bytes))).collect(),
        })
    }

    /// The outputs, four to a vector, in the scale of the inputs.
    #[inline]
    fn apply<const VECTORS: usize>(&self, inputs: &[i16x8]) -> [i32x4; VECTORS] {
        let mut sums: [i32x4; VECTORS] = array::from_fn(|index| self.biases[index]);
        let pairs: &[i32] = bytemuck::cast_slice(inputs);
        for (&pair, weights) in pairs.iter().zip(self.weights.as_chunks::<VECTORS>().0) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum += pair.dot(weight);
            }
        }
        sums.map(|sum| sum >> WEIGHT_SHIFT)
    }

    #[inline]
    fn activate(&self, inputs: &[i16x8]) -> [i16x8; HIDDEN / 8] {
        let sums: [wide::i32x8; HIDDEN / 8] = bytemuck::cast(self.apply::<{ HIDDEN / 4 }>(inputs));
        sums.map(|sum| i16x8::from_i32x8_saturate(sum).max(i16x8::ZERO).min(i16x8::splat(4 * VALUE_ONE as i16)))
    }
}

/// The trained weights.
pub struct Network {
    rows: Vec<[i8x16; WIDTH / 16]>,
    /// By bucket. The last layer's two outputs are padded to one vector.
    stacks: Vec<[Layer; 3]>,
}

impl Network {
    /// Reads what the training script writes, or `None` if the size is wrong.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        let rows = bytes.split_off(..FEATURES * WIDTH)?.chunks_exact(WIDTH).map(bytemuck::pod_read_unaligned).collect();
        let mut layer = |inputs, outputs| Layer::read(&mut bytes, inputs, outputs);
        let mut stack = |_| Some([layer(PRODUCTS, HIDDEN)?, layer(HIDDEN, HIDDEN)?, layer(HIDDEN, 4)?]);
        let stacks = (0..BUCKETS).map(&mut stack).collect::<Option<_>>()?;
        bytes.is_empty().then_some(Self { rows, stacks })
    }

    /// Judges a position of the placement phase.
    pub fn odds(&self, features: &Features) -> Odds {
        let [first, second, last] = &self.stacks[features.bucket];
        let hidden = second.activate(&first.activate(&self.products(features)));
        let [win, loss, ..] = last.apply::<1>(&hidden)[0].to_array().map(|logit| logit * 100 / VALUE_ONE);
        Odds { win, loss }
    }

    /// Each row's low bytes form one half of the layer, and its high bytes the other.
    #[inline]
    fn products(&self, features: &Features) -> [i16x8; PRODUCTS / 8] {
        let rows = features.rows.map(|row| &self.rows[usize::from(row)]);
        let clip = |sum: i16x8| sum.max(i16x8::ZERO).min(i16x8::splat(INPUT_ONE));
        let mut products = [i16x8::ZERO; PRODUCTS / 8];
        for (index, product) in products.iter_mut().enumerate() {
            let mut low = i16x8::ZERO;
            let mut high = i16x8::ZERO;
            for row in rows {
                let both: i16x8 = bytemuck::cast(row[index]);
                low += both << 8 >> 8;
                high += both >> 8;
            }
            *product = (clip(low) * clip(high)) >> 4;
        }
        products
    }
}

#[cfg(test)]
mod tests;
