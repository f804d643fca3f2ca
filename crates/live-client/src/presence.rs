//! Who has the game on their screen.

use std::collections::BTreeMap;

use baghchal_live::Key;

const HEARTBEAT_MS: u64 = 10_000;
/// Lets one heartbeat go astray.
const SILENCE_MS: u64 = 25_000;
/// However often the other player arrives, they are answered no faster than this.
const LEAST_GAP_MS: u64 = 1000;

/// Asks for an answer, so that a player who arrives need not wait for a heartbeat.
const ARRIVED: &str = "arrived";
const HERE: &str = "here";
const GONE: &str = "gone";

#[derive(Default)]
pub struct Presence {
    is_attending: bool,
    /// A change that is yet to be announced.
    news: Option<&'static str>,
    next_heartbeat: u64,
    last_heartbeat: u64,
    heard: BTreeMap<Key, u64>,
}

impl Presence {
    pub fn is_attending(&self) -> bool {
        self.is_attending
    }

    pub fn attend(&mut self, is_attending: bool) {
        if self.is_attending != is_attending {
            self.is_attending = is_attending;
            self.news = Some(if is_attending { ARRIVED } else { GONE });
        }
    }

    /// A relay has begun to pass messages on.
    pub fn reconnect(&mut self) {
        if self.is_attending {
            self.news = Some(ARRIVED);
        }
    }

    pub fn hear(&mut self, author: Key, word: &str, is_own: bool, now: u64) {
        match word {
            ARRIVED | HERE => _ = self.heard.insert(author, now),
            GONE => _ = self.heard.remove(&author),
            _ => {}
        }
        // When another tab with this seat leaves, the player has not.
        let needs_answer = if is_own { word == GONE } else { word == ARRIVED };
        if needs_answer {
            self.next_heartbeat = self.last_heartbeat + LEAST_GAP_MS;
        }
    }

    pub fn is_present(&self, player: Key, now: u64) -> bool {
        self.heard.get(&player).is_some_and(|&heard| now - heard < SILENCE_MS)
    }

    /// The word to send now, if one is due.
    pub fn announce(&mut self, now: u64) -> Option<&'static str> {
        let word = self.news.take().or((self.is_attending && now >= self.next_heartbeat).then_some(HERE))?;
        if word == HERE {
            self.last_heartbeat = now;
        }
        self.next_heartbeat = now + HEARTBEAT_MS;
        Some(word)
    }
}
