//! What opens over any screen.

mod data;
mod games;
mod import;
mod names;
mod play_on;
mod question;
mod rules;
mod settings;
mod share;

pub use data::Backup;
pub use games::Games;
pub use import::Import;
pub use names::names;
pub use play_on::PlayOn;
pub use question::QuestionDialog;
pub use rules::Rules;
pub use settings::Settings;
pub use share::Share;
