//! What the application does for the club's page, which is this page with the club in place of the
//! home screen. To the application the club's data and screens are only text, so that a player's
//! first load has none of the club's code.

use baghchal_live::{LiveId, Request};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::effect::Focus;
use crate::storage::{Item, Key};

/// Something that the club keeps, such as a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubItem {
    pub id: String,
    /// A set, in order. Another tab or a backup adds its copy, and the club makes one of them again.
    pub copies: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Replaces the item.
    Keep(ClubItem),
    /// Removes the item with this id.
    Delete(String),
    /// Passes a request on to the live module, once all that is to be saved has been.
    AskLive(Request),
    /// Drops a live game that never began.
    ForgetLive(LiveId),
    FetchPuzzlesAndCourse,
    Focus(Focus),
    KeepAwake(bool),
}

impl ClubItem {
    /// The start of a tournament's id.
    pub const TOURNAMENT: &str = "tournament ";

    pub(crate) fn with(&self, more: &[String]) -> Self {
        let mut copies = [&self.copies, more].concat();
        copies.sort();
        copies.dedup();
        Self { id: self.id.clone(), copies }
    }
}

impl Context {
    pub(crate) fn serve_club(&mut self, message: Message) {
        match message {
            Message::Keep(item) => self.saved.put(Item::Club(item)),
            Message::Delete(id) => self.saved.remove(Key::Club(id)),
            Message::AskLive(request) => {
                self.live_games.retry();
                self.live_games.ask(request);
            }
            Message::ForgetLive(id) => self.saved.remove(Key::Live(id)),
            Message::FetchPuzzlesAndCourse => {
                self.want_puzzles();
                self.want_course();
            }
            Message::Focus(focus) => self.focus(focus),
            Message::KeepAwake(is_wanted) => self.is_kept_awake = is_wanted,
        }
    }
}
