//! The first line of every envelope. It is about the moment of sending, so it is read only as it is
//! passed on.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// Tells a page's own notes from those of another with the same seat.
    pub page: u32,
    pub presence: Option<Word>,
    /// There is none without a clock, or if the sender does not know the game's time.
    pub time: Option<Reading>,
    /// Asks every player's page for a note that names this number.
    pub question: Option<u32>,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Word {
    Here,
    Gone,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub game_ms: u64,
    /// The most by which that can be out.
    pub error_ms: u32,
    /// How long this time has been kept without a reload or a jump of the date, here or where it
    /// was learnt.
    pub steady_ms: u64,
    /// The date has jumped, and no other device has borne the time out since.
    pub is_shaken: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub question: u32,
    /// How long the question waited for it.
    pub held_ms: u32,
}

impl Note {
    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn parse(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok()
    }
}
