//! The two Web Workers: which job each is doing, and what their signals mean.
//!
//! A screen never starts or stops a search. It says which job it wants, and [`Engines::reconcile`]
//! makes that so. A job that is no longer wanted ends by itself, however the screen came to drop
//! it.

mod jobs;
mod scheduler;
mod signals;

pub(crate) use jobs::{Answer, Job, News, Task};
pub(crate) use scheduler::Engines;
pub use signals::{ByRole, Order, Role, Signal, Source, Ticket, Trouble};
