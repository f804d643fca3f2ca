use alloc::boxed::Box;

use fastrand::Rng;

use crate::game::Game;
use crate::level::Level;
use crate::master::Knowledge;
use crate::master::player::Expert;
use crate::search::{Budget, Heuristic, Host, Limits, Report, Search, Table};

/// Easy plays without looking once in this many moves.
const CARELESS_ONE_IN: u8 = 4;
/// The nodes of a search a few moves deep.
const SMALL_SEARCH: u64 = 1 << 12;

/// Why the engine has no move to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// [`Level::Master`] was asked for before [`Engine::set_knowledge`].
    #[error("Master's data is not loaded")]
    NoKnowledge,
}

/// The computer player. It owns a table of about 17 MB, so keep one and reuse it.
#[derive(Default)]
pub struct Engine {
    table: Table,
    pub(crate) master: Option<Box<dyn Expert>>,
}

impl Engine {
    /// An engine that plays every level but Master.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets the engine play as Master.
    pub fn set_knowledge(&mut self, knowledge: Knowledge) {
        self.master = Some(Box::new(knowledge));
    }

    /// Chooses a move. The seed decides among equal moves. Unless time runs out,
    /// the same arguments give the same move, whatever was searched before.
    ///
    /// # Errors
    /// If the game is over, or the level is Master and its knowledge is not set.
    pub fn search(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        host: &mut dyn Host,
    ) -> Result<Report, SearchError> {
        if game.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        let budget = Budget::new(level, limits, host);
        let mut rng = Rng::with_seed(seed);
        if level == Level::Master {
            let master = self.master.as_mut().ok_or(SearchError::NoKnowledge)?;
            // Master starts small, and makes room if it needs to.
            self.table.reset(SMALL_SEARCH);
            return Ok(master.choose(game, &mut self.table, budget, &mut rng));
        }
        self.table.reset(budget.expected_nodes());
        let mut moves = game.legal_moves().shuffled(&mut rng);
        let careless = level == Level::Easy && rng.u8(..CARELESS_ONE_IN) == 0;
        let candidates = if careless { &mut moves[..1] } else { &mut moves[..] };
        let judge = Heuristic { selective: level == Level::Hard };
        Ok(Search::new(game, judge, &mut self.table, budget).deepen(candidates))
    }
}
