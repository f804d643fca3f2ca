//! A perfect opponent that tries to make one level, its prey, go wrong.
//!
//! It plays only moves that keep the position's value. Among those it looks a few turns ahead for
//! positions where a copy of the prey, given a short search, chooses a wrong move.

use baghchal::{Engine, Game, Level, Limits, Move, Position, Repetition, Report, Score, Value};
use fastrand::Rng;

use super::computer::Computer;
use crate::solve::Solution;

/// The hunter's further turns that it looks ahead, and the moves that it tries at each.
const TURNS_AHEAD: u32 = 2;
const BREADTH: usize = 3;
/// The copy's nodes. An error is worth more for each longer search that repeats it.
const COPY_NODES: [u64; 4] = [600, 4_000, 25_000, 150_000];
/// A later error counts for less, since the real prey may turn off before it.
const DISCOUNT: f32 = 0.7;
/// The worth of a hundredth of a goat, by a search of this many nodes. Without it the hunter would
/// give away every goat that the draw can spare, and leave its prey an easy game.
const PRESSURE: f32 = 0.06;
const PRESSURE_NODES: u64 = 30_000;

pub struct Hunter<'a> {
    pub solution: &'a Solution,
    pub prey: Level,
    pub engine: &'a mut Engine,
    pub rng: &'a mut Rng,
}

impl Hunter<'_> {
    pub fn choose(&mut self, game: &Game) -> Move {
        let position = game.position();
        let legal = game.legal_moves();
        let mut moves: Vec<_> =
            self.solution.moves(&position).filter(|(mv, ..)| legal.contains(mv)).collect();
        let best = moves.iter().map(|&(.., value)| value).max().expect("the game goes on");
        moves.retain(|&(.., value)| value == best);
        self.rng.shuffle(&mut moves);

        let solution = self.solution;
        let mut priority = |&(mv, next, _): &(Move, Position, Value)| {
            let distance_score = solution.preference(mv, &next, best).1 as f32;
            match best {
                Value::Win => distance_score,
                Value::Loss if next.goats_in_hand() == 0 => distance_score,
                _ => {
                    // A repetition would end the hunt.
                    let repeats = game.positions().iter().filter(|&&seen| seen == next).count();
                    self.danger(&next, TURNS_AHEAD) + PRESSURE * self.pressure(&next)
                        - repeats as f32
                }
            }
        };
        let scored = moves.iter().map(|candidate| (priority(candidate), candidate.0));
        scored
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .expect("the best move is among them")
            .1
    }

    fn search(&mut self, position: &Position, level: Level, nodes: u64) -> Report {
        let computer = Computer { level, limits: Limits::default().with_nodes(nodes) };
        computer.think(self.engine, &Game::new(*position, Repetition::Draw), self.rng.u64(..))
    }

    /// Master reads the movement phase from its tablebase, so no search of it will err there.
    fn can_err(&self, position: &Position) -> bool {
        position.outcome().is_none() && (self.prey != Level::Master || position.goats_in_hand() > 0)
    }

    /// How badly the prey, to move here, stands in Hard's eyes.
    fn pressure(&mut self, position: &Position) -> f32 {
        if !self.can_err(position) {
            return 0.0;
        }
        match self.search(position, Level::Hard, PRESSURE_NODES).score() {
            Score::Estimate(score) => -score as f32,
            _ => 0.0,
        }
    }

    /// How likely the prey, to move here, is to go wrong soon.
    fn danger(&mut self, position: &Position, turns: u32) -> f32 {
        let error_share = self.error_share(position);
        if !self.can_err(position) {
            return error_share / 4.0;
        }
        let value = self.solution.value(position);
        let mut errors = 0.0;
        for nodes in COPY_NODES {
            let reply = self.search(position, self.prey, nodes).best_move();
            let next = baghchal::internals::after(position, reply);
            if -self.solution.value(&next) == value {
                let later = if turns > 0 { self.best_follow_up(&next, turns - 1) } else { 0.0 };
                return errors + error_share / 4.0 + DISCOUNT * later;
            }
            errors = 2.0 * errors + 1.0;
        }
        2.0 * errors
    }

    fn best_follow_up(&mut self, position: &Position, turns: u32) -> f32 {
        let value = self.solution.value(position);
        let keeping = self.solution.moves(position).filter(|&(.., kept)| kept == value);
        let mut ranked: Vec<_> =
            keeping.map(|(_, next, _)| (self.error_share(&next), next)).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.iter().take(BREADTH).map(|(_, next)| self.danger(next, turns)).fold(0.0, f32::max)
    }

    /// The share of moves that give value away.
    fn error_share(&self, position: &Position) -> f32 {
        let value = self.solution.value(position);
        let wrong = self.solution.moves(position).filter(|&(.., kept)| kept != value).count();
        wrong as f32 / position.moves().len().max(1) as f32
    }
}
