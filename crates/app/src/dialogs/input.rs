//! Decides what a pasted text or a file is.

use baghchal_records::{Error, Record, link_parts};

use super::import::Problem;
use crate::board::Setup;
use crate::storage::backup::{self, Backup};

pub enum Input {
    Backup(Backup),
    /// Games and studies, as records or as links. There is at least one, and some may be faulty.
    Games(Vec<Result<Record, Error>>),
    Diagram(Setup),
    /// The link to a puzzle or a screen, or a text that holds the link to a live game.
    Link(String),
}

impl Input {
    /// Whatever holds other things is looked for first, so that a link in a backup, or a backup's
    /// heading in a comment, is only text.
    pub fn of(text: &str) -> Result<Self, Problem> {
        if text.trim().is_empty() {
            return Err(Problem::Empty);
        }
        let found = backup::find(text);
        let mut games = Vec::new();
        if found.as_ref().is_none_or(|found| !found.has_items) {
            games = baghchal_records::read(text).unwrap_or_else(|error| vec![Err(error)]);
        }
        if games.iter().any(Result::is_ok) {
            return Ok(Self::Games(games));
        }
        if let Some(found) = found {
            return found.backup.map(Self::Backup).map_err(Problem::Backup);
        }
        if let Some(link) = link_in(&without_comments(text)) {
            return Ok(Self::Link(link.into()));
        }
        if let Some(setup) = Setup::from_diagram(text).map_err(Problem::Text)? {
            return Ok(Self::Diagram(setup));
        }
        match &games[..] {
            [] => Err(Problem::Text(Error::NoGame)),
            [Err(error)] => Err(Problem::Text(error.clone())),
            _ => Ok(Self::Games(games)),
        }
    }
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default();
    // A brace that is never closed opens no comment.
    let after_comments = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let outside: Vec<&str> = [start].into_iter().chain(after_comments).collect();
    outside.join(" ")
}

fn link_in(text: &str) -> Option<&str> {
    if baghchal_live::is_link(text) {
        return Some(text);
    }
    let mut fragments =
        text.match_indices('#').filter_map(|(at, _)| text[at..].split_whitespace().next());
    let opens_screen = |part: &String| part.starts_with("puzzle=") || part.starts_with("open=");
    let link = fragments.find(|fragment| link_parts(fragment).iter().any(opens_screen))?;
    Some(link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()))
}
