//! A saved game is a set of lines, so that two tabs' copies merge by union.

use std::collections::BTreeSet;
use std::mem;

use baghchal_live::{Fixture, Mark};

use crate::crypto::hash;
use crate::game_time::Offset;

const CHECKSUM_CHARS: usize = 8;

pub enum SavedItem {
    /// The token of a seat's link.
    Seat(String),
    /// To give on joining.
    Name(String),
    /// Its text. The checksum stands in for checking its signature again at each visit.
    Event(String),
    Mark(Mark, u64),
    Offset(Offset),
    Fixture(Fixture),
}

#[derive(Default)]
pub struct Saved {
    lines: BTreeSet<String>,
    unreported: Vec<String>,
}

impl SavedItem {
    /// `None` for a line that is damaged, or from a later release.
    pub fn parse(line: &str) -> Option<Self> {
        let (sum, content) = line.split_at_checked(CHECKSUM_CHARS)?;
        if sum != checksum(content) {
            return None;
        }
        match content.split_once(':')? {
            ("seat", token) => Some(Self::Seat(token.into())),
            ("name", name) => Some(Self::Name(name.into())),
            ("event", text) => Some(Self::Event(text.into())),
            ("mark", json) => {
                serde_json::from_str(json).ok().map(|(mark, ms)| Self::Mark(mark, ms))
            }
            ("offset", json) => serde_json::from_str(json).ok().map(Self::Offset),
            ("fixture", json) => serde_json::from_str(json).ok().map(Self::Fixture),
            _ => None,
        }
    }

    fn line(&self) -> String {
        let content = match self {
            Self::Seat(token) => format!("seat:{token}"),
            Self::Name(name) => format!("name:{name}"),
            Self::Event(text) => format!("event:{text}"),
            Self::Mark(mark, ms) => format!("mark:{}", serde_json::json!([mark, ms])),
            Self::Offset(offset) => format!("offset:{}", serde_json::json!(offset)),
            Self::Fixture(fixture) => format!("fixture:{}", serde_json::json!(fixture)),
        };
        checksum(&content) + &content
    }
}

impl Saved {
    pub fn add(&mut self, entry: &SavedItem) {
        let line = entry.line();
        if self.lines.insert(line.clone()) {
            self.unreported.push(line);
        }
    }

    /// Notes a line that the page already has, and returns whether it is new here.
    pub fn restore(&mut self, line: &str) -> bool {
        self.lines.insert(line.into())
    }

    /// The page may have thrown its copy away.
    pub fn report_all_again(&mut self) {
        self.unreported = self.lines.iter().cloned().collect();
    }

    pub fn take_unreported(&mut self) -> Vec<String> {
        mem::take(&mut self.unreported)
    }
}

fn checksum(content: &str) -> String {
    hash(&[content.as_bytes()]).to_string()[..CHECKSUM_CHARS].into()
}
