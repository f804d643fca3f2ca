//! A game as the page keeps it: its moves, who plays, how it ended, and what it scores.

mod clocks;
mod ending;
mod handicap;
mod id;
mod link;
mod matches;
mod merge;
mod names;
mod new_game;
mod record;
mod save;
mod score;
mod seat;
mod series;
mod terms;

pub use clocks::{Clocks, PRESETS};
pub use ending::{Ending, PlayerResult, Trial};
pub use handicap::Handicap;
pub(crate) use id::id_from;
pub use id::{GameId, ID_LIMIT};
pub use matches::Match;
pub(crate) use merge::{Keep, merge, merge_stored};
pub(crate) use names::SideName;
pub(crate) use save::{Arrival, Received};
pub use score::Score;
pub use seat::{Seat, Seats};
pub use series::Series;
pub use terms::{Mode, Terms};
