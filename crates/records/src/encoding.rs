//! From a file's bytes to text.
//!
//! Only [`decode`] reaches the encoding libraries, so a program that never calls it links none of
//! their tables.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The signs that a record may hold, in Windows-1252: `…`, quotes, dashes, the no-break space, `½`
/// and `×`.
const NOTATION_SIGNS: &[u8] = b"\x85\x91\x92\x93\x94\x96\x97\xA0\xAB\xBB\xBD\xD7";

/// The text of a file in UTF-8, in UTF-16, or in an older encoding such as Windows-1252 or Shift
/// JIS.
///
/// ```
/// assert_eq!(baghchal_records::decode(b"1. c3 a1\x96b2"), "1. c3 a1–b2");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let (marked, bytes) = Encoding::for_bom(bytes)
        .map_or((None, bytes), |(encoding, mark)| (Some(encoding), &bytes[mark..]));
    match marked.or_else(|| unmarked_utf16(bytes)).or_else(|| legacy_encoding(bytes)) {
        Some(encoding) if encoding != UTF_8 => {
            encoding.decode_without_bom_handling(bytes).0.into_owned()
        }
        // Stray bytes are read one by one, so that they spoil none of the UTF-8 around them.
        _ => bytes.utf8_chunks().fold(String::new(), |text, chunk| {
            text + chunk.valid() + &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0
        }),
    }
}

/// The detector needs words to judge by. Given only the signs between moves, it may take them for
/// Chinese.
fn legacy_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_word = |run: &&[u8]| {
        let not_utf8 = run.utf8_chunks().flat_map(|chunk| chunk.invalid());
        not_utf8.filter(|byte| !NOTATION_SIGNS.contains(byte)).count() >= 3
    };
    bytes.split(u8::is_ascii).find(is_word)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Some(detector.guess(None, Utf8Detection::Allow))
}

/// The detector does not know UTF-16, which shows by the zero half of each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let even = zeros(0);
    let odd = zeros(1);
    (even.max(odd) * 8 > bytes.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
