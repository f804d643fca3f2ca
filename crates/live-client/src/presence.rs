//! Who has the game on their screen, and which of their questions await an answer.

use std::collections::{BTreeMap, VecDeque};

use baghchal_live::Key;

use crate::note::{Answer, Word};

/// Counted from the last envelope of any kind, so there is none while moves flow.
pub const HEARTBEAT_MS: u64 = 20_000;
/// Lets one heartbeat go astray.
pub const SILENCE_MS: u64 = 45_000;
/// However often the others ask, they are answered no faster than this.
const PLAYERS_GAP_MS: u64 = 1000;
/// A crowd of watchers must not use up what a relay allows a player.
const WATCHERS_GAP_MS: u64 = 15_000;
/// Watchers are answered as fast as players until this many answers have gone in a row.
const WATCHERS_BURST: u64 = 3;
const MAX_QUESTIONS: usize = 32;

#[derive(Default)]
pub struct Presence {
    is_attending: bool,
    /// A change is yet to be announced.
    has_news: bool,
    sent_at: u64,
    heard: BTreeMap<Key, u64>,
    /// The latest, so that one that comes through several relays is answered once.
    questions: VecDeque<Question>,
    answered_at: u64,
    /// When the watchers' whole allowance of answers will be back.
    watchers_paid_at: u64,
}

struct Question {
    number: u32,
    heard_at: u64,
    is_from_player: bool,
    is_answered: bool,
}

impl Presence {
    pub fn is_attending(&self) -> bool {
        self.is_attending
    }

    pub fn attend(&mut self, is_attending: bool) {
        self.has_news |= self.is_attending != is_attending;
        self.is_attending = is_attending;
    }

    pub fn has_arrived(&self) -> bool {
        self.has_news && self.is_attending
    }

    pub fn hear(&mut self, author: Key, word: Word, is_own: bool, now: u64) {
        match word {
            Word::Here => _ = self.heard.insert(author, now),
            Word::Gone => _ = self.heard.remove(&author),
        }
        // When another tab with this seat leaves, the player has not.
        self.has_news |= is_own && word == Word::Gone && self.is_attending;
    }

    pub fn hear_question(&mut self, number: u32, is_from_player: bool, now: u64) {
        if self.questions.iter().any(|question| question.number == number) {
            return;
        }
        if self.questions.len() == MAX_QUESTIONS {
            self.questions.pop_front();
        }
        self.questions.push_back(Question {
            number,
            heard_at: now,
            is_from_player,
            is_answered: false,
        });
    }

    pub fn is_present(&self, player: Key, now: u64) -> bool {
        self.heard.get(&player).is_some_and(|&heard| now - heard < SILENCE_MS)
    }

    /// Whether a note has to go out by itself.
    pub fn is_due(&self, now: u64) -> bool {
        let has_allowance = self.watchers_paid_at <= now + (WATCHERS_BURST - 1) * WATCHERS_GAP_MS;
        let owes_answer =
            self.unanswered().any(|question| question.is_from_player || has_allowance);
        self.has_news
            || self.is_attending && now - self.sent_at >= HEARTBEAT_MS
            || owes_answer && now - self.answered_at >= PLAYERS_GAP_MS
    }

    /// What an envelope of events says.
    pub fn word(&self) -> Option<Word> {
        self.is_attending.then_some(Word::Here)
    }

    /// An envelope has gone out with that word.
    pub fn note_sending(&mut self, now: u64) {
        self.sent_at = now;
    }

    /// What a note that goes out by itself says.
    pub fn announce(&mut self, now: u64) -> (Option<Word>, Vec<Answer>) {
        let word = if self.has_news && !self.is_attending { Some(Word::Gone) } else { self.word() };
        self.has_news = false;
        self.sent_at = now;
        if self.unanswered().any(|question| !question.is_from_player) {
            self.watchers_paid_at = self.watchers_paid_at.max(now) + WATCHERS_GAP_MS;
        }
        let mut answers = Vec::new();
        for question in self.questions.iter_mut().filter(|question| !question.is_answered) {
            let held_ms = u32::try_from(now - question.heard_at).unwrap_or(u32::MAX);
            answers.push(Answer { question: question.number, held_ms });
            question.is_answered = true;
            self.answered_at = now;
        }
        (word, answers)
    }

    fn unanswered(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| !question.is_answered)
    }
}
