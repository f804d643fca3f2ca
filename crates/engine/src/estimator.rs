use crate::engine::Engine;
use crate::level::Level;
use crate::master::prover::CERTAIN;
use crate::position::Position;
use crate::search::{Budget, Host, Limits, TranspositionTable};
use crate::value::Unknown;

/// How a position seems to stand for the side to move, leaving the draw rules aside.
///
/// Each answer is the natural logarithm of its odds, in hundredths. So a positive one means "likely".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// Whether it can force a win.
    pub win: i32,
    /// Whether it can force at least a draw.
    pub hold: i32,
    /// Whether the value that these give is proved.
    pub exact: bool,
}

/// Estimates positions with Master's network, for where [`Engine::value`] cannot be had.
///
/// It owns a table of about 17 MB, in which each estimate leaves what it found for the later ones.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/master.bin");
/// use baghchal::{Engine, Estimator, Knowledge, Limits, Position};
///
/// let mut engine = Engine::new();
/// engine.set_knowledge(Knowledge::from_bytes(std::fs::read(path)?.into())?);
///
/// // `clock` is any `Host`.
/// let limits = Limits::default().with_nodes(1000);
/// let estimate = Estimator::default().estimate(&mut engine, &Position::START, limits, &mut clock)?;
/// assert!(estimate.win < 0 && estimate.hold > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Estimator(Option<TranspositionTable>);

impl Estimator {
    /// Searches a position as far as the limits allow.
    ///
    /// # Errors
    /// If the engine lacks Master's data, or the data is damaged.
    pub fn estimate(
        &mut self,
        engine: &mut Engine,
        position: &Position,
        limits: Limits,
        host: &mut dyn Host,
    ) -> Result<Estimate, Unknown> {
        let master = engine.master.as_mut().ok_or(Unknown::NoKnowledge)?;
        // At full size the table never confuses positions, which a proof relies on.
        let table = self.0.get_or_insert_with(|| TranspositionTable::sized_for(u64::MAX));
        let [win, hold] = master.margins(position, table, Budget::new(Level::Master, limits, host))?;
        Ok(Estimate { win, hold, exact: win == CERTAIN || hold == -CERTAIN || win == -CERTAIN && hold == CERTAIN })
    }
}
