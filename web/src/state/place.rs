//! Where the player is, as text that the browser's history keeps through a reload.

use super::{Action, Screen, State};

impl State {
    /// The screen, or during a review the one behind it and, from the next line, the record.
    pub fn place(&self) -> String {
        let name = |screen: &Screen| match (screen, &self.reopened) {
            (Screen::Play, Some(game)) => game.id.to_string(),
            (Screen::Play, None) => "play".into(),
            (Screen::Lesson, _) => "lesson".into(),
            (Screen::Puzzles, _) => "puzzles".into(),
            (Screen::Title | Screen::Review(_), _) => "title".into(),
        };
        match &self.screen {
            Screen::Review(record) => format!("{}\n{record}", name(&self.behind)),
            screen => name(screen),
        }
    }

    /// The actions that lead from the title screen to a [`place`](Self::place).
    pub fn way_to(&self, place: &str) -> Vec<Action> {
        let (name, record) = place.split_once('\n').unwrap_or((place, ""));
        let mut way = Vec::new();
        way.extend(match name {
            "play" => Some(Action::Resume(self.saved.shelf)),
            "lesson" => Some(Action::Go(Screen::Lesson)),
            "puzzles" => Some(Action::Go(Screen::Puzzles)),
            id => id.parse().ok().map(Action::Reopen),
        });
        if let Some(Ok(record)) = baghchal_records::read(record).ok().and_then(|mut games| games.pop()) {
            way.push(Action::Go(Screen::Review(record.into())));
        }
        way
    }
}
