//! What opens over any screen.

mod data;
mod filters;
mod games;
mod import;
mod more;
mod names;
mod new_game;
mod question;
mod rules;
mod settings;
mod share;

pub use data::Backup;
pub use games::Games;
pub use import::Import;
pub use more::more;
pub use names::names;
pub use new_game::new_game;
pub use question::QuestionDialog;
pub use rules::{Rules, rules_of_play};
pub use settings::Settings;
pub use share::Share;
