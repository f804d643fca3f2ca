//! The server as its users meet it, on loopback and with a tiny site.

mod club;
mod device;
mod export;
mod files;
mod player;
mod process;
mod program;
mod relay;
mod support;
#[path = "../../../club-app/tests/club_app/tab.rs"]
mod tab;
