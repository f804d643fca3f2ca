//! The grammar of a record, and of the message around it.
//!
//! ```text
//! document  = { element }
//! element   = variation | smiley | link | comment | tag | line break | text
//! variation = "(" { element } ")"
//! comment   = "{" text "}" | ";" rest of the line
//! tag       = "[" name value "]"
//! ```
//!
//! Any text has a tree. A bracket that is never closed becomes a node of its own and reading goes
//! on after it, so a faulty game hides no other. No stretch of text is scanned more than a few
//! times.

use winnow::combinator::{
    alt, delimited, eof, fail, not, opt, peek, preceded, repeat, repeat_till, terminated,
};
use winnow::error::{EmptyError, ErrMode};
use winnow::token::{any, none_of, one_of, take_till, take_while};
use winnow::{Parser, Stateful};

use crate::characters::{fold, plain};
use crate::error::Error;
use crate::limits::MAX_NESTING;
use crate::words::{self, Word};
use crate::{prose, smileys};

/// How many further `{` one comment may hold. The bound keeps a long run of them from being scanned
/// again and again.
const MAX_BRACES_IN_COMMENT: usize = 4;

/// One element of the tree.
#[derive(Debug, PartialEq)]
pub(crate) enum Node<'a> {
    /// Letters and digits, spaces, or one other character. Neighbours join to make moves and words.
    Text(&'a str),
    LineBreak,
    Smiley(&'a str),
    /// The fragment of a link to a game.
    Link(String),
    /// A tag, with its name in lower case.
    Tag {
        name: String,
        value: String,
    },
    Comment(&'a str),
    /// A variation, or a remark in round brackets: its text, and the elements of that.
    Variation(&'a str, Vec<Node<'a>>),
    /// A `(` that is never closed, which does no harm outside a game's moves.
    OpenBracket {
        line: usize,
    },
    Fault(Error),
}

#[derive(Clone, Copy, Debug)]
struct State<'a> {
    document: &'a str,
    /// The offset of each line break, in order.
    line_breaks: &'a [usize],
    /// How many variations are open.
    depth: usize,
}

type Input<'a, 'b> = Stateful<&'a str, State<'b>>;
/// A cut means that variations are nested too deeply. Every other failure lets the next rule try.
type Parsed<T> = Result<T, ErrMode<EmptyError>>;

/// The tree of `document`, whose line breaks are all `\n`.
pub(crate) fn parse(document: &str) -> Vec<Node<'_>> {
    let line_breaks: Vec<usize> = document.match_indices('\n').map(|(at, _)| at).collect();
    let mut input =
        Input { input: document, state: State { document, line_breaks: &line_breaks, depth: 0 } };
    let mut nodes = Vec::new();
    while !input.is_empty() {
        if element(&mut input, &mut nodes).is_err() {
            nodes.push(Node::Fault(Error::TooDeep {
                limit: MAX_NESTING,
                line: line_number(&input),
            }));
            input.state.depth = 0;
            let next_game =
                peek(alt((eof.void(), ('\n', spaces, alt((tag_start, first_number))).void())));
            let _: Parsed<((), ())> = repeat_till(0.., any, next_game).parse_next(&mut input);
        }
    }
    nodes
}

/// Where `part`, which is a slice of `whole`, begins in it.
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Adds the next element to `nodes`. One with an unclosed bracket adds several.
fn element<'a>(input: &mut Input<'a, '_>, nodes: &mut Vec<Node<'a>>) -> Parsed<()> {
    if let Some(smiley) = opt(smiley).parse_next(input)? {
        nodes.push(Node::Smiley(smiley));
        return Ok(());
    }
    match fold(peek(any).parse_next(input)?) {
        Some('(') => nodes.extend(variation(input)?),
        Some('{') => nodes.push(alt((brace_comment, unclosed('{'))).parse_next(input)?),
        Some('[') => match opt(tag).parse_next(input)? {
            Some(tag) => nodes.push(tag),
            None => {
                nodes.extend(<[Node; 2]>::from((unclosed('['), rest_of_line).parse_next(input)?))
            }
        },
        Some(';') => nodes.push(alt((line_comment, text)).parse_next(input)?),
        Some('\n') => nodes.push(any.map(|_| Node::LineBreak).parse_next(input)?),
        _ => nodes.push(alt((link, bracketed_number, text)).parse_next(input)?),
    }
    Ok(())
}

