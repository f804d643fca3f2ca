//! Holding a drawn movement phase where repetition is forbidden.
//!
//! Each position may then be reached only twice, or only once, so a side with few moves that hold
//! can be made to use them up. The shared search cannot see that coming, since all drawn positions
//! are alike to it. This one is an alpha-beta search of the drawn positions alone, which counts how
//! often each occurs.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

use super::tablebase::Tablebase;
use crate::game::{Game, MOVE_LIMIT};
use crate::moves::Move;
use crate::position::Position;
use crate::search::Budget;

/// No deeper search is begun after this many.
const ENOUGH_NODES: u64 = 1_000_000;
/// Bounds the graph's memory, however long the search may take.
const MAX_POSITIONS: usize = 250_000;
/// What it costs to have no safe move left. Each move on the way there makes it one less.
const OUT_OF_MOVES: i32 = 1000;
/// How bad it is to be left with one move that holds. Two are half as bad, and so on.
const SCARCITY: i32 = 48;
/// Ends the deepening where there is too little to search to use up the nodes.
const MAX_DEPTH: i32 = 120;

/// Brings to the front the drawing move that leaves the mover the most safe moves, and the opponent
/// the fewest. Of equal moves, the earliest stays ahead.
pub fn best_to_front(
    tablebase: &mut Tablebase,
    game: &Game,
    moves: &mut [Move],
    budget: &mut Budget,
) {
    let root = game.position();
    let mut graph = Graph {
        tablebase,
        game,
        budget,
        nodes: Vec::new(),
        node_by_key: BTreeMap::new(),
        edges: Vec::new(),
    };
    let enough = graph.budget.nodes + ENOUGH_NODES;
    let start = graph.node_of(root);
    let safe_moves = graph.drawing_moves(start).count();
    for depth in (0..MAX_DEPTH).step_by(2) {
        let mut best = -2 * OUT_OF_MOVES;
        for index in 0..moves.len() {
            let next = graph.node_of(root.after(moves[index]));
            if !graph.drawing_moves(start).any(|drawing| drawing == next) {
                continue;
            }
            let horizon = Horizon {
                depth,
                moves_left: game.moves_until_draw(),
                ply: 0,
                opponent_safe_moves: safe_moves,
            };
            let score = graph.try_move(start, next, horizon, best, 2 * OUT_OF_MOVES);
            if graph.must_stop() {
                return;
            } else if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        if safe_moves < 2 || best.abs() > OUT_OF_MOVES / 2 || graph.budget.nodes >= enough {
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
struct Horizon {
    /// A fractional depth: forced lines and likely moves use less of it, so they are followed
    /// further.
    depth: i32,
    moves_left: usize,
    ply: i32,
    /// How many moves held for the side that has just moved.
    opponent_safe_moves: usize,
}

struct Graph<'a, 'h> {
    tablebase: &'a mut Tablebase,
    game: &'a Game,
    budget: &'a mut Budget<'h>,
    nodes: Vec<Node>,
    node_by_key: BTreeMap<u64, usize>,
    edges: Vec<usize>,
}

impl Graph<'_, '_> {
    const fn must_stop(&self) -> bool {
        self.budget.spent || self.nodes.len() >= MAX_POSITIONS
    }

    fn node_of(&mut self, position: Position) -> usize {
        *self.node_by_key.entry(position.key()).or_insert_with(|| {
            let occurrences = self.game.count(position) as u8;
            self.nodes.push(Node { position, occurrences, edges: None, longest_loss: None });
            self.nodes.len() - 1
        })
    }

    /// Where the legal moves that keep the draw lead.
    fn drawing_moves(&mut self, node: usize) -> impl Iterator<Item = usize> {
        let edges = self.nodes[node].edges.clone().unwrap_or_else(|| self.expand(node));
        let allowed = self.game.repetition().allowed_occurrences() as u8;
        let nodes = &self.nodes;
        self.edges[edges].iter().copied().filter(move |&next| nodes[next].occurrences < allowed)
    }

    fn expand(&mut self, node: usize) -> Range<usize> {
        let position = self.nodes[node].position;
        let first = self.edges.len();
        for next in position.moves().into_iter().map(|mv| position.after(mv)) {
            self.budget.visit();
            if let Some(loss) = self.tablebase.probe(&next).filter(|value| value.sign() != 0) {
                self.nodes[node].longest_loss =
                    self.nodes[node].longest_loss.max(Some(loss.distance()));
            } else {
                let next = self.node_of(next);
                self.edges.push(next);
            }
        }
        self.nodes[node].edges = Some(first..self.edges.len());
        first..self.edges.len()
    }

    fn try_move(
        &mut self,
        node: usize,
        next: usize,
        horizon: Horizon,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let captures = self.nodes[node].position.captured != self.nodes[next].position.captured;
        let moves_left = if captures { MOVE_LIMIT } else { horizon.moves_left - 1 };
        self.nodes[next].occurrences += 1;
        let score = -self.score(
            next,
            Horizon { moves_left, ply: horizon.ply + 1, ..horizon },
            -beta,
            -alpha,
        );
        self.nodes[next].occurrences -= 1;
        score
    }

    fn score(&mut self, node: usize, horizon: Horizon, mut alpha: i32, beta: i32) -> i32 {
        self.budget.visit();
        if self.must_stop() || horizon.moves_left == 0 {
            return 0;
        }
        let safe_moves = self.drawing_moves(node).count();
        if safe_moves == 0 {
            let in_time = self.nodes[node]
                .longest_loss
                .is_some_and(|distance| usize::from(distance) < horizon.moves_left);
            return if in_time { horizon.ply - OUT_OF_MOVES } else { 0 };
        } else if horizon.depth <= 0 {
            return SCARCITY / horizon.opponent_safe_moves as i32 - SCARCITY / safe_moves as i32;
        }
        let mut choices: Vec<_> = self.drawing_moves(node).collect();
        choices.sort_by_cached_key(|&next| self.drawing_moves(next).count());
        for (rank, next) in choices.into_iter().enumerate() {
            let depth =
                horizon.depth - 1 - (safe_moves.min(4).ilog2() + 2 * (rank + 1).ilog2()) as i32;
            alpha = alpha.max(self.try_move(
                node,
                next,
                Horizon { depth, opponent_safe_moves: safe_moves, ..horizon },
                alpha,
                beta,
            ));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
