//! From bytes to text, and from what keyboards and word processors type to plain ASCII.

/// Reads UTF-8, UTF-16 of either byte order, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    // Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&b| b == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let wide = even.max(odd) * 8 > bytes.len();
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if wide && odd > even => utf16(bytes, u16::from_le_bytes),
        _ if wide => utf16(bytes, u16::from_be_bytes),
        _ => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
            text
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '–',
        _ => char::from(byte),
    }
}

/// The ASCII character that the writer meant by `c`; `None` for one that cannot be seen.
pub(crate) fn fold(c: char) -> Option<char> {
    let shifted = |from: char, to: u8| char::from((c as u32 - from as u32) as u8 + to);
    Some(match c {
        '\0' | '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {
            return None;
        }
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\u{2010}'..='\u{2015}' | '−' | '→' => '-',
        '×' | '✕' | '✖' | '⨯' => 'x',
        '…' => '.',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '\t' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '\r' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '०'..='९' => shifted('०', b'0'),
        '！'..='～' => shifted('！', b'!'),
        _ if c.is_control() && c != '\n' => char::REPLACEMENT_CHARACTER,
        _ => c,
    })
}

/// `text` with every character folded.
pub(crate) fn plain(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}
