//! What the `name=value` parts after a link's `#` mean.

use baghchal::{Game, Position, Repetition, Side};

use crate::characters::{excerpt, plain};
use crate::error::{Error, LinkPart, ReadError};
use crate::link::{SharedGame, parse_player};
use crate::positions;
use crate::record::GameResult;
use crate::words::{self, Word};

/// Parts that other programs add to a link in order to count clicks.
const TRACKING_NAMES: &[&str] = &[
    "_", "_ga", "_gl", "gbraid", "igsh", "igshid", "mibextid", "mkt_tok", "ref_src", "sfnsn", "si", "srsltid", "wbraid",
];
const TRACKING_PREFIXES: &[&str] = &["utm_", "mtm_", "pk_", "mc_", "gad_", "_hs", "__cft__", "__tn__"];
/// The ending of `fbclid`, `gclid` and their many relatives, and that of `msclkid`.
const TRACKING_SUFFIXES: &[&str] = &["clid", "clkid"];

/// Reads a fragment, given without its `#`. One with no `name=value` of its own is not a link.
pub(crate) fn parse(fragment: &str) -> Result<Option<SharedGame>, ReadError> {
    let parts = own_parts(fragment);
    if !parts.iter().any(|part| part.contains('=') || LinkPart::named(part).is_some()) {
        return Ok(None);
    }
    let mut values = Values::default();
    for part in &parts {
        values.add(part)?;
    }
    values.game().map(Some)
}

/// Whether a fragment is meant to open a game, though it may be misspelt. Other sites' links have fragments too.
pub(crate) fn is_meant_as_game(fragment: &str) -> bool {
    own_parts(fragment).iter().filter_map(|part| part.split_once('=')).any(|(name, value)| {
        let first = value.split([',', '_', ' ']).next().unwrap_or_default();
        // Many sites' links have a `view`, so only ours counts.
        let is_ours = is_part_name(name) && (!name.trim_ascii().eq_ignore_ascii_case("view") || view(value).is_ok());
        is_ours || Word::of(first).is_move() || positions::is_board(first) || parse_player(value).is_ok()
    })
}

/// Whether `item` is a move, or one whole part with a sound value.
pub(crate) fn is_sound(item: &str) -> bool {
    match item.split_once('=') {
        Some((name, value)) if LinkPart::named(name) == Some(LinkPart::Moves) => Word::of(value).is_move(),
        Some(_) => parse(item).is_ok_and(|game| game.is_some()),
        None => Word::of(item).is_move(),
    }
}

/// Whether a link may have a part called `name`, not counting the tracking parts.
pub(crate) fn is_part_name(name: &str) -> bool {
    LinkPart::named(name).is_some()
        || matches!(name.trim_ascii().to_ascii_lowercase().as_str(), "result" | "you" | "view")
}

/// Undoes percent-encoding, and folds the characters.
pub(crate) fn unescape(fragment: &str) -> String {
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(fragment).collect();
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        // Old programs escape `×` and the dashes as their one byte in Windows-1252.
        text.extend(chunk.invalid().iter().map(|&byte| if matches!(byte, 0x96 | 0x97) { '-' } else { byte.into() }));
    }
    plain(&text).replace('+', " ").replace('½', "1/2")
}

/// Reads a repetition rule, which a record's tag spells as a link does.
pub(crate) fn repetition(text: &str) -> Result<Repetition, Error> {
    text.trim_ascii().to_ascii_lowercase().parse().map_err(|_| Error::Repetition(excerpt(text)))
}

/// The parts that the sender's page wrote, without what was added on the way.
fn own_parts(fragment: &str) -> Vec<String> {
    // A tracking part may hold an escaped `&`, and a whole link may be escaped, so both forms are sifted.
    let text = unescape(&untracked(fragment).collect::<Vec<_>>().join("&"));
    let mut parts: Vec<String> = untracked(&text).map(str::to_owned).collect();
    if let Some(last) = parts.last_mut() {
        last.truncate(without_sentence(last).len());
    }
    parts.retain(|part| !part.trim_ascii().is_empty());
    parts
}

