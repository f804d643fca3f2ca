use alloc::boxed::Box;

use fastrand::Rng;

use crate::game::Game;
use crate::habits;
use crate::handicap::Handicap;
use crate::level::Level;
use crate::master::Knowledge;
use crate::master::player::{Master, MasterPlayer};
use crate::moves::Move;
use crate::position::Position;
use crate::search::{Blur, Budget, Heuristic, Host, Limits, Report, Search, TranspositionTable};
use crate::value::{Unknown, Value};

/// The nodes of a search a few moves deep.
const SMALL_SEARCH: u64 = 1 << 12;

/// Why the engine has no move to give.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Level, Limits, SearchError};
///
/// // `clock` is any `Host`.
/// let game = Game::default();
/// let found = Engine::new().search(&game, Level::Master, Limits::default(), 7, &mut clock);
/// assert_eq!(found, Err(SearchError::NoKnowledge));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// [`Level::Master`] was asked for before [`Engine::set_knowledge`].
    #[error("Master's data is not loaded")]
    NoKnowledge,
    /// A part of Master's data that passed its checksum cannot be read.
    #[error("Master's data is damaged")]
    DamagedKnowledge,
}

/// The computer player. It owns a table of about 17 MB, and one of 32 MB for proofs, so keep one
/// and reuse it.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Level, Limits};
///
/// // One engine plays both sides. `clock` is any `Host`.
/// let mut engine = Engine::new();
/// let mut game = Game::default();
/// for seed in 0..4 {
///     let report = engine.search(&game, Level::Easy, Limits::default(), seed, &mut clock)?;
///     game.play(report.best_move())?;
/// }
/// assert_eq!(game.position().goats_in_hand(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Lets the engine play as Master, and give exact values.
    pub fn set_knowledge(&mut self, knowledge: Knowledge) {
        self.master = Some(Box::new(Master::new(knowledge)));
    }

    /// Chooses a move. The seed decides among equal moves, and how a level without a name
    /// misjudges positions. Unless time runs out, the same arguments give the same move, whatever
    /// was searched before.
    ///
    /// # Errors
    /// If the game is over, or the level is Master and its knowledge is not set or is damaged.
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
        let handicap = Handicap::of(level);
        let limits =
            handicap.map_or(limits, |handicap| limits.within(handicap.depth, handicap.nodes));
        let budget = Budget::new(level, limits, host);
        let mut rng = Rng::with_seed(seed);
        if level == Level::Master {
            let master = self.master.as_mut().ok_or(SearchError::NoKnowledge)?;
            // Master first looks for a quick end, which needs only a small table. It enlarges the
            // table later.
            self.table.reset(SMALL_SEARCH);
            return master
                .choose(game, &mut self.table, budget, &mut rng)
                .ok_or(SearchError::DamagedKnowledge);
        }
        self.table.reset(budget.expected_nodes());
        let moves = game.legal_moves().shuffled(&mut rng);
        let mut moves = habits::considered(game, level, moves, &mut rng);
        let mut evaluator =
            Heuristic { selective: level == Level::Hard || handicap.is_some(), blur: None };
        if let Some(handicap) = handicap {
            evaluator.blur =
                Some(Blur { size: handicap.blur, naive: handicap.naive, salt: rng.u64(..) });
        }
        Ok(Search::new(game, evaluator, &mut self.table, budget).deepen(&mut moves))
    }

    /// The exact value of any position for the side to move, leaving the draw rules aside.
    ///
    /// Most take less than a millisecond, and the hardest a few seconds. [`Host::should_stop`] ends
    /// the search. The engine remembers what it has found until Master next chooses a move, so
    /// related positions come quicker, and a stopped search goes on from where it was.
    ///
    /// # Errors
    /// Why the value is not known. It is never guessed.
    ///
    /// # Examples
    /// ```
    /// # struct Clock;
    /// # impl baghchal::Host for Clock {
    /// #     fn elapsed_ms(&mut self) -> u64 { 0 }
    /// # }
    /// # let mut clock = Clock;
    /// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/master.bin");
    /// use baghchal::{Engine, Knowledge, Value};
    ///
    /// let mut engine = Engine::new();
    /// engine.set_knowledge(Knowledge::from_bytes(std::fs::read(path)?.into())?);
    ///
    /// // `clock` is any `Host`.
    /// let position = "2G1G/3TG/T2GT/G2T1/GGG1G g 9 2".parse()?;
    /// assert_eq!(engine.value(&position, &mut clock)?, Value::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn value(&mut self, position: &Position, host: &mut dyn Host) -> Result<Value, Unknown> {
        let master = self.master.as_mut().ok_or(Unknown::NoKnowledge)?;
        master.value(position, &mut Budget::new(Level::Master, Limits::unlimited(), host))
    }

    /// Tells `found` the exact value of each of [`Position::moves`] for the side that plays it, as
    /// soon as it is known. The quick ones come first. Otherwise it is like [`Self::value`].
    ///
    /// # Errors
    /// Why the remaining values are not known. Those already told are right.
    ///
    /// # Examples
    /// ```
    /// # struct Clock;
    /// # impl baghchal::Host for Clock {
    /// #     fn elapsed_ms(&mut self) -> u64 { 0 }
    /// # }
    /// # let mut clock = Clock;
    /// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/master.bin");
    /// use baghchal::{Engine, Knowledge, Value};
    ///
    /// let mut engine = Engine::new();
    /// engine.set_knowledge(Knowledge::from_bytes(std::fs::read(path)?.into())?);
    ///
    /// // `clock` is any `Host`.
    /// let mut losing = Vec::new();
    /// engine.move_values(&"1GG1G/T2TG/2T2/GGGT1/GGG1G g 6 3".parse()?, &mut clock, |mv, value| {
    ///     losing.extend((value == Value::Loss).then(|| mv.to_string()));
    /// })?;
    /// losing.sort();
    /// assert_eq!(losing, ["b3", "b4", "c4", "d3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_values(
        &mut self,
        position: &Position,
        host: &mut dyn Host,
        mut found: impl FnMut(Move, Value),
    ) -> Result<(), Unknown> {
        let master = self.master.as_mut().ok_or(Unknown::NoKnowledge)?;
        master.move_values(
            position,
            &mut Budget::new(Level::Master, Limits::unlimited(), host),
            &mut found,
        )
    }
}
