//! What the player is told when the computer cannot move yet, or at all.

use baghchal::Level;
use yew::prelude::*;

use super::connection::Trouble;
use crate::{app::App, state::Action, text::Text, ui};

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Status {
    #[default]
    Fine,
    /// The share of Master's data that has arrived, in percent.
    Downloading(u8),
    /// Going back to `Fine` is a retry.
    Trouble(Trouble),
}

impl Status {
    pub(super) fn text(self) -> Option<Text> {
        match self {
            Self::Fine => None,
            Self::Downloading(_) => Some(Text::ComputerDownloading),
            Self::Trouble(Trouble::Failed) => Some(Text::ComputerFailed),
            Self::Trouble(Trouble::Unavailable) => Some(Text::ComputerNoMaster),
        }
    }
}

/// Nothing, while all is well.
pub fn view(app: &App) -> Option<Html> {
    let words = app.computer.text()?.get();
    let mut parts = vec![ui::text("p", "", words)];
    if let Status::Downloading(percent) = app.computer {
        parts.push(html! { <progress max="100" value={percent.to_string()} aria-label={words} /> });
    } else {
        parts.push(ui::button("", Text::ComputerRetry.get(), app.on(Action::Computer(Status::Fine))));
        if let Some((_, Level::Master)) = app.current().solo() {
            parts.push(ui::button("primary", Text::ComputerPlayHard.get(), app.on(Action::UseHard)));
        }
    }
    Some(ui::group("trouble", parts))
}
