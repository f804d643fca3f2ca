use alloc::boxed::Box;

use fastrand::Rng;

use crate::game::Game;
use crate::level::Level;
use crate::master::Knowledge;
use crate::master::player::MasterPlayer;
use crate::search::{Budget, Heuristic, Host, Limits, Report, Search, TranspositionTable};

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
    table: TranspositionTable,
    pub(crate) master: Option<Box<dyn MasterPlayer>>,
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
    ///
    /// # Examples
    /// ```
    /// # struct Clock;
    /// # impl baghchal::Host for Clock {
    /// #     fn elapsed_ms(&mut self) -> u64 { 0 }
    /// # }
    /// # let mut clock = Clock;
    /// use baghchal::{Engine, Game, Level, Limits, Repetition, Score};
    ///
    /// // The tigers need one more goat. `clock` is any `Host`.
    /// let game = Game::new("T3T/5/5/1G3/T3T t 15 4".parse()?, Repetition::Draw);
    /// let report = Engine::new().search(&game, Level::Hard, Limits::default(), 7, &mut clock)?;
    /// assert_eq!(report.best_move().to_string(), "a1xc3");
    /// assert_eq!(report.score(), Score::Mate(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
            // Master first looks for a quick end, which needs only a small table. It enlarges the table later.
            self.table.reset(SMALL_SEARCH);
            return Ok(master.choose(game, &mut self.table, budget, &mut rng));
        }
        self.table.reset(budget.expected_nodes());
        let mut moves = game.legal_moves().shuffled(&mut rng);
        let careless = level == Level::Easy && rng.u8(..CARELESS_ONE_IN) == 0;
        let candidates = if careless { &mut moves[..1] } else { &mut moves[..] };
        let evaluator = Heuristic { selective: level == Level::Hard };
        Ok(Search::new(game, evaluator, &mut self.table, budget).deepen(candidates))
    }
}
