//! What the `name=value` parts after a link's `#` mean.

use std::collections::BTreeMap;

use baghchal::{Game, Position, Repetition, Side};

use crate::characters::{excerpt, plain};
use crate::error::Error;
use crate::limits::MAX_ID;
use crate::link::{Link, SharedGame};
use crate::link_part::LinkPart;
use crate::player::Player;
use crate::positions;
use crate::result::{End, GameResult};
use crate::words::{self, Word};

/// Parts that other programs add to a link in order to count clicks.
const TRACKING_NAMES: &[&str] = &[
    "_", "_ga", "_gl", "gbraid", "igsh", "igshid", "mibextid", "mkt_tok", "ref_src", "sfnsn", "si",
    "srsltid", "wbraid",
];
const TRACKING_PREFIXES: &[&str] =
    &["utm_", "mtm_", "pk_", "mc_", "gad_", "_hs", "__cft__", "__tn__"];
/// The ending of `fbclid`, `gclid` and their many relatives, and that of `msclkid`.
const TRACKING_SUFFIXES: &[&str] = &["clid", "clkid"];

/// Reads a fragment, given without its `#`. One with no `name=value` of its own is not a link.
pub(crate) fn parse(fragment: &str) -> Result<Option<SharedGame>, Error> {
    let mut parts = own_parts(fragment);
    // The language is the page's business, and says nothing about a game.
    parts.retain(|part| part_of(part) != Some(LinkPart::Lang));
    if !parts.iter().any(|part| {
        part.contains('=') || LinkPart::named(part).is_some_and(LinkPart::is_distinctive)
    }) {
        return Ok(None);
    }
    let mut values = Values::default();
    for part in &parts {
        values.add(part)?;
    }
    values.shared_game().map(Some)
}

/// Whether a fragment is meant to open a game, though it may be misspelt. Other sites' links have
/// fragments too.
pub(crate) fn is_meant_as_game(fragment: &str) -> bool {
    let parts = own_parts(fragment);
    parts
        .iter()
        .filter_map(|part| part.split_once('='))
        .any(|(name, value)| shows_game(name, value))
}

fn shows_game(name: &str, value: &str) -> bool {
    match LinkPart::named(name) {
        // Many sites have a `game` or a `lang`, and an id may look like anything.
        Some(LinkPart::Game | LinkPart::Lang) => false,
        // Many have a `view` or an `end` too, so only our values count.
        Some(LinkPart::View) => view(value).is_ok(),
        Some(LinkPart::End) => end(value).is_ok(),
        Some(_) => true,
        None => {
            let first = value.split([',', '_', ' ']).next().unwrap_or_default();
            Word::of(first).is_move() || positions::is_board(first) || Player::parse(value).is_ok()
        }
    }
}

/// Whether `item` is a move, or one whole part with a sound value.
pub(crate) fn is_sound(item: &str) -> bool {
    let Some((name, value)) = item.split_once('=') else {
        return Word::of(item).is_move();
    };
    match LinkPart::named(name) {
        Some(LinkPart::Moves) => Word::of(value).is_move(),
        Some(LinkPart::End) => end(value).is_ok(),
        Some(LinkPart::Lang) => matches!(value, "en" | "ne"),
        _ => parse(item).is_ok_and(|game| game.is_some()),
    }
}

/// The part that `item` gives a value for, if it is one of ours.
pub(crate) fn part_of(item: &str) -> Option<LinkPart> {
    let (name, _) = item.split_once('=')?;
    LinkPart::named(name.trim_start_matches("amp;"))
}

/// Undoes percent-encoding, and folds the characters.
pub(crate) fn unescape(fragment: &str) -> String {
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(fragment).collect();
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        // Old programs escape `×` and the dashes as their one byte in Windows-1252.
        text.extend(
            chunk
                .invalid()
                .iter()
                .map(|&byte| if matches!(byte, 0x96 | 0x97) { '-' } else { byte.into() }),
        );
    }
    plain(&text).replace('+', " ").replace('½', "1/2")
}

/// Reads a repetition rule, which a record's tag spells as a link does.
pub(crate) fn repetition(text: &str) -> Result<Repetition, Error> {
    text.trim_ascii().to_ascii_lowercase().parse().map_err(|_| Error::Repetition(excerpt(text)))
}

