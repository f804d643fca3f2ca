//! Bringing a game to the board, and asking first where that would lose another.

use baghchal::Game;
use baghchal_records::Link;

use super::{Dialog, Entry, Event, Match, Question, Screen, Setup, Shelf, State};
use crate::{text::Text, words};

impl State {
    pub(super) fn start(&mut self, setup: Setup, now: u64) -> Option<Event> {
        let link = setup.link();
        let changes_mode = self.current().solo().is_none() != setup.with_friend;
        let leaves_game = self.screen == Screen::Play && self.current().is_in_progress() && changes_mode;
        if self.would_lose_game(&link) {
            self.question = Some(Question::Replace(link));
        } else if leaves_game {
            self.question = Some(Question::Leave(link));
        } else {
            return self.begin(link, now);
        }
        None
    }

    pub(super) fn restart(&mut self, now: u64) -> Option<Event> {
        let Match { game, goats, tigers, .. } = self.current();
        let link = Link { game: Game::new(game.start(), game.repetition()), goats: *goats, tigers: *tigers };
        self.dialog = None;
        self.begin_or_ask(link, now)
    }

    pub(super) fn follow(&mut self, fragment: &str, now: u64) -> Option<Event> {
        match Link::parse(fragment) {
            Ok(link) => self.open(link?, now),
            Err(error) => self.notify(Text::BadLink.with(&[&words::record_error(&error)])),
        }
    }

    pub(super) fn open(&mut self, link: Link, now: u64) -> Option<Event> {
        let given = Match::new(0, link.clone());
        let kept = &mut self.saved.games[given.shelf() as usize];
        if !kept.is_in_progress() || !kept.is_continued_by(&given) {
            return self.begin_or_ask(link, now);
        }
        kept.counts &= kept.game == given.game;
        kept.game = link.game;
        let event = self.resume(given.shelf());
        self.game_changed(now);
        event
    }

    pub(super) fn resume(&mut self, shelf: Shelf) -> Option<Event> {
        if self.saved.game(shelf).id == 0 {
            return None;
        }
        self.saved.shelf = shelf;
        self.show(None)
    }

    pub(super) fn reopen(&mut self, id: u64) -> Option<Event> {
        let game = self.saved.archive.iter().find(|game| game.id == id)?.clone();
        self.show(Some(game))
    }

    pub(super) fn begin(&mut self, link: Link, now: u64) -> Option<Event> {
        self.serial = (self.serial + 1) % 1000;
        let game = Match { changed_at: now, ..Match::new(now * 1000 + u64::from(self.serial), link) };
        // Changing the terms in the settings leaves them open, for the next change.
        let dialog = self.dialog.filter(|&dialog| dialog == Dialog::Settings && game.counts);
        if game.counts {
            self.saved.settings.setup = game.setup(self.saved.settings.setup);
        }
        let shelf = game.shelf();
        self.saved.add(Entry::Game(game));
        let event = self.resume(shelf);
        self.dialog = dialog;
        event
    }

    fn begin_or_ask(&mut self, link: Link, now: u64) -> Option<Event> {
        self.dialog = None;
        if self.would_lose_game(&link) {
            self.question = Some(Question::Replace(link));
            return None;
        }
        self.begin(link, now)
    }

    fn would_lose_game(&self, link: &Link) -> bool {
        self.saved.game(Match::new(0, link.clone()).shelf()).is_in_progress()
    }

    fn show(&mut self, reopened: Option<Match>) -> Option<Event> {
        self.go(Screen::Play);
        (self.reopened, self.viewing, self.notice) = (reopened, None, None);
        self.revision += 1;
        Some(Event::Opened)
    }
}
