//! A homogeneous ribbon filter (Dillinger and others, 2022): a set that costs little more than one
//! bit for each key, and answers "no" for about half of the keys that it lacks.
//!
//! Each key stands for an equation: that certain bits of the filter, all close together, have even
//! parity. The filter is a random solution of its keys' equations, so another holds only by chance.

/// The bits of the filter that must have even parity.
#[derive(Clone, Copy)]
pub struct Equation {
    /// The byte at which they start.
    pub start: usize,
    /// Which of the next 128 bits they are.
    pub bits: u128,
}

impl Equation {
    /// No filter is shorter than the bytes that an equation spans.
    pub const SPAN: usize = size_of::<u128>();

    /// A key's equation, in a filter of this many bytes.
    #[inline]
    pub fn of(key: u64, filter_len: usize) -> Self {
        let first = scramble(key);
        let low = scramble(first);
        let high = scramble(low);
        let starts = (filter_len - Self::SPAN + 1) as u64;
        Self {
            start: (((first >> 32) * starts) >> 32) as usize,
            bits: u128::from(high) << 64 | u128::from(low),
        }
    }
}

/// True for every key that the filter was built from.
#[inline]
pub fn may_contain(filter: &[u8], key: u64) -> bool {
    let Equation { start, bits } = Equation::of(key, filter.len());
    filter[start..]
        .first_chunk()
        .is_none_or(|&bytes| (u128::from_le_bytes(bytes) & bits).count_ones().is_multiple_of(2))
}

/// A step of SplitMix64. It is part of the file's format, so it cannot be a library's hash, which
/// may change.
#[inline]
pub const fn scramble(key: u64) -> u64 {
    let mut mixed = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
