//! A game as the page keeps it: its moves, who plays, how it ended, and what it scores.

mod clocks;
mod ending;
mod exchange;
mod matches;
mod merge;
mod names;
mod score;
mod seat;
mod series;

pub use clocks::{Clocks, PRESETS};
pub use ending::{Ending, PlayerResult, Trial};
pub use exchange::Arrival;
pub use matches::{GameId, ID_LIMIT, Match};
pub(crate) use merge::{Keep, merge, merge_stored};
pub(crate) use names::SideName;
pub use score::Score;
pub use seat::{Seat, Seats};
pub use series::Series;
