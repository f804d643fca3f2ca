//! Finds a backup in a text, as people save and send it, and says what is wrong with it.

use std::collections::BTreeSet;

use super::entries::{Entries, starts_object};
use super::writer::unreadable_line;
use super::{Count, HEADING};
use crate::storage::format::{self, VERSION_1_PREFIX};
use crate::storage::{Item, version1};

const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Default)]
pub struct Backup {
    pub items: Vec<Item>,
    /// Lines that are whole, but that this release cannot read.
    pub unreadable: Vec<String>,
    pub damage: Damage,
}

/// What has happened to a backup on its way here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub is_cut_short: bool,
    /// How many items have been spoilt, as by line breaks put into them.
    pub broken: usize,
}

/// Why nothing could be taken from a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// A later release wrote it.
    Newer,
    /// It says that it holds nothing.
    Empty,
    /// There are items, but the start of the backup is missing.
    NoHeading,
    Damaged(Damage),
}

pub struct Found {
    pub backup: Result<Backup, Error>,
    /// Whether any item follows the heading. Without one, the text may only speak of a backup.
    pub has_items: bool,
}

/// `None` if the text has nothing of a backup in it.
pub fn find(text: &str) -> Option<Found> {
    let Some(heading) = Heading::find(text) else {
        let has_item =
            Entries::of(text).objects.iter().any(|object| format::decode(object).is_some());
        if !has_item {
            return None;
        }
        return Some(Found { backup: Err(Error::NoHeading), has_items: true });
    };
    let body = heading.plain_body();
    let has_objects = body.match_indices('{').any(|(at, _)| starts_object(&body[at..]));
    let has_items = has_objects || !version1::entries(&body).is_empty();
    Some(Found { backup: read(heading.version, &body), has_items })
}

struct Heading<'a> {
    before: &'a str,
    /// The heading as it was written.
    words: &'a str,
    version: &'a str,
    body: &'a str,
}

impl<'a> Heading<'a> {
    /// Any white space may stand between its words.
    fn find(text: &'a str) -> Option<Self> {
        let starts = text.match_indices("Bagh-Chal").map(|(start, _)| start);
        let mut headings = starts.filter_map(|start| {
            let mut rest = &text[start..];
            for word in HEADING.split(' ') {
                rest = rest.strip_prefix(word)?.trim_start();
            }
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let (version, body) = rest.split_at(digits);
            let words = &text[start..text.len() - body.len()];
            Some(Self { before: &text[..start], words, version, body })
        });
        // A backup's own heading comes before any that its comments may hold.
        headings.next().filter(|heading| !heading.is_in_comment())
    }

    fn is_in_comment(&self) -> bool {
        let opens = self.before.chars().rfind(|c| "{}".contains(*c));
        let closes = self.body.chars().find(|c| "{}".contains(*c));
        opens == Some('{') && closes == Some('}')
    }

    /// What follows the heading, without what a reply or a chat has done to every line.
    fn plain_body(&self) -> String {
        let mut body = self.body.replace("\r\n", "\n").replace('\r', "\n");
        // A comment may hold a no-break space of its own, so they go only if something has added
        // them.
        if self.words.contains(NO_BREAK_SPACE) || body.contains("\n\u{a0}") {
            body = body.replace(NO_BREAK_SPACE, " ");
        }
        let line_start = self.before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let margin_length = line_start.rfind('>').map_or(0, |last| last + 1);
        let margin = line_start[..margin_length].replace(NO_BREAK_SPACE, " ");
        if margin.trim_start().starts_with('>') {
            body =
                body.replace(&format!("\n{margin} "), "\n").replace(&format!("\n{margin}"), "\n");
        }
        body
    }
}

fn read(version: &str, body: &str) -> Result<Backup, Error> {
    if format::is_newer(version) {
        return Err(Error::Newer);
    }
    let backup = if version == "1" { read_version_1(body) } else { read_version_2(body)? };
    if !backup.items.is_empty() || !backup.unreadable.is_empty() {
        return Ok(backup);
    }
    let is_cut_short = backup.damage.is_cut_short || backup.damage.broken == 0;
    Err(Error::Damaged(Damage { is_cut_short, ..backup.damage }))
}

fn read_version_1(body: &str) -> Backup {
    let mut backup = Backup::default();
    for entry in version1::entries(body) {
        backup.damage.is_cut_short = false;
        let Some((key, value)) = entry.split_once('=') else {
            backup.damage.broken += 1;
            continue;
        };
        match version1::decode(key, value) {
            Some(item) => backup.items.push(item),
            None => {
                backup.unreadable.push(unreadable_line(&format!("{VERSION_1_PREFIX}{key}"), value));
                // This version has no count, so only a last entry that stops early shows a cut.
                backup.damage.is_cut_short = true;
            }
        }
    }
    backup
}

fn read_version_2(body: &str) -> Result<Backup, Error> {
    let entries = Entries::of(body);
    if entries.broken > 0
        && let Some(mended) = unwrapped(body)
    {
        return read_version_2(&mended);
    }
    let mut backup = Backup::default();
    let mut expected: Option<usize> = None;
    for object in entries.objects {
        if let Some(item) = format::decode(object) {
            backup.items.push(item);
        } else if let Ok(Count::Backup { items }) = serde_json::from_str(object) {
            expected = Some(expected.unwrap_or(0).saturating_add(items));
        } else {
            backup.unreadable.push(object.into());
        }
    }
    let found = backup.items.len() + backup.unreadable.len() + entries.broken;
    if expected == Some(0) && found == 0 {
        return Err(Error::Empty);
    }
    let is_cut_short = expected.map_or(entries.is_cut_short, |expected| found < expected);
    backup.damage = Damage { is_cut_short, broken: entries.broken };
    Ok(backup)
}

/// Undoes the wrapping of lines. A break has taken the place of either a space or nothing, and it
/// is undone only if just one of the two gives every wrapped item exactly as the game writes it.
fn unwrapped(body: &str) -> Option<String> {
    let unbroken: BTreeSet<&str> = Entries::of(body).objects.into_iter().collect();
    let is_exact = |object: &&str| {
        unbroken.contains(object)
            || format::decode(object).is_some_and(|item| format::encode(&item) == *object)
    };
    let mut readings = vec![body.replace('\n', ""), body.replace('\n', " ")];
    readings.retain(|reading| {
        let entries = Entries::of(reading);
        entries.broken == 0 && entries.objects.iter().all(is_exact)
    });
    if readings.len() == 1 { readings.pop() } else { None }
}
