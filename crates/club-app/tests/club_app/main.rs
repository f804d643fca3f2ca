//! The club's page, played through its messages.

mod challenges;
mod desk;
mod hall;
mod joining;
mod list;
mod rounds;
mod saved;
mod tab;
mod worksheets;

use baghchal_app::storage::Disk;
use baghchal_club::Outcome;
use baghchal_club_app::{desk as at_desk, entry};

use tab::{Storage, Tab};

impl Tab {
    fn new() -> Self {
        Self::open(&Storage::default(), 1, None)
    }

    fn with_tournament(names: &str) -> Self {
        let mut tab = Self::new();
        tab.begin(names);
        tab
    }

    fn begin(&mut self, names: &str) {
        self.send(entry::Message::SetNames(names.into()));
        self.send(entry::Message::Start);
    }

    /// Reads what other tabs have stored.
    fn look_again(&mut self) {
        self.send(baghchal_app::Message::PageShown(self.storage.contents()));
    }

    fn enter(&mut self, game: usize, outcome: Option<Outcome>) {
        self.send(at_desk::Message::Enter(self.games()[game].id, outcome));
    }

    fn outcomes(&self) -> Vec<Option<Outcome>> {
        self.games().iter().map(|game| game.outcome).collect()
    }

    fn names(&self) -> Vec<String> {
        self.club().people().into_iter().map(|person| person.name).collect()
    }
}
