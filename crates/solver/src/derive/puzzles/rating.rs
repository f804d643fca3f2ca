//! Rates a task on the ladder's scale, by how often each opponent succeeds at it.

use std::cmp::Ordering;

use baghchal::{Engine, Game, Level, Limits, Move, Repetition};

use super::line::{Line, Turn};
use super::values::Timeless;

/// The tries that each opponent gets.
const SEEDS: u64 = 6;
/// In place of Hard's time, so that a busy machine gives the same ratings.
const NODES: u64 = 100_000;
/// The lowest rung whose search takes long.
const FIRST_SLOW: usize = 6;
/// Once this many rungs in a row have never failed, those above are taken to succeed.
const FLAWLESS_RUN: usize = 2;
/// How far a rating may lie outside those of the opponents.
const MARGIN: u16 = 200;

/// Every rung but Master, who solves everything.
fn solvers() -> &'static [Level] {
    &Level::ALL[..Level::ALL.len() - 1]
}

pub const GRADES: [&str; 3] = ["easy", "medium", "hard"];
/// The rungs at whose ratings the later grades begin.
const GRADE_STARTS: [usize; 2] = [3, 5];

/// An index into [`GRADES`].
pub fn grade(rating: u16) -> usize {
    GRADE_STARTS.into_iter().filter(|number| rating >= Level::ALL[number - 1].rating()).count()
}

pub fn choice(engine: &mut Engine, game: &Game, rung: Level, seed: u64) -> Move {
    let report =
        engine.search(game, rung, Limits::default().with_nodes(NODES), seed, &mut Timeless);
    report.expect("the game goes on").best_move()
}

/// An opponent solves a line by choosing a right move at each of the player's turns.
fn solves(
    engine: &mut Engine,
    line: &Line,
    rung: Level,
    seed: u64,
    is_right: impl Fn(Turn, Move) -> bool,
) -> bool {
    (0..).zip(line.own_turns()).all(|(index, turn)| {
        is_right(
            turn,
            choice(engine, &Game::new(turn.before, Repetition::Draw), rung, seed + index * SEEDS),
        )
    })
}

fn is_the_move(turn: Turn, chosen: Move) -> bool {
    chosen == turn.mv
}

pub fn of_line(engine: &mut Engine, line: &Line, is_right: impl Fn(Turn, Move) -> bool) -> u16 {
    rate(|rung, seed| solves(engine, line, rung, seed, &is_right))
}

pub fn of_puzzle(engine: &mut Engine, line: &Line) -> u16 {
    of_line(engine, line, is_the_move)
}

/// A puzzle's likely grade, without the slow searches: one try stands in for the lowest, and the
/// rest succeed.
pub fn likely_grade(engine: &mut Engine, line: &Line) -> usize {
    let slow = Level::ALL[FIRST_SLOW - 1];
    let mut stand_in = None;
    grade(rate(|rung, seed| match rung.cmp(&slow) {
        Ordering::Less => solves(engine, line, rung, seed, is_the_move),
        Ordering::Equal => {
            *stand_in.get_or_insert_with(|| solves(engine, line, rung, seed, is_the_move))
        }
        Ordering::Greater => true,
    }))
}

pub fn rate(mut succeeds: impl FnMut(Level, u64) -> bool) -> u16 {
    let mut counts = Vec::new();
    for &rung in solvers() {
        let is_settled = counts.ends_with(&[SEEDS; FLAWLESS_RUN]);
        // Seeds differ between rungs, or all would break a tie in the same way.
        let seeds = (0..SEEDS).map(|seed| u64::from(rung.number()) << 32 | seed);
        counts.push(seeds.filter(|&seed| is_settled || succeeds(rung, seed)).count() as u64);
    }
    likeliest(counts.iter().sum())
}

/// The rating at which Elo's formula expects this many successes, which is the one of greatest
/// likelihood.
fn likeliest(successes: u64) -> u16 {
    let expected = |rating: u16| {
        let chance = |rung: &Level| {
            1.0 / (1.0 + 10f64.powf((f64::from(rating) - f64::from(rung.rating())) / 400.0))
        };
        SEEDS as f64 * solvers().iter().map(chance).sum::<f64>()
    };
    let least = solvers()[0].rating().saturating_sub(MARGIN);
    let most = solvers()[solvers().len() - 1].rating() + MARGIN;
    (least..most).find(|&rating| expected(rating) <= successes as f64).unwrap_or(most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_is_rated_near_the_rung_at_which_success_begins() {
        for [failing, _, succeeding] in
            Level::ALL[1..8].windows(3).map(|rungs| [rungs[0], rungs[1], rungs[2]])
        {
            let rating = rate(|rung, seed| rung >= succeeding || rung > failing && seed % 2 == 0);
            assert!(
                (failing.rating()..succeeding.rating()).contains(&rating),
                "{succeeding}: {rating}"
            );
        }
        assert!(
            rate(|_, _| true) < Level::Rung1.rating() && rate(|_, _| false) > Level::Hard.rating()
        );
    }
}
