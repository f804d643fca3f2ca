//! Whole clients, with real signatures and encryption, over relays in memory.

mod clocks;
mod limits;
mod links;
mod playing;
mod relays;
mod saved;
mod simulation;
mod support;
