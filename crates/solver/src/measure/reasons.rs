//! Whether the coach's reasons are true, and tell one move from another.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use baghchal::internals::after;
use baghchal::{Engine, Game, Level, Limits, Move, Position, Value};
use baghchal_coach::check::{is_true_difference, is_true_of};
use baghchal_coach::{Contrast, Explanation, Question, explain, theme_of_mistake};
use fastrand::Rng;

use super::setup::{Setup, share, spread};
use crate::play::computer::{Computer, Stopwatch};

const LOW_RUNGS: [Level; 4] = [Level::Rung1, Level::Easy, Level::Rung3, Level::Rung4];
/// A long game would otherwise give the same mistake over and over.
const MISTAKES_A_GAME: usize = 4;
/// The nodes for a hint's move, in place of a time.
const HINT_NODES: u64 = 20_000;

/// One explanation, and how it stood up to the check.
struct Case {
    explanation: Explanation,
    time: Duration,
    is_true: bool,
    /// The rows of the report that it counts in.
    rows: Vec<String>,
}

/// A mistake and a hint, each explained with Master's data and without.
type Trial = [Case; 4];

const GROUPS: [&str; 4] =
    ["mistakes, with the data", "mistakes, without", "hints, with the data", "hints, without"];

pub fn measure(setup: &Setup, mistakes: usize, list: bool) -> Result<()> {
    let games = setup.trials(mistakes.div_ceil(MISTAKES_A_GAME), |_, master, rng| {
        let mut trials = Vec::new();
        while trials.len() < MISTAKES_A_GAME {
            trials.extend(trials_in_game(master, rng, MISTAKES_A_GAME - trials.len()));
        }
        trials
    });
    let trials: Vec<_> = games.into_iter().flatten().take(mistakes).collect();
    for (group, name) in GROUPS.iter().enumerate() {
        report(name, &trials.iter().map(|trial| &trial[group]).collect::<Vec<_>>(), list);
    }
    ensure!(trials.iter().flatten().all(|case| case.is_true), "a reason is false");
    Ok(())
}

fn report(name: &str, cases: &[&Case], list: bool) {
    for case in cases.iter().filter(|case| list || !case.is_true) {
        let Explanation { position, played, before, after, reason, difference, line, points } =
            &case.explanation;
        println!(
            "{name}\t{}\t{position}\t{played}\t{before:?} {after:?}\t{reason:?}\t{difference:?}\t\
             {line:?}\t{points:?}",
            case.is_true
        );
    }
    let wrong = cases.iter().filter(|case| !case.is_true).count();
    println!("{name}: false, or true of the other move too: {}", share(wrong, cases.len()));
    println!("  {}", spread(cases.iter().map(|case| case.time).collect()));
    let mut counts = BTreeMap::new();
    for row in cases.iter().flat_map(|case| &case.rows) {
        *counts.entry(row).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    for (row, count) in counts {
        println!("  {row}: {}", share(count, cases.len()));
    }
}

/// Up to `most` of the moves that lower the exact value in a game between low rungs, each with a
/// hint at any position of that game.
fn trials_in_game(master: &mut Engine, rng: &mut Rng, most: usize) -> Vec<Trial> {
    let plain = &mut Engine::new();
    let levels = [(); 2].map(|()| LOW_RUNGS[rng.usize(..LOW_RUNGS.len())]);
    let mut game = Game::default();
    while game.outcome().is_none() {
        let computer =
            Computer { level: levels[game.moves().len() % 2], limits: Limits::unlimited() };
        game.play(computer.think(plain, &game, rng.u64(..)).best_move())
            .expect("the move is legal");
    }
    let mut moves: Vec<_> = game.positions().iter().zip(game.moves()).collect();
    rng.shuffle(&mut moves);
    let mut trials = Vec::new();
    for &(position, &played) in &moves {
        if trials.len() == most {
            break;
        } else if !is_mistake(master, position, played) {
            continue;
        }
        // Without the data, as in a puzzle, the explainer is told of one better move.
        let better = suggestion(master, Level::Master, position);
        let hinted = moves[rng.usize(..moves.len())].0;
        let by_master = suggestion(master, Level::Master, hinted);
        let by_hard = suggestion(plain, Level::Hard, hinted);
        let with_data = explained(master, hinted, by_master, None);
        let without = explained(plain, hinted, by_hard, None);
        trials.push([
            mistake(explained(master, position, played, None), master),
            mistake(explained(plain, position, played, Some(better)), master),
            hint(with_data, master),
            hint(without, master),
        ]);
    }
    trials
}

fn suggestion(engine: &mut Engine, level: Level, position: &Position) -> Move {
    let computer = Computer { level, limits: Limits::default().with_nodes(HINT_NODES) };
    computer.think(engine, &Game::new(*position, Default::default()), 0).best_move()
}

fn value(master: &mut Engine, position: &Position) -> Value {
    master.value(position, &mut Stopwatch(Instant::now())).expect("the data is sound")
}

fn is_mistake(master: &mut Engine, position: &Position, played: Move) -> bool {
    -value(master, &after(position, played)) < value(master, position)
}

fn explained(engine: &mut Engine, position: &Position, played: Move, better: Option<Move>) -> Case {
    let question =
        Question { position: *position, played, mistake: better.map(|_| Vec::new()), better };
    let stopwatch = &mut Stopwatch(Instant::now());
    let explanation = explain(engine, &question, stopwatch).expect("the move is legal");
    Case { explanation, time: stopwatch.0.elapsed(), is_true: true, rows: Vec::new() }
}

fn mistake(mut case: Case, master: &mut Engine) -> Case {
    let Explanation { position, played, difference, .. } = &case.explanation;
    let Some(difference) = difference else {
        case.rows.push("no better move".into());
        return case;
    };
    let is_recommended = case.explanation.before.is_some();
    case.is_true = is_true_difference(&case.explanation)
        && !(is_recommended && is_mistake(master, position, difference.better));
    let contrast = difference.contrast;
    if contrast != Contrast::Deep {
        case.rows.push("a concrete difference".into());
    }
    if !contrast.is_deep() {
        case.rows.push("a concrete difference within four turns".into());
    }
    case.rows.push(match contrast {
        Contrast::Trap { .. } => "the trap".into(),
        Contrast::Captures { .. } => "goats won".into(),
        Contrast::Asset { asset, .. } => format!("{asset:?}, at once"),
        Contrast::Grip { asset, .. } => format!("{asset:?}, by force"),
        Contrast::SafeMoves { .. } | Contrast::Room { .. } => "a count of moves".into(),
        Contrast::Deep => "only the two lines".into(),
    });
    let theme = theme_of_mistake(position, *played, difference.better);
    case.rows.extend(theme.map(|theme| format!("theme {theme}")));
    case
}

fn hint(mut case: Case, master: &mut Engine) -> Case {
    let explanation = &case.explanation;
    let position = &explanation.position;
    let mut failing = position.moves().to_vec();
    failing.retain(|&other| is_mistake(master, position, other));
    let mut is_true = |played| is_true_of(explanation, played, &mut |at| value(master, at));
    if let Some(reason) = explanation.reason {
        case.is_true = is_true(explanation.played);
        case.rows.extend(["a reason".into(), format!("{:?}", reason.kind)]);
    }
    if 2 * failing.len() >= position.moves().len() {
        case.rows.push("half of the moves fail".into());
        if explanation.reason.is_some() && !failing.into_iter().any(is_true) {
            case.rows.push("half of the moves fail, and the reason fits none of them".into());
        }
    }
    case
}
