use alloc::vec::Vec;

use super::numbers::Numbers;
use super::question::{Node, Question};
use super::table::ProofTable;
use crate::moves::Move;
use crate::position::Position;
use crate::search::Budget;
use crate::side::Side;
use crate::symmetry::Classes;

/// A move is followed until it seems this many times as costly as the next best, since switching
/// has a cost.
const PATIENCE: f32 = 1.15;
/// A move that is followed may grow at least this much, so that every visit gets somewhere.
const LEAST_GROWTH: f32 = 1.3;
/// Sibling moves transpose into each other, so their proofs overlap. All but the costliest count
/// only this much.
const OVERLAP: f32 = 0.2;
/// Sums stop here, short of the infinity that goes with a proof.
const GREATEST: f32 = 1e30;

/// What the search is told about positions. A test gives it a smaller game, and tuning another
/// filter.
pub trait Judge {
    /// The classes of the game's tigers.
    fn classes(&self) -> &Classes;

    /// A node's answer or, in the placement phase, a guess at what proving it would cost.
    fn numbers(&mut self, node: &Node) -> Numbers;

    /// Whether the game has this move.
    #[inline]
    fn allows(&self, _mv: Move) -> bool {
        true
    }

    /// Told how many nodes a visit to a node has taken.
    #[inline]
    fn searched(&mut self, _node: &Node, _nodes: u64) {}
}

#[derive(Clone, Copy)]
struct Child {
    mv: Move,
    node: Node,
    numbers: Numbers,
}

/// The search. What it finds stays in the table, so one that is paused goes on from there when
/// asked again.
pub struct Proof<'a, 'h, J> {
    /// Its source of facts.
    pub judge: J,
    /// Its limits.
    pub budget: &'a mut Budget<'h>,
    /// The search pauses at this many nodes.
    pub pause_at: u64,
    table: &'a mut ProofTable,
    /// The children of each node on the way from the root.
    stack: Vec<Child>,
}

impl<'a, 'h, J: Judge> Proof<'a, 'h, J> {
    /// A search that relies on what `table` holds.
    pub fn new(judge: J, table: &'a mut ProofTable, budget: &'a mut Budget<'h>) -> Self {
        table.prepare();
        Self { judge, budget, pause_at: u64::MAX, table, stack: Vec::new() }
    }

    /// Whether the side to move gets its way. `None` if the search paused first.
    pub fn succeeds(&mut self, position: &Position, question: Question) -> Option<bool> {
        let node = self.node(position, question);
        self.look_up(&node).answer().or_else(|| self.visit(&node, Numbers::UNLIMITED).answer())
    }

    /// The same as a guess, without a search.
    pub fn seems_to_succeed(&mut self, position: &Position, question: Question) -> bool {
        let numbers = self.look_up(&self.node(position, question));
        numbers.success < numbers.failure
    }

    /// One of `moves` by which the side to move gets its way. `None` if there is none, or the
    /// search paused first.
    pub fn find_move(
        &mut self,
        position: &Position,
        moves: &[Move],
        question: Question,
    ) -> Option<Move> {
        self.search(position, moves, question, Numbers::UNLIMITED).1
    }

    #[inline]
    fn node(&self, position: &Position, question: Question) -> Node {
        Node { at: self.judge.classes().canonical(position), question }
    }

    fn look_up(&mut self, node: &Node) -> Numbers {
        self.table.get(node).unwrap_or_else(|| self.ask_judge(node))
    }

    #[inline]
    fn ask_judge(&mut self, node: &Node) -> Numbers {
        self.budget.visit();
        let numbers = self.judge.numbers(node);
        self.table.put(node, numbers, 0);
        numbers
    }

    fn visit(&mut self, node: &Node, limits: Numbers) -> Numbers {
        let began = self.budget.nodes;
        self.budget.visit();
        let position = &node.at.position;
        let (numbers, _) = self.search(position, &position.moves(), node.question, limits);
        self.table.put(node, numbers, self.budget.nodes - began);
        self.judge.searched(node, self.budget.nodes - began);
        numbers
    }

