//! Brotli and gzip copies of a file, for servers that send such copies as they are.

use std::num::NonZero;

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;

/// Each copy, after the extension that is added to the file's name for it.
pub fn copies(content: &[u8]) -> Result<[(&'static str, Vec<u8>); 2]> {
    Ok([("br", brotli(content)?), ("gz", gzip(content)?)])
}

fn brotli(mut content: &[u8]) -> Result<Vec<u8>> {
    let mut copy = Vec::new();
    // The default is the highest quality.
    brotli::BrotliCompress(&mut content, &mut copy, &BrotliEncoderParams::default())?;
    Ok(copy)
}

/// Zopfli writes smaller gzip files than zlib does. Its further passes gain little, and take long.
fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut copy = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, content, &mut copy)?;
    Ok(copy)
}
