//! Holding a drawn movement phase where repetition is forbidden.
//!
//! Each position may then be reached only twice, so a side with few moves that hold can be made to
//! use them up. The shared search cannot see that coming, since it scores every cycle as a draw.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

use super::tables::Tables;
use crate::game::{Game, MOVE_LIMIT};
use crate::moves::Move;
use crate::position::Position;
use crate::search::Budget;

/// No deeper search is begun after this many.
const ENOUGH_NODES: u64 = 1_000_000;
/// Bounds the graph's memory, however long the search may take.
const MAX_POSITIONS: usize = 250_000;
/// The score of a side that has run out, less the moves that it took.
const EXHAUSTED: i32 = 1000;
/// How bad it is to be left with one move that holds. Two are half as bad, and so on.
const SCARCITY: i32 = 48;
/// Ends the deepening where there is too little to search to use up the nodes.
const MAX_EFFORT: i32 = 120;

/// Brings to the front the drawing move that best keeps the mover's room and takes the opponent's.
/// Of equal moves, the earliest stays ahead.
pub fn prefer(tables: &mut Tables, game: &Game, moves: &mut [Move], budget: &mut Budget) {
    let root = game.position();
    let mut graph = Graph { tables, game, budget, nodes: Vec::new(), numbers: BTreeMap::new(), edges: Vec::new() };
    let enough = graph.budget.nodes + ENOUGH_NODES;
    let start = graph.number(root);
    let room = graph.holding(start).count();
    for effort in (0..MAX_EFFORT).step_by(2) {
        let mut best = -2 * EXHAUSTED;
        for index in 0..moves.len() {
            let next = graph.number(root.after(moves[index]));
            if !graph.holding(start).any(|holding| holding == next) {
                continue;
            }
            let line = Line { effort, moves_left: game.moves_until_draw(), ply: 0, rival_room: room };
            let score = graph.try_move(start, next, line, best, 2 * EXHAUSTED);
            if graph.must_stop() {
                return;
            } else if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        if room < 2 || best.abs() > EXHAUSTED / 2 || graph.budget.nodes >= enough {
            return;
        }
    }
}

/// A drawn position.
struct Node {
    position: Position,
    /// In the game and in the line being searched.
    occurrences: u8,
    /// Where the moves that keep the draw are listed, once they are known.
    edges: Option<Range<usize>>,
    /// The longest that a losing move puts off the loss, if any move loses.
    longest_loss: Option<u8>,
}

#[derive(Clone, Copy)]
struct Line {
    /// Narrow lines and likely moves use less of it, so they are followed further.
    effort: i32,
    moves_left: usize,
    ply: i32,
    /// How many moves held for the side that has just moved.
    rival_room: usize,
}

struct Graph<'a, 'h> {
    tables: &'a mut Tables,
    game: &'a Game,
    budget: &'a mut Budget<'h>,
    nodes: Vec<Node>,
    numbers: BTreeMap<u64, usize>,
    edges: Vec<usize>,
}

impl Graph<'_, '_> {
    const fn must_stop(&self) -> bool {
        self.budget.spent || self.nodes.len() >= MAX_POSITIONS
    }

    fn number(&mut self, position: Position) -> usize {
        *self.numbers.entry(position.key()).or_insert_with(|| {
            let occurrences = self.game.count(position) as u8;
            self.nodes.push(Node { position, occurrences, edges: None, longest_loss: None });
            self.nodes.len() - 1
        })
    }

    /// Where the legal moves that keep the draw lead.
    fn holding(&mut self, node: usize) -> impl Iterator<Item = usize> {
        let edges = self.nodes[node].edges.clone().unwrap_or_else(|| self.expand(node));
        self.edges[edges].iter().copied().filter(|&next| self.nodes[next].occurrences < 2)
    }

    fn expand(&mut self, node: usize) -> Range<usize> {
        let (position, first) = (self.nodes[node].position, self.edges.len());
        for next in position.moves().into_iter().map(|mv| position.after(mv)) {
            self.budget.visit();
            if let Some(loss) = self.tables.verdict(&next).filter(|verdict| verdict.sign() != 0) {
                self.nodes[node].longest_loss = self.nodes[node].longest_loss.max(Some(loss.distance()));
            } else {
                let next = self.number(next);
                self.edges.push(next);
            }
        }
        self.nodes[node].edges = Some(first..self.edges.len());
        first..self.edges.len()
    }

    fn try_move(&mut self, node: usize, next: usize, line: Line, alpha: i32, beta: i32) -> i32 {
        let captures = self.nodes[node].position.captured != self.nodes[next].position.captured;
        let moves_left = if captures { MOVE_LIMIT } else { line.moves_left - 1 };
        self.nodes[next].occurrences += 1;
        let score = -self.score(next, Line { moves_left, ply: line.ply + 1, ..line }, -beta, -alpha);
        self.nodes[next].occurrences -= 1;
        score
    }

    fn score(&mut self, node: usize, line: Line, mut alpha: i32, beta: i32) -> i32 {
        self.budget.visit();
        if self.must_stop() || line.moves_left == 0 {
            return 0;
        }
        let room = self.holding(node).count();
        if room == 0 {
            let in_time = self.nodes[node].longest_loss.is_some_and(|distance| usize::from(distance) < line.moves_left);
            return if in_time { line.ply - EXHAUSTED } else { 0 };
        } else if line.effort <= 0 {
            return SCARCITY / line.rival_room as i32 - SCARCITY / room as i32;
        }
        let mut choices: Vec<_> = self.holding(node).collect();
        choices.sort_by_cached_key(|&next| self.holding(next).count());
        for (rank, next) in choices.into_iter().enumerate() {
            let effort = line.effort - 1 - (room.min(4).ilog2() + 2 * (rank + 1).ilog2()) as i32;
            alpha = alpha.max(self.try_move(node, next, Line { effort, rival_room: room, ..line }, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
