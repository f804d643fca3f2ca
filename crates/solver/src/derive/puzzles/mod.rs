//! Mines `puzzles.tsv` from game-like play.

mod depth;
mod forcing;
mod lines;

use std::collections::{BTreeMap, HashMap, HashSet};

use baghchal::internals::{after, canonical_key};
use baghchal::{Engine, Game, Move, Position, Side, Value};
use fastrand::Rng;
use rayon::prelude::*;

use crate::play::random_player::RandomPlayer;
use crate::solve::Solution;

/// The puzzles wanted for each theme, side, phase and grade.
const QUOTA: usize = 15;
const BATCHES: usize = 500;
const GAMES_PER_BATCH: usize = 400;
/// Past these depths, the point of the moves would not be seen when the line ends.
const DEEPEST: u32 = 12;
const DEEPEST_SINGLE_MOVE: u32 = 3;

struct Puzzle {
    start: Position,
    line: Vec<Move>,
    theme: &'static str,
    depth: u32,
}

/// The theme, the side, and whether goats are in hand.
type Kind = (&'static str, Side, bool);

impl Puzzle {
    fn kind(&self) -> Kind {
        (self.theme, self.start.turn(), self.start.goats_in_hand() > 0)
    }

    fn ends_game(&self) -> bool {
        self.line.iter().fold(self.start, |position, &mv| after(&position, mv)).outcome().is_some()
    }

    const fn grade(&self) -> &'static str {
        match self.depth {
            ..=3 => "easy",
            4..=6 => "medium",
            _ => "hard",
        }
    }

    fn row(&self, solution: &Solution) -> String {
        let spaced = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        let refutations = lines::turns(self.start, &self.line).map(|(position, right)| {
            let mut by_answer = BTreeMap::<_, Vec<_>>::new();
            for wrong in position.moves().into_iter().filter(|&mv| mv != right) {
                let answer = spaced(&lines::refutation(solution, &position, wrong)[1..]);
                by_answer.entry(answer).or_default().push(wrong.to_string());
            }
            let groups =
                by_answer.iter().map(|(answer, wrong)| format!("{} {answer}", wrong.join("/")).trim_end().to_owned());
            groups.collect::<Vec<_>>().join(",")
        });
        let Self { start, theme, depth, .. } = self;
        let refutations = refutations.collect::<Vec<_>>().join("|");
        format!("{start}\t{}\t{theme}\t{}\t{depth}\t{refutations}\n", spaced(&self.line), self.grade())
    }
}

/// The whole file, from easy to hard.
pub fn mine(solution: &Solution, seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let progress = crate::progress::bar("mining", BATCHES);
    let mut puzzles = Vec::new();
    let mut seen = HashSet::new();
    let mut counts = HashMap::<Kind, HashMap<&str, usize>>::new();
    for _ in 0..BATCHES {
        let games: Vec<_> = (0..GAMES_PER_BATCH).map(|_| rng.fork()).collect();
        let wanted = |kind: Kind| counts.get(&kind).is_none_or(|grades| grades.values().sum::<usize>() < 3 * QUOTA);
        let search = |engine: &mut Engine, mut rng: Rng| from_one_game(solution, engine, &mut rng, &wanted);
        for puzzle in games.into_par_iter().map_init(Engine::new, search).flatten().collect::<Vec<_>>() {
            let keys: Vec<_> = lines::turns(puzzle.start, &puzzle.line).map(|(at, _)| canonical_key(&at)).collect();
            let count = counts.entry(puzzle.kind()).or_default().entry(puzzle.grade()).or_default();
            if *count < QUOTA && keys.iter().all(|key| !seen.contains(key)) {
                *count += 1;
                seen.extend(keys);
                puzzles.push(puzzle);
            }
        }
        progress.inc(1);
    }
    rng.shuffle(&mut puzzles);
    puzzles.sort_by_key(|puzzle| (puzzle.depth, puzzle.line.len(), !puzzle.ends_game()));
    let rows: String = puzzles.par_iter().map(|puzzle| puzzle.row(solution)).collect();
    format!("fen\tmoves\ttheme\tgrade\tdepth\trefutations\n{rows}")
}

/// The longest puzzle in one game, so that no two come from the same stretch of play.
fn from_one_game(
    solution: &Solution,
    engine: &mut Engine,
    rng: &mut Rng,
    wanted: &impl Fn(Kind) -> bool,
) -> Option<Puzzle> {
    let mut game = Game::default();
    let random_player = RandomPlayer::new(rng);
    while game.outcome().is_none() {
        let mut moves: Vec<_> = solution.moves(&game.position()).collect();
        // A decided movement phase is played perfectly. At random, the goats would seldom close a trap, and
        // the tigers would make it too easy.
        if solution.tablebase_value(&game.position()).is_some_and(|stored| stored.sign() != 0) {
            let preference = |&(mv, next, value): &(Move, Position, Value)| solution.preference(mv, &next, value);
            let best = moves.iter().map(preference).max();
            moves.retain(|candidate| Some(preference(candidate)) == best);
        }
        game.play(random_player.choose(&moves, rng).0).ok()?;
    }
    let candidates = game.positions().iter().filter_map(|&start| {
        let theme = match (solution.value(&start), start.turn()) {
            (Value::Draw, _) => "defend",
            (Value::Win, Side::Goats) => "trap",
            (Value::Win, Side::Tigers) => "capture",
            _ => return None,
        };
        let puzzle =
            Some(Puzzle { start, line: Vec::new(), theme, depth: 0 }).filter(|puzzle| wanted(puzzle.kind()))?;
        Some(Puzzle { line: lines::find(solution, &start)?, ..puzzle })
    });
    let puzzle = candidates.max_by_key(|puzzle| puzzle.line.len())?;
    // A winning move may look good at once, but it takes the whole line to see that it wins.
    let mut depth = if puzzle.theme == "defend" { 1 } else { puzzle.line.len() as u32 };
    for (position, mv) in lines::turns(puzzle.start, &puzzle.line) {
        if !puzzle.ends_game() {
            depth = depth.max(lines::depth_to_refute_natural_moves(solution, &position, mv)? as u32);
        }
        depth = depth.max(depth::needed(engine, position, mv)?);
    }
    (depth <= if puzzle.line.len() > 1 { DEEPEST } else { DEEPEST_SINGLE_MOVE }).then_some(Puzzle { depth, ..puzzle })
}
