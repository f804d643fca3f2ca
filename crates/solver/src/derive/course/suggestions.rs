//! Finds positions that could be exercises or closing games, for an author to choose from.

use std::collections::{BTreeMap, HashSet};

use baghchal::internals::canonical_key;
use baghchal::{Engine, Level, Position, Side, Value};
use baghchal_coach::Theme;
use baghchal_coach::board::is_safe;
use fastrand::Rng;

use super::exercise::result;
use super::reasons::{harm_is_seen, unexplained};
use crate::derive::puzzles::line::{Line, joined};
use crate::derive::puzzles::values::{Guessed, Values};
use crate::derive::puzzles::{depth, games, line_search, refutations};

const LONGEST_LINE: usize = 5;
const MOST_RIGHT_MOVES: usize = 4;
/// A closing game is within a learner's reach if Normal wins it against rung 3 with each of these
/// seeds.
const GAME_SEEDS: u64 = 3;

pub struct Suggester<'a> {
    values: &'a Guessed,
    engine: Engine,
    /// How many of each sort to give.
    each: usize,
    counts: BTreeMap<String, usize>,
    seen: HashSet<u64>,
}

impl<'a> Suggester<'a> {
    pub fn new(values: &'a Guessed, each: usize) -> Self {
        Self { values, engine: Engine::new(), each, counts: BTreeMap::new(), seen: HashSet::new() }
    }

    /// At most one suggestion from a new game: its sort, the position and, for an exercise, the
    /// line and the answers.
    pub fn try_game(&mut self, themes: &[Theme], rng: &mut Rng) -> Option<String> {
        let mut positions = games::positions(self.values, &mut self.engine, false, rng);
        positions.retain(|at| !self.seen.contains(&canonical_key(at)));
        rng.shuffle(&mut positions);
        let (start, (sort, details)) = positions.into_iter().find_map(|start| {
            Some((
                start,
                if themes.is_empty() { self.game(start) } else { self.exercise(start, themes) }?,
            ))
        })?;
        self.seen.insert(canonical_key(&start));
        *self.counts.entry(sort.clone()).or_default() += 1;
        Some(format!("{sort}\t{start}\t{details}"))
    }

    fn if_wanted(&self, sort: String) -> Option<String> {
        (self.counts.get(&sort).copied().unwrap_or(0) < self.each).then_some(sort)
    }

    fn exercise(&mut self, start: Position, themes: &[Theme]) -> Option<(String, String)> {
        themes.iter().find(|theme| theme.side() == start.turn())?;
        let (line, theme, right) =
            candidate(self.values, start).filter(|found| themes.contains(&found.1))?;
        let sort = self.if_wanted(format!(
            "{theme}, {}, {} moves, {}, {}, {}, {} captured",
            self.values.value(&start),
            line.moves.len(),
            if right > 1 { "several right" } else { "one right" },
            if start.goats_in_hand() > 0 { "placement" } else { "movement" },
            if is_safe(&start) { "quiet" } else { "a goat in danger" },
            start.goats_captured(),
        ))?;
        let exact = &self.values.exact;
        let is_fit = harm_is_seen(self.values, &line)
            && depth::to_understand(self.values, &line).is_some()
            && line.own_turns().all(|turn| exact.is_quick_to_prove(&turn.before))
            && candidate(exact, start).is_some_and(|proved| proved == (line.clone(), theme, right))
            && harm_is_seen(exact, &line)
            && unexplained(exact, &mut self.engine, &line).is_none();
        let right = || joined(&exact.right_moves(&start).collect::<Vec<_>>(), " ");
        if !is_fit {
            return None;
        }
        Some((
            sort,
            format!(
                "{}\t{}\t{}",
                joined(&line.moves, " "),
                right(),
                refutations::column(exact, &line)
            ),
        ))
    }

    fn game(&mut self, start: Position) -> Option<(String, String)> {
        let in_hand = start.goats_in_hand();
        let captured = start.goats_captured();
        let sort = self.if_wanted(format!(
            "{}, {} or fewer in hand, {captured} captured",
            start.turn(),
            in_hand.next_multiple_of(4)
        ))?;
        let exact = &self.values.exact;
        let players = [Level::Normal, Level::Rung3];
        let is_fit = start.outcome().is_none()
            && (start.turn() == Side::Goats || is_safe(&start))
            && self.values.value(&start) == Value::Win
            && exact.is_quick_to_prove(&start)
            && exact.value(&start) == Value::Win
            && (0..GAME_SEEDS)
                .all(|seed| result(&mut self.engine, start, players, seed) == Value::Win);
        if !is_fit {
            return None;
        }
        Some((sort, joined(&exact.right_moves(&start).collect::<Vec<_>>(), " ")))
    }
}

/// A line with its theme, and how many first moves are right. Where several are, all show the
/// theme.
fn candidate(values: &impl Values, start: Position) -> Option<(Line, Theme, usize)> {
    let goal = values.value(&start);
    let right: Vec<_> = values.right_moves(&start).take(MOST_RIGHT_MOVES + 1).collect();
    let single = |mv| Line { start, moves: vec![mv] };
    let line = match right[..] {
        [_] => line_search::find(values, start).filter(|line| line.moves.len() <= LONGEST_LINE)?,
        [first, ..]
            if goal == Value::Draw
                && right.len() <= MOST_RIGHT_MOVES.min(start.moves().len() / 2) =>
        {
            single(first)
        }
        _ => return None,
    };
    let theme = line.theme(goal)?;
    right[1..].iter().all(|&mv| single(mv).shows(theme, goal)).then_some((line, theme, right.len()))
}
