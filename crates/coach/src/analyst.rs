//! Works out an [`Analysis`] a little at a time: the moves' values and chances, and then the best
//! line.

use baghchal::{Engine, Host, Position, Unknown, Value};

use crate::analysis::{Analysis, Candidate};
use crate::best_line::best_line;
use crate::proofs::Proofs;
use crate::ranking::{percent_after_draw, standing};
use crate::solved::Solved;

/// How long one call works, unless calls have stopped getting anywhere.
const SLICE_MS: u64 = 100;
/// After this many calls in a row that add nothing, each takes twice as long. So any proof ends,
/// even one that loses ground whenever it is stopped.
const CALLS_TO_DOUBLE: u32 = 16;
/// The work for the best line.
const LINE_WORK: u32 = 200;

pub struct Analyst {
    analysis: Analysis,
    idle_calls: u32,
}

impl Analyst {
    pub fn new(position: Position) -> Self {
        let candidates = position.moves().into_iter().map(Candidate::unknown).collect();
        let analysis =
            Analysis { position, candidates, line: Vec::new(), distance: None, is_complete: false };
        Self { analysis, idle_calls: 0 }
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
        let known = self.values_known();
        let result = self.find_values(engine, slice);
        self.idle_calls = if self.values_known() == known { self.idle_calls + 1 } else { 0 };
        self.rank();
        match result {
            Ok(()) => self.finish(&mut Solved(Proofs::new(engine, host, LINE_WORK))),
            Err(Unknown::Stopped) => {}
            Err(unknown) => return Err(unknown),
        }
        Ok(())
    }

    fn values_known(&self) -> usize {
        self.analysis.candidates.iter().filter(|one| one.value.is_some()).count()
    }

    fn find_values(&mut self, engine: &mut Engine, host: &mut dyn Host) -> Result<(), Unknown> {
        let Analysis { position, candidates, .. } = &mut self.analysis;
        if candidates.iter().all(|candidate| candidate.value.is_some()) {
            return Ok(());
        }
        let result = engine.move_values(position, host, |played, value| {
            for candidate in candidates.iter_mut().filter(|one| one.played == played) {
                candidate.value = Some(value);
                if value == Value::Draw && candidate.chances.is_none() {
                    candidate.chances = Some(percent_after_draw(position, played));
                }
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