    /// Works on the most promising move until one of the numbers reaches its limit. A success comes
    /// with its move.
    fn search(
        &mut self,
        position: &Position,
        moves: &[Move],
        question: Question,
        limits: Numbers,
    ) -> (Numbers, Option<Move>) {
        let first = self.stack.len();
        let mut success = self.expand(position, moves, question);
        let numbers = loop {
            if success.is_some() {
                break Numbers::proved(true);
            }
            let Summary { numbers, best, runner_up } = Summary::of(&self.stack[first..]);
            let is_paused = self.budget.spent || self.budget.nodes >= self.pause_at;
            if is_paused || numbers.success >= limits.success || numbers.failure >= limits.failure {
                break numbers;
            }
            let Child { mv, node, numbers: child } = self.stack[first + best];
            let limits = Numbers {
                success: (child.success + (limits.failure - numbers.failure))
                    .max(LEAST_GROWTH * child.success),
                failure: limits.success.min(PATIENCE * runner_up),
            };
            let child = self.visit(&node, limits);
            self.stack[first + best].numbers = child;
            success = (child.answer() == Some(false)).then_some(mv);
        };
        self.stack.truncate(first);
        (numbers, success)
    }

    /// Puts the children on the stack with their numbers, but stops at a move that is proved to
    /// succeed.
    #[inline]
    fn expand(&mut self, position: &Position, moves: &[Move], question: Question) -> Option<Move> {
        let first = self.stack.len();
        for &mv in moves.iter().filter(|&&mv| self.judge.allows(mv)) {
            let next = position.after(mv);
            self.stack.push(Child {
                mv,
                node: self.node(&next, question.after(mv, &next)),
                numbers: Numbers::UNLIMITED,
            });
        }
        self.table.prefetch(self.stack[first..].iter().map(|child| &child.node));

        // The judge is slow. So it is asked last, and first about the placements that leave nothing
        // to capture.
        let mut unknown = [0_u64; 2];
        for (index, child) in self.stack[first..].iter_mut().enumerate() {
            match self.table.get(&child.node) {
                Some(numbers) if numbers.failure == 0.0 => return Some(child.mv),
                Some(numbers) => child.numbers = numbers,
                None => {
                    let is_unsafe = position.turn == Side::Goats
                        && !child.node.at.position.threatened_goats().is_empty();
                    unknown[usize::from(is_unsafe)] |= 1 << index;
                }
            }
        }
        for mut indexes in unknown {
            while indexes != 0 {
                let index = first + indexes.trailing_zeros() as usize;
                indexes &= indexes - 1;
                let Child { mv, node, .. } = self.stack[index];
                self.stack[index].numbers = self.ask_judge(&node);
                if self.stack[index].numbers.failure == 0.0 {
                    return Some(mv);
                }
            }
        }
        None
    }
}

/// What a node's children add up to, while none of them has failed.
struct Summary {
    numbers: Numbers,
    /// The child whose failure seems the cheapest to prove.
    best: usize,
    /// That cost for the next best child.
    runner_up: f32,
}

impl Summary {
    #[inline]
    fn of(children: &[Child]) -> Self {
        let mut best = 0;
        let mut least = f32::INFINITY;
        let mut runner_up = f32::INFINITY;
        let mut sum = 0.0;
        let mut greatest = 0.0;
        for (index, Child { numbers, .. }) in children.iter().enumerate() {
            if numbers.failure < least {
                best = index;
                runner_up = least;
                least = numbers.failure;
            } else if numbers.failure < runner_up {
                runner_up = numbers.failure;
            }
            sum += numbers.success;
            if numbers.success > greatest {
                greatest = numbers.success;
            }
        }
        let failure = (greatest + OVERLAP * (sum - greatest)).min(GREATEST);
        Self { numbers: Numbers { success: least, failure }, best, runner_up }
    }
}
