//! The server as its users meet it, on loopback and with a tiny site.

mod export;
mod files;
mod player;
mod process;
mod program;
mod relay;
mod support;
