use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use baghchal::{Engine, Game, Level, Limits};
use baghchal_coach::{Explanation, Frame, Question, explain};
use fastrand::Rng;

use super::setup::{Setup, share, spread};
use crate::play::casual::casual_game;
use crate::play::computer::{Computer, Stopwatch};

/// A hint is asked for at one move in this many.
const HINT_ONE_IN: u32 = 8;
/// The nodes for a hint's move, in place of a time.
const HINT_NODES: u64 = 100_000;

const GROUPS: [&str; 4] =
    ["mistakes, with the data", "mistakes, without", "hints, with the data", "hints, without"];

struct Case {
    group: usize,
    explanation: Explanation,
    time: Duration,
}

impl Case {
    /// The kind of its reason. What a hint allows is no reason to play it.
    fn label(&self) -> Option<String> {
        let reason = self.explanation.reason?;
        let is_hint = self.group >= 2;
        let frame = match reason.frame {
            Frame::Played => "",
            Frame::Missed => "misses ",
            Frame::Line(0) if is_hint => return None,
            Frame::Line(0) => "allows ",
            Frame::Line(_) => "leads to ",
        };
        Some(format!("{frame}{:?}", reason.kind))
    }
}

pub fn measure(setup: &Setup, games: usize, list: bool) {
    let cases: Vec<_> = setup.trials(games, cases_in_game).into_iter().flatten().collect();
    for (group, name) in GROUPS.iter().enumerate() {
        let cases: Vec<_> = cases.iter().filter(|case| case.group == group).collect();
        if list {
            for case in &cases {
                let Explanation { position, played, before, after, reason, line, points } =
                    &case.explanation;
                println!(
                    "{name}\t{position}\t{played}\t{before:?} {after:?}\t{reason:?}\t{line:?}\t{points:?}"
                );
            }
        }
        let mut counts = BTreeMap::new();
        cases
            .iter()
            .filter_map(|case| case.label())
            .for_each(|label| *counts.entry(label).or_insert(0) += 1);
        println!("{name}: a reason for {}", share(counts.values().sum(), cases.len()));
        println!("  {}", spread(cases.iter().map(|case| case.time).collect()));
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
            .iter()
            .for_each(|(label, count)| println!("  {label}: {}", share(*count, cases.len())));
    }
}

fn cases_in_game(index: usize, master: &mut Engine, rng: &mut Rng) -> Vec<Case> {
    let plain = &mut Engine::new();
    let whole = casual_game(plain, index, rng);
    let mut game = Game::default();
    let mut cases = Vec::new();
    for &played in whole.moves() {
        let position = game.position();
        if rng.u32(..HINT_ONE_IN) == 0 {
            for (group, level, engine) in
                [(2, Level::Master, &mut *master), (3, Level::Hard, &mut *plain)]
            {
                let computer = Computer { level, limits: Limits::default().with_nodes(HINT_NODES) };
                let played = computer.think(engine, &game, rng.u64(..)).best_move();
                cases.push(case(
                    group,
                    engine,
                    Question { position, played, mistake: None, better: None },
                ));
            }
        }
        game.play(played).expect("the move was played before");
        let mut value = |position| {
            master.value(&position, &mut Stopwatch(Instant::now())).expect("the data is sound")
        };
        if -value(game.position()) < value(position) {
            cases.push(case(0, master, Question { position, played, mistake: None, better: None }));
            // Without the data, the explainer is told that it is a mistake, and nothing more.
            cases.push(case(
                1,
                plain,
                Question { position, played, mistake: Some(Vec::new()), better: None },
            ));
        }
    }
    cases
}

fn case(group: usize, engine: &mut Engine, question: Question) -> Case {
    let stopwatch = &mut Stopwatch(Instant::now());
    let explanation = explain(engine, &question, stopwatch).expect("the move is legal");
    Case { group, explanation, time: stopwatch.0.elapsed() }
}
