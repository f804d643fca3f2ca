//! Each part of Master's data is compressed with raw DEFLATE.

use alloc::vec::Vec;

/// No part unpacks to more bytes than this, so a faulty file cannot use up the memory.
const UNPACKED_LIMIT: usize = 8 << 20;

pub fn inflate(packed: &[u8]) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(packed, UNPACKED_LIMIT).ok()
}
