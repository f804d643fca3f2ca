//! What keyboards, word processors and messengers type, in terms of plain ASCII.

/// The character that the writer meant by `c`, or `None` for one that cannot be seen.
pub(crate) fn fold(c: char) -> Option<char> {
    let shifted = |from: char, to: u8| char::from((c as u32 - from as u32) as u8 + to);
    Some(match c {
        ' '..='~' => c,
        _ if is_hidden(c) => return None,
        // Joiners and selectors shape Devanagari and emoji, so names keep them.
        '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' => return None,
        _ if is_line_break(c) => '\n',
        '\u{2010}'..='\u{2015}' | '−' | '→' => '-',
        '×' | '✕' | '✖' | '⨯' => 'x',
        '…' => '.',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '०'..='९' => shifted('०', b'0'),
        '！'..='～' => shifted('！', b'!'),
        // The full stops and commas of other scripts part words as a space does.
        '।' | '॥' | '、' | '。' | '،' | '•' => ' ',
        _ if c == '\t' || is_emoji(c) => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// `text` with every character folded.
pub(crate) fn plain(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}

/// `text` as it looks: without hidden characters, and with `\n` for every kind of line break.
pub(crate) fn visible(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.chars()
        .filter(|&c| !is_hidden(c))
        .map(|c| if is_line_break(c) { '\n' } else { c })
        .collect()
}

/// Input made fit to show: cut short, and with nothing in it that a terminal or a browser would
/// obey.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let text = visible(text).replace(char::is_control, " ");
    let mut chars = text.trim_ascii().chars();
    let mut shown: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

/// Padding, soft hyphens, zero-width spaces, and the controls that change the direction of writing.
pub(crate) fn is_hidden(c: char) -> bool {
    matches!(c, '\0' | '\u{1A}' | '\u{AD}' | '\u{200B}' | '\u{FEFF}')
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
}

pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whole blocks of Unicode are taken, so that emoji added to them later are known too.
fn is_emoji(c: char) -> bool {
    matches!(
        c,
        '©' | '®'
            | '‼'
            | '⁉'
            | '\u{20E3}'
            | '™'
            | 'ℹ'
            | 'Ⓜ'
            | '⤴'
            | '⤵'
            | '〰'
            | '〽'
            | '㊗'
            | '㊙'
    ) || matches!(c, '\u{2190}'..='\u{21FF}' | '\u{2300}'..='\u{23FF}' | '\u{25A0}'..='\u{27BF}')
        || matches!(c, '\u{2B00}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}' | '\u{E0020}'..='\u{E007F}')
}