fn variation<'a>(input: &mut Input<'a, '_>) -> Parsed<Vec<Node<'a>>> {
    if input.state.depth == MAX_NESTING {
        return Err(ErrMode::Cut(EmptyError));
    }
    let line = line_number(input);
    sign('(').parse_next(input)?;
    input.state.depth += 1;
    let inside = input.input;
    let mut nodes = Vec::new();
    while opt(peek(alt((sign(')').void(), eof.void(), another_game)))).parse_next(input)?.is_none()
    {
        element(input, &mut nodes)?;
    }
    input.state.depth -= 1;
    let source = &inside[..inside.len() - input.len()];
    if opt(sign(')')).parse_next(input)?.is_some() {
        return Ok(vec![Node::Variation(source, nodes)]);
    }
    let (first, after) = match shared_bracket(&nodes) {
        Some((at, last)) => {
            let after = nodes.split_off(at + 1);
            (Node::Variation(&source[..offset_in(source, last) + last.len()], nodes), after)
        }
        None => (Node::OpenBracket { line }, nodes),
    };
    Ok([first].into_iter().chain(after).collect())
}

/// In `(well played :)` and `(as in game 2)`, the bracket of a smiley or of a number also closes
/// the variation. That is not believed where it would hide moves on other lines, or the start of a
/// game.
fn shared_bracket<'a>(nodes: &[Node<'a>]) -> Option<(usize, &'a str)> {
    let (at, last) = nodes.iter().enumerate().find_map(|(at, node)| match *node {
        Node::Smiley(text) | Node::Text(text) if text.ends_with([')', '）']) => Some((at, text)),
        _ => None,
    })?;
    let has_move =
        nodes[..at].iter().any(|node| matches!(node, Node::Text(text) if Word::of(text).is_move()));
    let on_later_line = nodes[..at].contains(&Node::LineBreak);
    let begins_game = last == "1)";
    (!on_later_line || !(has_move || begins_game)).then_some((at, last))
}

/// What no variation runs past: a line that begins with a tag, or a first move after a blank line.
fn another_game(input: &mut Input) -> Parsed<()> {
    ('\n', spaces, alt((tag_start, ('\n', spaces, first_number).void()))).void().parse_next(input)
}

fn tag_start(input: &mut Input) -> Parsed<()> {
    (sign('['), letters, spaces, sign('"')).void().parse_next(input)
}

fn first_number(input: &mut Input) -> Parsed<()> {
    (sign('1'), one_of(['.', ')']), not('.')).void().parse_next(input)
}

/// A move's number written as `2)`, whose bracket need not close a variation.
fn bracketed_number<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    if preceding(input).is_some_and(|c| !c.is_whitespace() && !matches!(c, '(' | ',' | ';')) {
        return fail(input);
    }
    let number = (take_while(1..=3, '0'..='9'), ')').take();
    let a_move = (spaces, letters.verify(|word: &str| Word::of(word).is_move()));
    terminated(number, peek(a_move)).map(Node::Text).parse_next(input)
}

/// Comments do not nest. A second `{` after moves shows that the first was left open, and would
/// hide those moves.
fn brace_comment<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    let stretch = || take_till(0.., |c| matches!(fold(c), Some('{' | '}')));
    let inner_brace = terminated(stretch(), sign('{')).verify(|text: &str| !holds_game(text));
    let body = (repeat(0..=MAX_BRACES_IN_COMMENT, inner_brace).map(|()| ()), stretch()).take();
    delimited(sign('{'), body, sign('}')).map(Node::Comment).parse_next(input)
}

fn holds_game(text: &str) -> bool {
    words::split(&plain(text)).iter().any(|word| Word::of(word).is_move())
        || !prose::links(text).is_empty()
}

/// A semicolon opens a comment in PGN, but people also put one between moves.
fn line_comment<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    sign(';').parse_next(input)?;
    let ahead = peek(take_while(0..=24, |c| c != '\n')).parse_next(input)?;
    match words::kinds(&words::split(&plain(ahead)))[..] {
        [Word::Move(..) | Word::Mistyped | Word::Number { .. } | Word::Result(_), ..] => {
            fail(input)
        }
        [Word::Digits, Word::Move(..), ..] => fail(input),
        _ => rest_of_line(input),
    }
}

/// A link in it may be wrapped on to the next line. Inside a variation it ends at a bracket, as in
/// `(a slip; sorry)`.
fn rest_of_line<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    let in_variation = input.state.depth > 0;
    let smile = smiley.verify(|text: &str| text.ends_with([')', '）']));
    let bracket = alt((smile.void(), one_of(|c| matches!(fold(c), Some('(' | ')' | '{'))).void()));
    let piece = preceded(
        not(bracket.verify(|()| in_variation)),
        alt((link.void(), smiley.void(), none_of('\n').void())),
    );
    repeat(0.., piece).map(|()| ()).take().map(Node::Comment).parse_next(input)
}

fn smiley<'a>(input: &mut Input<'a, '_>) -> Parsed<&'a str> {
    let starts_word =
        preceding(input).and_then(fold).is_none_or(|c| matches!(c, ' ' | '\n' | '(' | '>'));
    smileys::take(&mut input.input, starts_word).ok_or(ErrMode::Backtrack(EmptyError))
}

