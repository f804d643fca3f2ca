//! Master: exact tables where they fit, and a network with a search where they do not.

pub mod features;
pub mod file;
mod guile;
mod inquiry;
mod movement;
pub mod network;
mod placement;
pub mod prover;
pub mod tables;
pub mod verdict;

use alloc::borrow::Cow;

use fastrand::Rng;

use crate::engine::Expert;
use crate::search::{Budget, Heuristic, Search, Table};
use crate::{Game, Report};
pub use file::KnowledgeError;
use network::Network;
use prover::{Aim, Deadline, Prover};
use tables::Tables;

/// A win this near is played out by the shortest way, which the tables do not always know.
const FINISH_DEPTH: i32 = 5;

/// What Master knows, from the project's `data/master.bin`.
pub struct Knowledge {
    network: Network,
    tables: Tables,
}

impl Knowledge {
    /// Checks and opens the data.
    ///
    /// # Errors
    /// If the bytes are not Master's data, are damaged, or come from a later release.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, KnowledgeError> {
        file::read(bytes).map(|(network, tables)| Self { network, tables })
    }
}

impl Expert for Knowledge {
    fn choose(&mut self, game: &Game, table: &mut Table, budget: Budget, rng: &mut Rng) -> Report {
        let (root, mut moves) = (game.position(), game.legal_moves().shuffled(rng));
        let mut quick = Search::new(game, Heuristic { selective: false }, table, budget);
        if let Some(report) = quick.find_end(&mut moves, FINISH_DEPTH) {
            return report;
        }
        let budget = quick.budget;

        table.reset(budget.expected_nodes());
        let deadline = Deadline { root, moves_left: game.moves_until_draw() };
        let mut prover = Prover::new(self, table, budget, Some(deadline));
        if root.in_hand > 0 {
            return placement::choose(&mut prover, game, moves, rng);
        }
        let hoped_for = if prover.glance(&root, Aim::Hold) > 0 { Aim::Win } else { Aim::Hold };
        prover.budget.check();
        guile::sort(&mut prover, game, &mut moves, hoped_for, rng);
        // The tables must be read, however little time is left.
        let mut budget = prover.budget;
        budget.suspend();
        movement::choose(&mut self.tables, game, &mut moves, table, budget)
    }

    #[cfg(feature = "internals")]
    fn appraise(&mut self, position: &crate::Position, table: &mut Table, budget: Budget) -> [prover::Margin; 2] {
        inquiry::appraise(&mut Prover::new(self, table, budget, None), position)
    }
}
