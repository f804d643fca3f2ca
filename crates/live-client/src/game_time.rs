//! The time that a game's steps are dated in. It is the clock of the device that made the
//! invitation. Every other device learns how far its own is from that, by asking one that knows and
//! halving the round trip.

use serde::{Deserialize, Serialize};

use crate::note::{Answer, Reading};
use crate::time::PATIENCE_MS;

/// How long a device that has arrived waits for an answer before it goes by what it has.
const ANSWER_WAIT_MS: u64 = 3000;
/// A reading that arrives older than this, or from the future, makes a device ask again.
const LONGEST_TRIP_MS: i64 = 3000;
/// Times that differ by less are the same.
const TOLERANCE_MS: u64 = 150;
/// An answer to a watcher may be held back for a while.
const QUESTION_LIFE_MS: u64 = 60_000;
const LEAST_GAP_MS: u64 = 5000;
/// An offset that may be out by more is asked for again, a few times.
const ROUGH_MS: u32 = 500;
const MAX_REFINEMENTS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offset {
    /// A saved game holds every offset that there has been. The one with the highest number holds.
    number: u32,
    /// How far the game's time is ahead of the device's.
    ms: i64,
    error_ms: u32,
}

pub struct GameTime {
    offset: Option<Offset>,
    steady_since: u64,
    is_shaken: bool,
    trust: Trust,
    /// A reading has not fitted.
    has_doubt: bool,
    refinements: u32,
    asked_at: u64,
    /// Those that may yet be answered, each with when it was sent.
    questions: Vec<(u32, u64)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    /// The date may have been changed since the offset was learnt.
    Unasked,
    Asked {
        at: u64,
    },
    Answered,
}

impl GameTime {
    pub fn new(now: u64) -> Self {
        Self {
            offset: None,
            steady_since: now,
            is_shaken: false,
            trust: Trust::Unasked,
            has_doubt: false,
            refinements: 0,
            asked_at: 0,
            questions: Vec::new(),
        }
    }

    pub fn offset(&self) -> Option<Offset> {
        self.offset
    }

    pub fn offset_ms(&self) -> Option<i64> {
        self.offset.map(|offset| offset.ms)
    }

    pub fn restore(&mut self, saved: Offset) {
        if self.offset.is_none_or(|offset| offset.number < saved.number) {
            self.offset = Some(saved);
        }
    }

    /// The device has slept, or its date has been changed.
    pub fn jump(&mut self, now: u64) {
        self.steady_since = now;
        self.is_shaken = true;
        self.trust = Trust::Unasked;
        self.questions.clear();
    }

    pub fn is_comparing(&self, now: u64) -> bool {
        match self.trust {
            Trust::Unasked => true,
            Trust::Asked { at } => now - at < ANSWER_WAIT_MS,
            Trust::Answered => false,
        }
    }

    pub fn wants_to_ask(&self, now: u64) -> bool {
        self.trust == Trust::Unasked || self.has_doubt && now - self.asked_at >= LEAST_GAP_MS
    }

    pub fn ask(&mut self, question: u32, now: u64) {
        if self.trust == Trust::Unasked {
            self.trust = Trust::Asked { at: now };
        }
        self.has_doubt = false;
        self.asked_at = now;
        self.questions.retain(|&(_, sent_at)| now - sent_at < QUESTION_LIFE_MS);
        self.questions.push((question, now));
    }

    pub fn reading(&self, now: u64) -> Option<Reading> {
        let Offset { ms, error_ms, .. } = self.offset?;
        let game_ms = now.saturating_add_signed(ms);
        Some(Reading {
            game_ms,
            error_ms,
            steady_ms: now - self.steady_since,
            is_shaken: self.is_shaken,
        })
    }

    /// Takes what a player's page has just sent.
    pub fn hear(&mut self, reading: Reading, answers: &[Answer], now: u64) {
        let answered = answers.iter().find_map(|answer| {
            let &(_, sent_at) =
                self.questions.iter().find(|&&(question, _)| question == answer.question)?;
            Some((sent_at, answer.held_ms))
        });
        match answered {
            Some((sent_at, held_ms)) => self.compare(reading, sent_at, held_ms, now),
            None => self.has_doubt |= self.is_worth_asking(reading, now),
        }
    }

    fn compare(&mut self, reading: Reading, sent_at: u64, held_ms: u32, now: u64) {
        let one_way_ms = (now - sent_at).saturating_sub(held_ms.into()) / 2;
        if one_way_ms > PATIENCE_MS / 2 {
            self.has_doubt = true;
            return;
        }
        let ms = difference(reading.game_ms.saturating_add(one_way_ms), now);
        let error_ms =
            reading.error_ms.saturating_add(u32::try_from(one_way_ms).unwrap_or(u32::MAX));
        let number = self.offset.map_or(0, |offset| offset.number).saturating_add(1);
        let is_steadier = self.yields_to(reading, sent_at);
        let fits = |own: Offset| own.ms.abs_diff(ms) <= one_way_ms + TOLERANCE_MS;
        match self.offset {
            Some(own) if !fits(own) && !is_steadier => return,
            Some(own) if fits(own) && own.error_ms <= error_ms => {}
            _ => self.offset = Some(Offset { number, ms, error_ms }),
        }
        self.steady_since = self.steady_since.min(now.saturating_sub(reading.steady_ms));
        self.is_shaken = false;
        self.trust = Trust::Answered;
        let is_rough = self.offset.is_some_and(|offset| offset.error_ms > ROUGH_MS);
        self.refinements += u32::from(is_rough);
        // So slow a round trip was probably held up one way.
        self.has_doubt =
            is_rough && one_way_ms > 2 * u64::from(ROUGH_MS) && self.refinements < MAX_REFINEMENTS;
    }

    /// Of two devices that disagree, the one whose date has been left alone for longer is right.
    /// The reading was made no sooner than `made_after`.
    fn yields_to(&self, reading: Reading, made_after: u64) -> bool {
        if self.is_shaken != reading.is_shaken {
            return self.is_shaken;
        }
        reading.steady_ms >= made_after.saturating_sub(self.steady_since)
    }

    fn is_worth_asking(&self, reading: Reading, now: u64) -> bool {
        let Some(own) = self.reading(now) else { return true };
        let trip_ms = difference(own.game_ms, reading.game_ms);
        let is_odd = trip_ms < -i64::from(ROUGH_MS) || trip_ms > LONGEST_TRIP_MS;
        let may_be_steadier =
            self.yields_to(reading, now.saturating_sub(LONGEST_TRIP_MS.unsigned_abs()));
        let is_rough = own.error_ms > ROUGH_MS && reading.error_ms < own.error_ms;
        is_odd && may_be_steadier || is_rough && self.refinements < MAX_REFINEMENTS
    }
}

fn difference(later: u64, earlier: u64) -> i64 {
    later.checked_signed_diff(earlier).unwrap_or(i64::MAX)
}
