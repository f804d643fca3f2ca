//! What passes between the application and the page that runs the workers.

use baghchal::Level;
use baghchal_worker::{Reply, Request};

/// Tells one wait or job from every other, so that a late answer to an earlier one is known for
/// what it is.
pub type Ticket = u32;

/// Which engine a worker loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Every opponent but Master.
    Computer,
    Master,
}

/// Where Master's worker may get its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Only what the browser has kept.
    Kept,
    /// It is downloaded if need be, because a game needs it.
    ForGame,
    /// The same, because the player has asked for it.
    ForPlayer,
}

/// Something for each worker that is running.
pub struct ByRole<T> {
    computer: Option<T>,
    pub(super) master: Option<T>,
}

impl<T> Default for ByRole<T> {
    fn default() -> Self {
        Self { computer: None, master: None }
    }
}

impl<T> ByRole<T> {
    pub fn of(&mut self, role: Role) -> &mut Option<T> {
        match role {
            Role::Computer => &mut self.computer,
            Role::Master => &mut self.master,
        }
    }
}

/// What the page is to do with a worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Start(Role, Source),
    Ask(Role, Ticket, Request),
    /// Ends it, which is the only way to stop a search.
    Stop(Role),
}

/// What a worker says. One that falls silent is reported as broken.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The share of Master's data that has arrived, in percent.
    Loading(u8),
    Ready,
    /// Master's data is not kept, and was not to be downloaded.
    Absent,
    Reply(Ticket, Reply),
    Broken(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The worker could not start, threw, hung or talked nonsense.
    Failed,
    /// Master's files are missing or damaged.
    Unavailable,
    /// Master's download is left to the player, who has cancelled it or asks to save data.
    NeedsDownload,
}

impl Role {
    pub(super) fn best_level(self) -> Level {
        match self {
            Self::Computer => Level::Hard,
            Self::Master => Level::Master,
        }
    }
}
