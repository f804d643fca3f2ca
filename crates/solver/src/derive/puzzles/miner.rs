//! Finds new puzzles of the kinds that are still wanted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use baghchal::internals::canonical_key;
use baghchal::{Engine, Position};
use baghchal_coach::Theme;
use fastrand::Rng;

use super::line::Line;
use super::rating::grade;
use super::row::Row;
use super::theme::EARLY;
use super::values::{Guessed, Values};
use super::{depth, games, line_search, rating, refutations};

/// The puzzles wanted in each grade: from early positions, and from later ones. Some kinds are much
/// rarer than others.
const QUOTAS: [(Theme, [usize; 3], [usize; 3]); 11] = [
    (Theme::Edges, [46, 42, 10], [0; 3]),
    (Theme::Wall, [22, 20, 6], [20, 20, 12]),
    (Theme::Holes, [4, 2, 0], [30, 32, 8]),
    (Theme::Placements, [0; 3], [30, 32, 28]),
    (Theme::Sacrifice, [2, 4, 8], [6, 26, 36]),
    (Theme::Trap, [0; 3], [32, 28, 12]),
    (Theme::Spread, [30, 22, 8], [0; 3]),
    (Theme::Double, [24, 24, 6], [24, 24, 22]),
    (Theme::Break, [4, 2, 2], [30, 24, 10]),
    (Theme::Free, [0; 3], [30, 30, 46]),
    (Theme::Squeeze, [0; 3], [30, 36, 16]),
];
/// Past this depth, the point of the moves would not be seen when the line ends.
const DEEPEST: u32 = 12;

/// A theme, and whether the position is past the early ones.
type Kind = (Theme, bool);

fn is_late(position: &Position) -> bool {
    position.goats_in_hand() < EARLY
}

pub struct Miner<'a> {
    values: &'a Guessed,
    engine: Engine,
    /// How many more are wanted, by grade. A kind is dropped when it is full.
    wanted: BTreeMap<Kind, [usize; 3]>,
    /// The positions in which the puzzles so far ask for a move.
    seen: HashSet<u64>,
}

impl<'a> Miner<'a> {
    pub fn new(values: &'a Guessed, puzzles: &[Row], only_early: bool) -> Self {
        let quotas = QUOTAS
            .iter()
            .flat_map(|&(theme, early, late)| [((theme, false), early), ((theme, true), late)]);
        let wanted =
            quotas.filter(|&((_, late), quota)| quota != [0; 3] && !(late && only_early)).collect();
        let mut miner = Self { values, engine: Engine::new(), wanted, seen: HashSet::new() };
        puzzles.iter().for_each(|puzzle| miner.count(puzzle));
        miner
    }

    fn count(&mut self, puzzle: &Row) {
        self.seen.extend(puzzle.line.own_turns().map(|turn| canonical_key(&turn.before)));
        let Some(theme) = puzzle.theme else { return };
        let kind = (theme, is_late(&puzzle.line.start));
        if let Some(wanted) = self.wanted.get_mut(&kind) {
            let count = &mut wanted[grade(puzzle.rating)];
            *count = count.saturating_sub(1);
        }
        self.wanted.retain(|_, wanted| *wanted != [0; 3]);
    }

    pub fn wanted(&self) -> &BTreeMap<Kind, [usize; 3]> {
        &self.wanted
    }

    /// At most one puzzle from a new game, so that no two come from the same stretch of play.
    pub fn try_game(&mut self, rng: &mut Rng) -> Option<Row> {
        let only_early = self.wanted.keys().all(|&(_, late)| !late);
        let positions = games::positions(self.values, &mut self.engine, only_early, rng);
        let puzzle = self
            .candidates(&positions)
            .into_iter()
            .find_map(|(line, kind)| self.confirm(line, kind))?;
        self.count(&puzzle);
        Some(puzzle)
    }

    /// What the network takes for puzzles, the most wanted first.
    fn candidates(&self, positions: &[Position]) -> Vec<(Line, Kind)> {
        let may_be_wanted = |start: &&Position| {
            self.wanted
                .keys()
                .any(|&(theme, late)| theme.side() == start.turn() && late == is_late(start))
        };
        let candidate = |&start: &Position| {
            let line = line_search::find(self.values, start)?;
            let kind = (line.theme(self.values.value(&start))?, is_late(&start));
            let is_new =
                line.own_turns().all(|turn| !self.seen.contains(&canonical_key(&turn.before)));
            (is_new && self.wanted.contains_key(&kind)).then_some((line, kind))
        };
        let mut found: Vec<_> =
            positions.iter().filter(may_be_wanted).filter_map(candidate).collect();
        found.sort_by_key(|(line, kind)| {
            Reverse((self.wanted[kind].iter().sum::<usize>(), line.moves.len()))
        });
        found
    }

    /// Makes a puzzle of a line if its grade is wanted, and the exact values give the same line.
    fn confirm(&mut self, line: Line, kind: Kind) -> Option<Row> {
        if self.wanted[&kind][rating::likely_grade(&mut self.engine, &line)] == 0 {
            return None;
        }
        depth::to_understand(self.values, &line)?;
        let depth_to_find =
            depth::to_find(&mut self.engine, &line).filter(|&depth| depth <= DEEPEST)?;
        let rating = rating::of_puzzle(&mut self.engine, &line);
        let exact = &self.values.exact;
        if self.wanted[&kind][grade(rating)] == 0
            || !line.own_turns().all(|turn| exact.is_quick_to_prove(&turn.before))
        {
            return None;
        }
        let line = line_search::find(exact, line.start).filter(|proved| *proved == line)?;
        let goal = exact.value(&line.start);
        let theme = line.theme(goal);
        let depth = depth::to_understand(exact, &line)?.max(depth_to_find);
        if theme != Some(kind.0) {
            return None;
        }
        Some(Row {
            refutations: refutations::column(exact, &line),
            line,
            theme,
            depth,
            goal,
            rating,
        })
    }
}
