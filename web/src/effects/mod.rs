//! Where the application meets the browser: each effect is carried out, and each event becomes a
//! message.

mod announcer;
pub mod assets;
mod attention;
mod decoder;
mod device;
mod double_tap;
mod export;
mod files;
mod focus;
mod history;
mod midnight;
mod picture;
mod preferences;
mod relay;
mod runner;
mod site;
mod sound;
mod storage;
mod workers;

pub use announcer::announce;
pub use attention::name_page;
pub use export::has_share_sheet;
pub use files::read_file;
pub use preferences::{choose_look, shown_theme, wait_for_look};
pub use runner::{Effects, visit};
pub use site::{Site, folder_address, game_address, use_site};
