//! Serves the game's site and a Nostr relay on one port, or writes the site for another host.

mod banner;
mod export;
mod files;
mod limits;
mod network;
mod relay;
mod server;
mod site;

pub use banner::banner;
pub use export::export;
pub use limits::Limits;
pub use network::network_addresses;
pub use server::{Server, listen};
pub use site::Site;
