//! Works out an [`Analysis`] a little at a time: the moves' values, their ranking, and then the
//! best line.

use baghchal::internals::after;
use baghchal::{Engine, Host, Move, Position, Unknown, Value};

use crate::analysis::{Analysis, Candidate};
use crate::best_line::best_line;
use crate::forced_wins::Forcing;
use crate::proofs::Proofs;
use crate::ranking::{replies, room, standing};
use crate::solved::Solved;

/// How long one call works, unless calls have stopped getting anywhere.
const SLICE_MS: u64 = 100;
/// After this many calls in a row that add nothing, each takes twice as long. So any proof ends,
/// even one that loses ground whenever it is stopped.
const CALLS_TO_DOUBLE: u32 = 16;
/// The work for counting the replies that hold, and then the room. A count that it does not reach
/// stays unknown.
const REPLIES_WORK: u32 = 10_000;
const ROOM_WORK: u32 = 2000;
/// The work for the best line.
const LINE_WORK: u32 = 200;

pub struct Analyst {
    analysis: Analysis,
    /// For each drawing move whose replies are counted, those that hold.
    holding: Vec<(Move, Vec<Move>)>,
    replies_work: u32,
    room_work: u32,
    idle_calls: u32,
}

impl Analyst {
    pub fn new(position: Position) -> Self {
        let unknown =
            |played| Candidate { played, value: None, distance: None, replies: None, room: None };
        let candidates = position.moves().into_iter().map(unknown).collect();
        let analysis =
            Analysis { position, candidates, line: Vec::new(), distance: None, is_complete: false };
        Self {
            analysis,
            holding: Vec::new(),
            replies_work: REPLIES_WORK,
            room_work: ROOM_WORK,
            idle_calls: 0,
        }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Works for about a tenth of a second by the host's clock.
    ///
    /// # Errors
    /// If the engine cannot give exact values.
    pub fn advance(&mut self, engine: &mut Engine, host: &mut dyn Host) -> Result<(), Unknown> {
        if self.analysis.is_complete {
            return Ok(());
        }
        let ends_at = host.elapsed_ms() + (SLICE_MS << (self.idle_calls / CALLS_TO_DOUBLE).min(20));
        let slice = &mut Slice { host, ends_at };
        let known = self.facts_known();
        let result =
            self.find_values(engine, slice).and_then(|()| self.count_shares(engine, slice));
        self.idle_calls = if self.facts_known() == known { self.idle_calls + 1 } else { 0 };
        self.rank();
        match result {
            Ok(()) => self.finish(&mut Solved(Proofs::new(engine, host, LINE_WORK))),
            Err(Unknown::Stopped) => {}
            Err(unknown) => return Err(unknown),
        }
        Ok(())
    }

    fn facts_known(&self) -> usize {
        let facts =
            |one: &Candidate| [one.value.is_some(), one.replies.is_some(), one.room.is_some()];
        self.analysis.candidates.iter().flat_map(facts).filter(|&is_known| is_known).count()
    }

    fn find_values(&mut self, engine: &mut Engine, host: &mut dyn Host) -> Result<(), Unknown> {
        let Analysis { position, candidates, .. } = &mut self.analysis;
        if candidates.iter().all(|candidate| candidate.value.is_some()) {
            return Ok(());
        }
        let result = engine.move_values(position, host, |played, value| {
            for candidate in candidates.iter_mut().filter(|one| one.played == played) {
                candidate.value = Some(value);
            }
        });
        let mut proofs = Proofs::new(engine, host, 0);
        for candidate in
            candidates.iter_mut().filter(|one| one.value.is_some_and(|value| value != Value::Draw))
        {
            candidate.distance = proofs.distance(position, candidate.played);
        }
        result
    }

    fn count_shares(&mut self, engine: &mut Engine, host: &mut dyn Host) -> Result<(), Unknown> {
        let mut proofs = Proofs::new(engine, host, self.replies_work);
        let result = self.count_replies(&mut proofs);
        self.replies_work = proofs.work_left;
        // Running out of work ends a stage, where running out of time only interrupts it.
        result.or_else(|unknown| if self.replies_work == 0 { Ok(()) } else { Err(unknown) })?;

        self.rank();
        let mut proofs = Proofs::new(engine, host, self.room_work);
        let result = self.count_room(&mut proofs);
        self.room_work = proofs.work_left;
        result.or_else(|unknown| if self.room_work == 0 { Ok(()) } else { Err(unknown) })
    }

    fn count_replies(&mut self, proofs: &mut Proofs) -> Result<(), Unknown> {
        let Analysis { position, candidates, .. } = &mut self.analysis;
        for candidate in candidates
            .iter_mut()
            .filter(|one| one.value == Some(Value::Draw) && one.replies.is_none())
        {
            let (holding, share) = replies(proofs, &after(position, candidate.played))?;
            candidate.replies = Some(share);
            self.holding.push((candidate.played, holding));
        }
        Ok(())
    }

    fn count_room(&mut self, proofs: &mut Proofs) -> Result<(), Unknown> {
        let Analysis { position, candidates, .. } = &mut self.analysis;
        let forcing = &mut Forcing::new();
        for candidate in candidates.iter_mut().filter(|one| one.room.is_none()) {
            let Some((_, holding)) =
                self.holding.iter().find(|(played, _)| *played == candidate.played)
            else {
                continue;
            };
            candidate.room =
                Some(room(proofs, forcing, &after(position, candidate.played), holding)?);
            // The search for lost goats never looks at the clock.
            if proofs.host.should_stop() {
                return Err(Unknown::Stopped);
            }
        }
        Ok(())
    }

    /// The sort is stable, so equal moves keep their places from one call to the next.
    fn rank(&mut self) {
        let Analysis { position, candidates, .. } = &mut self.analysis;
        candidates.sort_by_key(|candidate| standing(position, candidate));
    }

    fn finish(&mut self, guide: &mut Solved) {
        let analysis = &mut self.analysis;
        (analysis.line, analysis.distance) =
            best_line(guide, &analysis.position, &analysis.candidates);
        if let Some(place) =
            analysis.candidates.iter().position(|one| Some(&one.played) == analysis.line.first())
        {
            analysis.candidates[..=place].rotate_right(1);
        }
        analysis.is_complete = true;
    }
}

/// Stops the proofs when the call's time is up.
struct Slice<'a> {
    host: &'a mut dyn Host,
    ends_at: u64,
}

impl Host for Slice<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.host.elapsed_ms()
    }

    fn should_stop(&mut self) -> bool {
        self.host.should_stop() || self.elapsed_ms() >= self.ends_at
    }
}
