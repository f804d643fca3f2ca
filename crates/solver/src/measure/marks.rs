//! Which moves get a mark: goats given away, sound sacrifices, and Normal's moves.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use baghchal::internals::after;
use baghchal::{Engine, Game, Level, Move, Position, Repetition, Side, Value};
use baghchal_coach::board::{after_safe_moves, is_safe};
use baghchal_review::{inaccuracies, review};
use fastrand::Rng;

use super::setup::{Setup, share};
use crate::play::beginner::beginners_move;
use crate::play::computer::Stopwatch;
use crate::play::player::{Player, play_out};
use crate::reference::Row;

const MOVES: usize = 60;
/// Who has the goats against Normal, in turn.
const GOATS: [Player; 3] =
    [Player::Script(beginners_move), Player::Rung(Level::Easy), Player::Rung(Level::Normal)];
/// Each with the tigers' turns for which another move would have kept every goat.
const GIFTS: [(&str, u8); 2] = [
    ("goats given away that could last two turns", 2),
    ("goats given away that could last four turns", 4),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Mistake,
    Inaccuracy,
}

/// What kind of move it is, and its mark with Master's data and without.
type Case = (&'static str, [Option<Mark>; 2]);

pub fn measure(setup: &Setup, rows: &[Row], games: usize) {
    let trials = setup.trials(games, trial);
    let sacrifices: Vec<_> = rows.iter().filter_map(needed_sacrifice).collect();
    let sacrifices = setup.trials(sacrifices.len(), |index, master, _| {
        let both =
            [master, &mut Engine::new()].map(|engine| marks(engine, &sacrifices[index]).0[0]);
        ("sacrifices that do better than any safe move", both)
    });
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(kind, marks) in trials.iter().flat_map(|trial| &trial.0).chain(&sacrifices) {
        kinds.entry(kind).or_default().push(marks);
    }
    for (column, title) in ["with Master's data", "without it"].into_iter().enumerate() {
        let time: Duration = trials.iter().map(|trial| trial.1[column]).sum();
        println!("{title}, {:.0?} a game:", time / games.max(1) as u32);
        for (kind, cases) in &kinds {
            let count = |mark| cases.iter().filter(|marks| marks[column] == Some(mark)).count();
            let mistakes = share(count(Mark::Mistake), cases.len());
            let inaccuracies = share(count(Mark::Inaccuracy), cases.len());
            println!("  {kind}: mistakes {mistakes}, inaccuracies {inaccuracies}");
        }
    }
}

/// The cases of one game, and the times of its two reviews.
fn trial(index: usize, master: &mut Engine, rng: &mut Rng) -> (Vec<Case>, [Duration; 2]) {
    let plain = &mut Engine::new();
    let goats = GOATS[index % GOATS.len()];
    let mut game = play_out(Game::default(), goats, Player::Rung(Level::Normal), plain, rng);
    while game.moves().len() > MOVES {
        game.undo();
    }
    let (exact, exact_time) = marks(master, &game);
    let (estimated, estimated_time) = marks(plain, &game);
    let mut cases = Vec::new();
    for (number, (position, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
        let both = [exact[number], estimated[number]];
        if matches!(goats, Player::Rung(Level::Normal)) {
            cases.push(("Normal's moves against itself", both));
        }
        for (kind, turns) in GIFTS {
            if position.turn() == Side::Goats && is_gift(master, position, played, turns) {
                cases.push((kind, both));
            }
        }
    }
    (cases, [exact_time, estimated_time])
}

/// Each move's mark, and how long the review took.
fn marks(engine: &mut Engine, game: &Game) -> (Vec<Option<Mark>>, Duration) {
    let stopwatch = &mut Stopwatch(Instant::now());
    let found = review(engine, game, stopwatch, |_, _| {});
    let mut marks = vec![None; game.moves().len()];
    for point in &found.turning_points {
        marks[point.index] = Some(Mark::Mistake);
    }
    for inaccuracy in inaccuracies(engine, game, &found, stopwatch) {
        marks[inaccuracy.index] = Some(Mark::Inaccuracy);
    }
    (marks, stopwatch.0.elapsed())
}

/// The move leaves a goat to be jumped and does not win, although a move of at least its value
/// loses no goat in the tigers' next `turns`.
fn is_gift(master: &mut Engine, position: &Position, played: Move, turns: u8) -> bool {
    let next = after(position, played);
    if is_safe(&next) {
        return false;
    }
    let reached = goats_value(master, &next);
    let mut others = after_safe_moves(position).into_iter().filter(|safe| lasts(safe, turns));
    reached != Value::Win && others.any(|safe| goats_value(master, &safe) >= reached)
}

/// Whether the goats, who have made a safe move, can keep every goat for `turns` of the tigers.
fn lasts(safe: &Position, turns: u8) -> bool {
    let has_answer = |&reply: &Move| {
        after_safe_moves(&after(safe, reply)).iter().any(|next| lasts(next, turns - 1))
    };
    turns == 1 || safe.moves().iter().all(has_answer)
}

/// A move that keeps the value by leaving a goat to be jumped, where there are safe moves and none
/// of them keeps it.
fn needed_sacrifice(row: &Row) -> Option<Game> {
    let safe_moves = after_safe_moves(&row.position);
    let mut keeping = row.position.moves().into_iter().filter(|&played| row.keeps_value(played));
    let first = keeping.next()?;
    let is_safe = |played| safe_moves.contains(&after(&row.position, played));
    if row.position.turn() == Side::Tigers || safe_moves.is_empty() {
        return None;
    }
    if is_safe(first) || keeping.any(is_safe) {
        return None;
    }
    let mut game = Game::new(row.position, Repetition::Draw);
    game.play(first).ok()?;
    Some(game)
}

fn goats_value(master: &mut Engine, position: &Position) -> Value {
    let value = master.value(position, &mut Stopwatch(Instant::now())).expect("the data is sound");
    if position.turn() == Side::Goats { value } else { -value }
}