/// `[Name "value"]`, with any kind of quotes or none.
fn tag<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    let is_gap = |c| matches!(fold(c), Some(' ' | '\n' | ':' | '='));
    let name = take_till(0.., |c| is_gap(c) || matches!(fold(c), Some('"' | '\\' | '[' | ']')));
    let value = alt((standard_value, loose_value));
    let body = (preceded(take_while(0.., is_gap), name), preceded(opt(one_of(is_gap)), value))
        .with_taken();
    let ((name, value), body) = delimited(sign('['), body, sign(']')).parse_next(input)?;
    // Square brackets around a link belong to the sentence.
    if !plain(body).contains('"') && !prose::links(body).is_empty() {
        return Ok(Node::Comment(body));
    }
    Ok(Node::Tag { name: plain(name).to_ascii_lowercase(), value })
}

/// A value as PGN writes it, in which curly quotes and apostrophes are part of the text.
fn standard_value(input: &mut Input) -> Parsed<String> {
    let character = alt((preceded('\\', any), none_of(['"', '\n'])));
    delimited('"', repeat(0.., character), ('"', peek(']'))).parse_next(input)
}

fn loose_value(input: &mut Input) -> Parsed<String> {
    let value = repeat(0.., alt((quoted, unquoted)))
        .fold(String::new, |value, piece| value + &piece)
        .parse_next(input)?;
    Ok(value.replace('\n', " ").trim_ascii().trim_matches(['\'', '‘', '’']).to_owned())
}

/// A quote that is left open ends before the next tag, which it would otherwise swallow.
fn quoted(input: &mut Input) -> Parsed<String> {
    let ordinary = preceded(not(('\n', tag_start)), none_of(|c| fold(c) == Some('"')));
    delimited(sign('"'), repeat(0.., alt((preceded(sign('\\'), any), ordinary))), sign('"'))
        .parse_next(input)
}

fn unquoted(input: &mut Input) -> Parsed<String> {
    let escape = (sign('\\'), opt(alt((sign('\\'), sign('"'))))).take();
    let ordinary = take_till(1.., |c| matches!(fold(c), Some('"' | '\\' | '[' | ']')));
    alt((escape, ordinary)).map(str::to_owned).parse_next(input)
}

fn link<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    let is_bare = preceding(input).is_none_or(|c| c == '\n')
        && prose::is_bare_link(input.trim_start_matches([' ', '\t']));
    if is_bare {
        spaces.parse_next(input)?
    } else {
        "#".parse_next(input)?
    };
    prose::take_link(&mut input.input).map(Node::Link).ok_or(ErrMode::Backtrack(EmptyError))
}

fn text<'a>(input: &mut Input<'a, '_>) -> Parsed<Node<'a>> {
    alt((letters, take_while(1.., ' '), any.take())).map(Node::Text).parse_next(input)
}

fn unclosed<'a, 'b>(bracket: char) -> impl Parser<Input<'a, 'b>, Node<'a>, ErrMode<EmptyError>> {
    move |input: &mut Input<'a, 'b>| {
        let line = line_number(input);
        sign(bracket).map(|_| Node::Fault(Error::Unclosed { bracket, line })).parse_next(input)
    }
}

/// The ASCII character `wanted`, in any of the forms that keyboards type.
fn sign<'a, 'b>(wanted: char) -> impl Parser<Input<'a, 'b>, char, ErrMode<EmptyError>> {
    one_of(move |c| fold(c) == Some(wanted))
}

fn letters<'a>(input: &mut Input<'a, '_>) -> Parsed<&'a str> {
    take_while(1.., |c: char| c.is_ascii_alphanumeric()).parse_next(input)
}

fn spaces<'a>(input: &mut Input<'a, '_>) -> Parsed<&'a str> {
    take_while(0.., |c| fold(c) == Some(' ')).parse_next(input)
}

fn offset(input: &Input) -> usize {
    input.state.document.len() - input.len()
}

fn preceding(input: &Input) -> Option<char> {
    input.state.document[..offset(input)].chars().next_back()
}

fn line_number(input: &Input) -> usize {
    input.state.line_breaks.partition_point(|&at| at < offset(input)) + 1
}

#[cfg(test)]
mod tests {
    use super::Node::{Comment, Smiley, Text, Variation};
    use super::*;

    #[test]
    fn variations_and_their_comments_make_a_tree() {
        let inner = Variation("b2:(", vec![Text("b2"), Smiley(":(")]);
        let outer = Variation("a3{safe :)}(b2:()", vec![Text("a3"), Comment("safe :)"), inner]);
        assert_eq!(parse("c3(a3{safe :)}(b2:())"), [Text("c3"), outer]);
    }
}
