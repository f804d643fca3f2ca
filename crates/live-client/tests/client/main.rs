//! Whole clients, with real signatures and encryption, over relays in memory.

mod links;
mod playing;
mod relays;
mod support;
