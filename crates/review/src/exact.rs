//! The review with exact values.

use std::cell::Cell;

use baghchal::{Engine, Game, Host, Level, Limits, Move, Position, Repetition, Unknown, Value};

use crate::findings::{Review, TurningPoint, errors, punishment};
use crate::verdict::Verdict;

/// The nodes of a search for a move that looks natural.
const SUGGESTION_NODES: u64 = 40_000;

pub fn review(
    engine: &mut Engine,
    game: &Game,
    host: &mut dyn Host,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Review, Unknown> {
    // This fails before any progress is told, if the engine lacks Master's data.
    engine.value(&Position::START, host)?;
    let mut analyst = Analyst { engine, host };
    // The last step is to explain the turning points.
    let total = game.positions().len() + 1;
    let judge = |(done, position)| {
        progress(done, total);
        analyst.verdict(position)
    };
    // Backwards, since a later position's proof is often a part of an earlier one's.
    let mut verdicts =
        game.positions().iter().rev().enumerate().map(judge).collect::<Result<Vec<_>, _>>()?;
    verdicts.reverse();
    progress(total - 1, total);

    let explain = |(earlier, played): (Game, Move)| analyst.explain(&earlier, played).transpose();
    let turning_points = errors(game, &verdicts).filter_map(explain).collect::<Result<_, _>>()?;
    progress(total, total);
    Ok(Review { verdicts, turning_points })
}

struct Analyst<'a> {
    engine: &'a mut Engine,
    host: &'a mut dyn Host,
}

impl Analyst<'_> {
    fn verdict(&mut self, position: &Position) -> Result<Verdict, Unknown> {
        let value = self.engine.value(position, self.host)?;
        Ok(Verdict::of(position, Some(value)))
    }

    /// `None` if the repetition rule left no better move.
    fn explain(&mut self, game: &Game, played: Move) -> Result<Option<TurningPoint>, Unknown> {
        let position = game.position();
        let value = self.engine.value(&position, self.host)?;
        let mut found = Vec::new();
        self.engine.move_values(&position, self.host, |mv, kept| {
            found.extend((kept == value).then_some(mv))
        })?;
        let keeping: Vec<_> =
            game.legal_moves().into_iter().filter(|mv| found.contains(mv)).collect();
        let suggested = self.suggestion(position).filter(|mv| keeping.contains(mv));
        let (Some(better), Ok(after)) =
            (suggested.or(keeping.first().copied()), position.play(played))
        else {
            return Ok(None);
        };
        let punishment = punishment(after, |position| self.best_move(position));
        Ok(Some(TurningPoint { index: game.moves().len(), better, keeping, punishment }))
    }

    /// A move that is proved to keep the value.
    fn best_move(&mut self, position: Position) -> Option<Move> {
        let suggested = self.suggestion(position)?;
        let value = self.engine.value(&position, self.host).ok()?;
        if value == Value::Loss
            || self.engine.value(&position.play(suggested).ok()?, self.host) == Ok(-value)
        {
            return Some(suggested);
        }
        let found = Cell::new(None);
        let note = |mv, kept| found.set(found.get().or((kept == value).then_some(mv)));
        _ = self.engine.move_values(
            &position,
            &mut UntilFound { host: self.host, found: &found },
            note,
        );
        found.get()
    }

    /// While goats are placed it is Hard's, since a search by Master would make the engine forget
    /// its proofs.
    fn suggestion(&mut self, position: Position) -> Option<Move> {
        let level = if position.goats_in_hand() == 0 { Level::Master } else { Level::Hard };
        let limits = Limits::default().with_nodes(SUGGESTION_NODES);
        let report =
            self.engine.search(&Game::new(position, Repetition::Draw), level, limits, 0, self.host);
        report.ok().map(|report| report.best_move())
    }
}

/// Stops a search once it has given a move that will do.
struct UntilFound<'a> {
    host: &'a mut dyn Host,
    found: &'a Cell<Option<Move>>,
}

impl Host for UntilFound<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.host.elapsed_ms()
    }

    fn should_stop(&mut self) -> bool {
        self.found.get().is_some() || self.host.should_stop()
    }
}
