//! The network that judges the placement phase. It uses only integers, so every machine agrees.

use alloc::vec::Vec;
use core::array;

use wide::{i16x8, i16x32, i32x8, i32x16};

use super::features::{ACTIVE, BUCKETS, FEATURES, Features};

const WIDTH: usize = 256;
/// The first layer's halves are multiplied together, which lets a unit mean "this and that".
const PRODUCTS: usize = WIDTH / 2;
const HIDDEN: usize = 32;

/// What 1.0 is in the first layer's weights, in the upper weights, and in the values between
/// layers.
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

/// A row of the first layer. Each lane holds the two weights whose sums are multiplied, a byte
/// each. The low byte has [`LOW_OFFSET`] added, so that whole lanes can be summed and the bytes
/// parted afterwards.
type Row = [i16x32; PRODUCTS / 32];
const LOW_OFFSET: i16 = 128;

/// The next `count` numbers of `N` bytes.
fn numbers<const N: usize, T>(
    bytes: &mut &[u8],
    count: usize,
    decode: fn([u8; N]) -> T,
) -> Option<Vec<T>> {
    Some(bytes.split_off(..N * count)?.as_chunks().0.iter().copied().map(decode).collect())
}

/// A dense layer. Weights run by pair of inputs, then by output, as the multiply-add takes them.
struct Hidden {
    weights: Vec<[i16x32; 2]>,
    biases: [i32x16; 2],
}

impl Hidden {
    fn read(bytes: &mut &[u8], inputs: usize) -> Option<Self> {
        let weights = numbers(bytes, inputs * HIDDEN, i16::from_le_bytes)?;
        let biases: [i32; HIDDEN] = numbers(bytes, HIDDEN, i32::from_le_bytes)?.try_into().ok()?;
        let weights =
            weights.as_chunks::<{ 2 * HIDDEN }>().0.iter().copied().map(bytemuck::cast).collect();
        Some(Self { weights, biases: bytemuck::cast(biases) })
    }

    #[inline]
    fn apply(&self, inputs: &[i16x32]) -> i16x32 {
        let mut sums = self.biases;
        for (&pair, weights) in bytemuck::cast_slice::<_, i32>(inputs).iter().zip(&self.weights) {
            let pair: i16x32 = bytemuck::cast(i32x16::splat(pair));
            sums[0] += pair.dot(weights[0]);
            sums[1] += pair.dot(weights[1]);
        }
        let [a, b, c, d]: [i32x8; 4] =
            bytemuck::cast([sums[0] >> WEIGHT_SHIFT, sums[1] >> WEIGHT_SHIFT]);
        let narrow = i16x8::from_i32x8_saturate;
        let values: i16x32 = bytemuck::cast([narrow(a), narrow(b), narrow(c), narrow(d)]);
        values.max(i16x32::ZERO).min(i16x32::splat(4 * VALUE_ONE as i16))
    }
}

/// The last layer, by output.
struct Output {
    weights: [i16x32; 2],
    biases: [i32; 2],
}

impl Output {
    /// The file pads the two outputs to four.
    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let weights = numbers(bytes, HIDDEN * 4, i16::from_le_bytes)?;
        let biases = numbers(bytes, 4, i32::from_le_bytes)?;
        let column = |output: usize| {
            i16x32::from_array(array::from_fn(|input| {
                weights[input / 2 * 8 + output * 2 + input % 2]
            }))
        };
        Some(Self { weights: [column(0), column(1)], biases: [biases[0], biases[1]] })
    }

    #[inline]
    fn apply(&self, inputs: i16x32, output: usize) -> i32 {
        ((self.biases[output] + inputs.dot(self.weights[output]).reduce_add()) >> WEIGHT_SHIFT)
            * 100
            / VALUE_ONE
    }
}

/// The trained weights.
pub struct Network {
    rows: Vec<Row>,
    /// By bucket.
    stacks: Vec<(Hidden, Hidden, Output)>,
}

impl Network {
    /// The size of what [`Self::read`] reads.
    #[cfg(feature = "internals")]
    pub(super) const BYTES: usize =
        FEATURES * WIDTH + BUCKETS * (2 * HIDDEN * (PRODUCTS + HIDDEN + 4) + 4 * (2 * HIDDEN + 4));

    /// Reads what the training script writes, or `None` if the size is wrong.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        let lanes =
            numbers(&mut bytes, FEATURES * PRODUCTS, |pair| i16::from_le_bytes(pair) ^ LOW_OFFSET)?;
        let rows = lanes.as_chunks::<PRODUCTS>().0.iter().copied().map(bytemuck::cast).collect();
        let rest = &mut bytes;
        let stack = |_| {
            Some((Hidden::read(rest, PRODUCTS)?, Hidden::read(rest, HIDDEN)?, Output::read(rest)?))
        };
        let stacks = (0..BUCKETS).map(stack).collect::<Option<_>>()?;
        bytes.is_empty().then_some(Self { rows, stacks })
    }

    /// Judges a position of the placement phase.
    pub fn odds(&self, features: &Features) -> Odds {
        let (first, second, last) = &self.stacks[features.bucket];
        let hidden = second.apply(&[first.apply(&self.products(features))]);
        Odds { win: last.apply(hidden, 0), loss: last.apply(hidden, 1) }
    }

    #[inline]
    fn products(&self, features: &Features) -> Row {
        let clip = |sum: i16x32| sum.max(i16x32::ZERO).min(i16x32::splat(INPUT_ONE));
        let mut products = Row::default();
        for (index, product) in products.iter_mut().enumerate() {
            let mut both = i16x32::splat(-LOW_OFFSET * ACTIVE as i16);
            let mut high = i16x32::ZERO;
            for &row in &features.rows {
                let lanes = self.rows[usize::from(row)][index];
                both += lanes;
                high += lanes >> 8;
            }
            *product = (clip(both - (high << 8)) * clip(high)) >> 4;
        }
        products
    }
}

#[cfg(test)]
mod tests;
