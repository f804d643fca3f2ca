//! Builds the ribbon filter that the engine reads, by Gaussian elimination.

use baghchal::internals::{Equation, scramble};

/// The filter has this many bits for every 100 keys. With fewer, it is crowded in places, and
/// clears nothing there.
const BITS_PER_100_KEYS: u64 = 102;

pub fn bytes_for(keys: u64) -> usize {
    (keys * BITS_PER_100_KEYS / 800) as usize + Equation::SPAN
}

pub fn build(keys: &[u64]) -> Vec<u8> {
    let length = bytes_for(keys.len() as u64);
    // By bit: the equation that settles it, in which it is the lowest. Zero if it is free.
    let mut rows = vec![0_u128; 8 * length];
    for &key in keys {
        let Equation { start, mut bits } = Equation::of(key, length);
        let mut row = 8 * start;
        // An equation that comes to nothing follows from the others.
        while bits != 0 {
            row += bits.trailing_zeros() as usize;
            bits >>= bits.trailing_zeros();
            if rows[row] == 0 {
                rows[row] = bits;
            }
            bits ^= rows[row];
        }
    }

    let mut filter = vec![0; length];
    let mut later = 0_u128;
    for (index, &row) in rows.iter().enumerate().rev() {
        later <<= 1;
        let bit =
            if row == 0 { scramble(index as u64) as u32 } else { (row & later).count_ones() } & 1;
        later |= u128::from(bit);
        filter[index / 8] |= (bit as u8) << (index % 8);
    }
    filter
}

#[cfg(test)]
mod tests {
    use baghchal::internals::may_contain;

    use super::*;

    #[test]
    fn the_filter_holds_every_key_and_clears_nearly_half_of_the_others() {
        for count in [0, 1, 200, 300_000] {
            let keys: Vec<_> = (0..count).map(|key| 3 * key).collect();
            let filter = build(&keys);
            assert!(keys.iter().all(|&key| may_contain(&filter, key)), "{count} keys");
            let cleared = (0..100_000).filter(|key| !may_contain(&filter, 3 * key + 1)).count();
            assert!((45_000..51_000).contains(&cleared), "{cleared} cleared beside {count} keys");
        }
    }
}