fn untracked(fragment: &str) -> impl Iterator<Item = &str> {
    // A `?` with no word after it is a comment on a move. Browsers add `:~:` to point at some text.
    let opens_query =
        |&at: &usize| at > 0 && fragment[at + 1..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let query = fragment.match_indices('?').map(|(at, _)| at).find(opens_query);
    let end = query.into_iter().chain(fragment.find(":~:")).min().unwrap_or(fragment.len());
    // HTML writes `&` as `&amp;`, whose semicolon is lost at the end of a link.
    let parts = fragment[..end].split('&').map(|part| part.trim_start_matches("amp;"));
    parts.filter(|&part| part != "amp" && !is_tracking(part))
}

fn is_tracking(part: &str) -> bool {
    let name = part.split(['=', '%']).next().unwrap_or_default().to_ascii_lowercase();
    TRACKING_NAMES.contains(&name.as_str())
        || TRACKING_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || TRACKING_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

/// The last part without the end of the sentence that it stood in, which a messenger may take for more of the link.
fn without_sentence(part: &str) -> &str {
    let value_start = part.find('=').map_or(0, |at| at + 1);
    let Some(first) = part[value_start..].find(|c: char| c.is_ascii_alphanumeric()).map(|at| value_start + at) else {
        return if value_start == 0 { "" } else { part };
    };
    // Words with no digit in them can be neither moves nor the counts of a position.
    let space = part[first..].find(' ').map(|at| first + at);
    let end = space.filter(|&at| !part[at..].contains(|c: char| c.is_ascii_digit())).unwrap_or(part.len());
    part[..end].trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

/// The value of each part, as it was written.
#[derive(Default)]
struct Values<'a> {
    fen: Option<&'a str>,
    moves: Option<&'a str>,
    goats: Option<&'a str>,
    tigers: Option<&'a str>,
    repetition: Option<&'a str>,
    result: Option<&'a str>,
    you: Option<&'a str>,
    view: Option<&'a str>,
}

impl<'a> Values<'a> {
    fn add(&mut self, part: &'a str) -> Result<(), ReadError> {
        let (name, value) = part.split_once('=').ok_or_else(|| Error::UnknownPart(excerpt(part)))?;
        let both = |earlier: &str| excerpt(&format!("{earlier}, {value}"));
        let repeated = match name.trim_ascii().to_ascii_lowercase().as_str() {
            "result" => self.result.replace(value).map(both).map(ReadError::Result),
            "you" => self.you.replace(value).map(both).map(ReadError::You),
            "view" => self.view.replace(value).map(both).map(ReadError::View),
            _ => {
                let part = LinkPart::named(name).ok_or_else(|| Error::UnknownPart(excerpt(name)))?;
                self.slot(part).replace(value).map(|_| Error::RepeatedPart(part).into())
            }
        };
        repeated.map_or(Ok(()), Err)
    }

    fn slot(&mut self, part: LinkPart) -> &mut Option<&'a str> {
        match part {
            LinkPart::Fen => &mut self.fen,
            LinkPart::Moves => &mut self.moves,
            LinkPart::Goats => &mut self.goats,
            LinkPart::Tigers => &mut self.tigers,
            LinkPart::Repetition => &mut self.repetition,
        }
    }

    fn game(&self) -> Result<SharedGame, ReadError> {
        let start = self.fen.map_or(Ok(Position::START), positions::whole)?;
        let rule = self.repetition.map_or(Ok(Repetition::Draw), repetition)?;
        let goats = self.goats.map_or(Ok(None), parse_player)?;
        let tigers = self.tigers.map_or(Ok(None), parse_player)?;
        if goats.is_some() && tigers.is_some() {
            return Err(Error::NoHuman.into());
        }
        let mut game = Game::new(start, rule);
        for word in words::split(self.moves.unwrap_or_default()) {
            words::play(&mut game, &word)?;
        }
        let declared = self.result.map(result).transpose()?;
        let you = self.you.map(side).transpose()?;
        let analysis = self.view.map(view).transpose()?.is_some();
        Ok(SharedGame::between(game, goats, tigers).with_details(declared, you, analysis))
    }
}

fn result(text: &str) -> Result<GameResult, ReadError> {
    let result = GameResult::parse(text.trim_ascii()).filter(|&result| result != GameResult::Unfinished);
    result.ok_or_else(|| ReadError::Result(excerpt(text)))
}

fn view(text: &str) -> Result<(), ReadError> {
    if text.trim_ascii().eq_ignore_ascii_case("analysis") { Ok(()) } else { Err(ReadError::View(excerpt(text))) }
}

fn side(text: &str) -> Result<Side, ReadError> {
    match text.trim_ascii().to_ascii_lowercase().as_str() {
        "goats" => Ok(Side::Goats),
        "tigers" => Ok(Side::Tigers),
        _ => Err(ReadError::You(excerpt(text))),
    }
}