/// The parts that the sender's page wrote, without what was added on the way.
pub(crate) fn own_parts(fragment: &str) -> Vec<String> {
    // A tracking part may hold an escaped `&`, and a whole link may be escaped, so both forms are
    // sifted.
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
    let opens_query = |&at: &usize| {
        at > 0 && fragment[at + 1..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
    };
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

/// The last part without the end of the sentence that it stood in, which a messenger may take for
/// more of the link.
fn without_sentence(part: &str) -> &str {
    let value_start = part.find('=').map_or(0, |at| at + 1);
    let Some(first) =
        part[value_start..].find(|c: char| c.is_ascii_alphanumeric()).map(|at| value_start + at)
    else {
        return if value_start == 0 { "" } else { part };
    };
    // Words with no digit in them can be neither moves nor the counts of a position.
    let space = part[first..].find(' ').map(|at| first + at);
    let end = space
        .filter(|&at| !part[at..].contains(|c: char| c.is_ascii_digit()))
        .unwrap_or(part.len());
    part[..end].trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

/// The value of each part, as it was written.
#[derive(Default)]
struct Values<'a>(BTreeMap<LinkPart, &'a str>);

impl<'a> Values<'a> {
    fn add(&mut self, item: &'a str) -> Result<(), Error> {
        let (name, value) =
            item.split_once('=').ok_or_else(|| Error::UnknownPart(excerpt(item)))?;
        let part = LinkPart::named(name).ok_or_else(|| Error::UnknownPart(excerpt(name)))?;
        match self.0.insert(part, value) {
            Some(_) => Err(Error::RepeatedPart(part)),
            None => Ok(()),
        }
    }

    /// What `reader` makes of a part's value, if the link has that part.
    fn read<T>(
        &self,
        part: LinkPart,
        reader: fn(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.0.get(&part).map(|value| reader(value)).transpose()
    }

    fn link(&self) -> Result<Link, Error> {
        let start = self.read(LinkPart::Fen, positions::whole)?.unwrap_or(Position::START);
        let rule = self.read(LinkPart::Repetition, repetition)?.unwrap_or(Repetition::Draw);
        let goats = self.read(LinkPart::Goats, Player::parse)?.unwrap_or(Player::Human);
        let tigers = self.read(LinkPart::Tigers, Player::parse)?.unwrap_or(Player::Human);
        if goats.is_computer() && tigers.is_computer() {
            return Err(Error::NoHuman);
        }
        let mut game = Game::new(start, rule);
        for word in words::split(self.0.get(&LinkPart::Moves).unwrap_or(&"")) {
            words::play(&mut game, &word)?;
        }
        Ok(Link { game, goats, tigers })
    }

    fn shared_game(&self) -> Result<SharedGame, Error> {
        let mut shared = SharedGame {
            link: self.link()?,
            declared: self.read(LinkPart::Result, result)?,
            end: self.read(LinkPart::End, end)?,
            id: self.read(LinkPart::Game, id)?,
            you: self.read(LinkPart::You, side)?,
            analysis: self.read(LinkPart::View, view)?.is_some(),
        };
        if let Some(end) = shared.end {
            let result = shared.declared.ok_or(Error::EndWithoutResult)?;
            if !end.fits(shared.declared) {
                return Err(Error::EndContradictsResult { end, result });
            }
        }
        shared.drop_idle_parts();
        Ok(shared)
    }
}

fn id(text: &str) -> Result<String, Error> {
    let id = text.trim_ascii();
    if (1..=MAX_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        Ok(id.to_owned())
    } else {
        Err(Error::Id(excerpt(text)))
    }
}

fn end(text: &str) -> Result<End, Error> {
    End::from_link(text).ok_or_else(|| Error::End(excerpt(text)))
}

fn result(text: &str) -> Result<GameResult, Error> {
    let result =
        GameResult::parse(text.trim_ascii()).filter(|&result| result != GameResult::Unfinished);
    result.ok_or_else(|| Error::Result(excerpt(text)))
}

fn view(text: &str) -> Result<(), Error> {
    if text.trim_ascii().eq_ignore_ascii_case("analysis") {
        Ok(())
    } else {
        Err(Error::View(excerpt(text)))
    }
}

fn side(text: &str) -> Result<Side, Error> {
    text.trim_ascii().to_ascii_lowercase().parse().map_err(|_| Error::You(excerpt(text)))
}
