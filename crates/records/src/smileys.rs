//! Faces typed in ASCII, whose brackets and semicolons open nothing.

use winnow::Parser;
use winnow::combinator::{alt, not, opt, terminated};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};

type Parsed = Result<(), EmptyError>;

/// Takes the smiley that `text` begins with. Fewer are believed where it does not start a word,
/// since `Result:*` and `Game:(final)` hold none.
pub(crate) fn take<'a>(text: &mut &'a str, starts_word: bool) -> Option<&'a str> {
    let smiley = if starts_word { standing_alone } else { after_word };
    opt(smiley.take()).parse_next(text).ok()?
}

fn standing_alone(text: &mut &str) -> Parsed {
    let mouth = one_of(|c| "CcDdPpOoSsVvXx3/\\|@$[]{}<>".contains(c));
    let sideways =
        alt((mirrored, (eyes, mouth).void(), ('<', opt('/'), take_while(1.., '3')).void()));
    let laughing = (one_of(['x', 'X']), take_while(1.., ['D', 'd'])).void();
    let eye = || one_of(|c| "oO0TuUxX;^-><*@".contains(c));
    let upright = (eye(), take_while(1..=3, '_'), eye()).void();
    let name = take_while(1..=30, ('a'..='z', '0'..='9', '_', '+'));
    let emoji_by_name = (':', name.verify(|name: &str| name.len() > 2), ':').void();
    let other = terminated(
        alt((emoji_by_name, sideways, laughing, upright, alt(("\\o/", "D:", "B-)", "8-)")).void())),
        end_of_word,
    );
    alt(((eyes, bracket_mouth).void(), other)).parse_next(text)
}

fn after_word(text: &mut &str) -> Parsed {
    let other_mouth = alt((bracket_mouth, one_of(['D', 'P', 'p']).void()));
    let usual = (eyes, alt((smile, terminated(other_mouth, end_of_word)))).void();
    alt((usual, terminated(mirrored, end_of_word))).parse_next(text)
}

/// `(:`, unless the colon is the eyes of a smiley in brackets.
fn mirrored(text: &mut &str) -> Parsed {
    ('(', opt('-'), one_of([':', ';']), not(one_of([')', '(', '-']))).void().parse_next(text)
}

/// The eyes, with any tear and nose.
fn eyes(text: &mut &str) -> Parsed {
    (one_of([':', ';', '=', '：', '；']), opt(one_of(['\'', '’'])), opt(one_of(['-', '^'])))
        .void()
        .parse_next(text)
}

fn bracket_mouth(text: &mut &str) -> Parsed {
    alt((smile, take_while(1.., ['(', '（']).void())).parse_next(text)
}

/// A smile takes one bracket only, since the next may close a variation.
fn smile(text: &mut &str) -> Parsed {
    one_of([')', '）']).void().parse_next(text)
}

fn end_of_word(text: &mut &str) -> Parsed {
    not(one_of(|c: char| c.is_ascii_alphanumeric())).parse_next(text)
}
