//! Lines of input, read in bounded memory.

use std::io::{BufRead, Read};

use anyhow::{Context, ensure};

/// The longest line that is obeyed. The longest game takes about 3,000 bytes.
pub const MAX_LINE_BYTES: usize = 65_536;
/// A line that runs on for this long is taken never to end.
pub const ENDLESS_LINE_BYTES: u64 = 2_000_000_000;

pub struct InputLine {
    pub text: String,
    /// Whether the line is too long, and `text` only its beginning.
    pub is_cut: bool,
}

/// The next line, or `None` at the end of the input. The rest of a cut line is left for
/// [`skip_line`].
pub fn read_line(input: &mut impl BufRead) -> anyhow::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    input
        .take(MAX_LINE_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)
        .context("cannot read standard input")?;
    let is_cut = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
    if bytes.is_empty() {
        return Ok(None);
    }
    Ok(Some(InputLine { text: String::from_utf8_lossy(&bytes).into_owned(), is_cut }))
}

/// Discards input up to the next line, and fails if that takes `limit` bytes.
pub fn skip_line(input: &mut impl BufRead, limit: u64) -> anyhow::Result<()> {
    let skipped = input.take(limit).skip_until(b'\n').context("cannot read standard input")?;
    ensure!((skipped as u64) < limit, "the input has no line break in {limit} bytes");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};

    use super::*;

    #[test]
    fn an_endless_line_is_cut_and_then_given_up() {
        let mut input = BufReader::new(io::repeat(0));
        assert!(read_line(&mut input).unwrap().unwrap().is_cut);
        assert_eq!(
            skip_line(&mut input, 1_000).unwrap_err().to_string(),
            "the input has no line break in 1000 bytes"
        );
    }
}
