//! The natural wrong moves along a main line, and their punishments.

use std::cmp::Reverse;

use baghchal::internals::after;
use baghchal::{Game, Move, Side};

use super::line::{Kind, Line};
use super::plan::Plan;
use super::tree::play_on;
use super::votes::votes;
use crate::solve::GradedSolution;

/// The most traps that a plan shows for each side.
const FOR_EACH_SIDE: usize = 2;
/// A move that leaves a goat to be taken needs this many votes, or it may be mere carelessness.
const VOTES_IF_HANGING: u32 = 6;
/// The goats' mistake must cost them a goat within this many moves, counting the mistake.
const LONGEST: usize = 10;
/// The tigers' mistake costs them a capture much later, so only this many moves are shown.
const AFTER_TIGERS: usize = 4;

struct Mistake {
    /// The game up to and with the mistake.
    game: Game,
    by: Side,
    /// Its votes, times the grades that it gives away.
    weight: u32,
}

pub fn find(solution: &GradedSolution, plan: &Plan, main: &[Move]) -> Vec<Line> {
    let mut mistakes = mistakes(solution, main);
    mistakes.sort_by_key(|mistake| Reverse(mistake.weight));
    let mut traps = Vec::new();
    for side in [Side::Goats, Side::Tigers] {
        let mut found: Vec<Line> = Vec::new();
        for mistake in mistakes.iter().filter(|mistake| mistake.by == side) {
            let from = mistake.game.moves().len() - 1;
            if found.len() == FOR_EACH_SIDE || found.iter().any(|trap| trap.from == from) {
                continue;
            }
            if let Some(game) = punish(solution, plan, mistake) {
                found.push(Line::new(solution, plan, Kind::Trap, &game, from));
            }
        }
        traps.extend(found);
    }
    traps.sort_by_key(|trap| trap.from);
    traps
}

fn mistakes(solution: &GradedSolution, main: &[Move]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let mut game = Game::default();
    for &played in &main[..main.len() - 1] {
        // The game's first move chooses the plan, so the search starts after it.
        game.play(played).expect("the main line is legal");
        let position = game.position();
        let best = solution.grade(&position).index();
        for (mv, count) in votes(&game) {
            let next = after(&position, mv);
            let cost = solution.grade(&next).index().abs_diff(best);
            let is_hanging = next.moves().into_iter().any(|reply| reply.captured().is_some());
            let needed = if is_hanging { VOTES_IF_HANGING } else { 1 };
            if cost > 0 && count >= needed {
                let mut game = game.clone();
                game.play(mv).expect("the mistake is legal");
                let weight = count * u32::from(cost);
                mistakes.push(Mistake { game, by: position.turn(), weight });
            }
        }
    }
    mistakes
}

/// The game that follows a mistake, unless the goats' loss lies too deep to show.
fn punish(solution: &GradedSolution, plan: &Plan, mistake: &Mistake) -> Option<Game> {
    let mut game = mistake.game.clone();
    let from = game.moves().len() - 1;
    let side = mistake.by.opponent();
    if side == Side::Goats {
        let points = if plan.side == side { &plan.points[..] } else { &[] };
        play_on(solution, &mut game, side, points, from + AFTER_TIGERS);
        return Some(game);
    }
    let taken = game.position().goats_captured();
    for length in (2..=LONGEST).step_by(2) {
        play_on(solution, &mut game, side, &[], from + length);
        if game.position().goats_captured() > taken {
            return Some(game);
        }
    }
    None
}
