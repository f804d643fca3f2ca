//! What opens over a screen.

mod data;
mod games;
mod question;
mod result;
mod rules;
mod settings;

pub use games::view as games;
pub use question::view as question;
pub use result::view as result;
pub use rules::view as rules;
pub use settings::view as settings;
