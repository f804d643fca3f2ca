//! The one way in which the state changes.

use super::{Action, Entry, Event, Match, Question, Remark, RemarkKind, Saved, Screen, Settings, State};
use crate::text::Text;

impl State {
    /// Applies an action at the time `now`, in milliseconds since 1970.
    pub fn reduce(&mut self, action: Action, now: u64) -> Option<Event> {
        if let Some(since) = self.clock_since {
            let current = self.current_mut();
            current.elapsed_ms = current.elapsed_ms.saturating_add(now.saturating_sub(since));
        }
        let event = self.apply(action, now);
        let runs = self.screen == Screen::Play && !self.hidden && !self.current().is_over();
        self.clock_since = runs.then_some(now);
        event
    }

    fn apply(&mut self, action: Action, now: u64) -> Option<Event> {
        match action {
            Action::Go(screen) => self.go(screen),
            Action::Show(dialog) => (self.dialog, self.notice) = (Some(dialog), None),
            Action::Back => self.back(),
            Action::Confirm => return self.confirm(now),

            Action::Start(setup) => return self.start(setup, now),
            Action::Restart => return self.restart(now),
            Action::Open(link) => return self.open(link, now),
            Action::Follow(fragment) => return self.follow(&fragment, now),
            Action::Resume(shelf) => return self.resume(shelf),
            Action::Reopen(id) => return self.reopen(id),

            Action::Play(chosen) if self.can_move() => return self.play(chosen, now),
            Action::Answer { revision, chosen } if revision == self.revision && self.computer_turn().is_some() => {
                return self.play(chosen, now);
            }
            Action::Hint { revision, chosen, words } if revision == self.revision && self.can_move() => {
                return self.hint(chosen, words);
            }
            Action::Play(_) | Action::Answer { .. } | Action::Hint { .. } => {}
            Action::Computer(status) => self.computer = status,
            Action::Refuse(refusal) => return self.refuse(refusal),
            Action::Undo => return self.undo(now),
            Action::Resign => self.question = (!self.current().is_over()).then_some(Question::Resign),
            Action::UseHard => self.use_hard(now),
            Action::View(index) => return self.view(index),

            Action::Remark(words) => {
                self.remark = (!words.is_empty()).then_some(Remark { words, kind: RemarkKind::Plain })
            }
            Action::Notify(words) => return self.notify(words),
            Action::Dismiss => self.notice = None,

            Action::Configure(settings) => self.configure(settings),
            Action::Learnt(token) => self.saved.add(Entry::Learnt(token)),
            Action::Import { entries, damaged } => return self.import(entries, damaged),
            Action::Erase => self.question = Some(Question::Erase),
            Action::Sync(entry) => self.sync(entry),
            Action::Hide(hidden) => self.hidden = hidden,
        }
        None
    }

    pub(super) fn go(&mut self, screen: Screen) {
        let from_game = self.screen == Screen::Play && matches!(screen, Screen::Review(_));
        self.behind = if from_game { Screen::Play } else { Screen::Title };
        if self.screen != screen {
            (self.screen, self.notice) = (screen, None);
        }
        (self.dialog, self.question, self.remark, self.movement_banner) = (None, None, None, false);
    }

    fn back(&mut self) {
        if self.question.take().is_none() && self.dialog.take().is_none() {
            self.go(self.behind.clone());
        }
    }

    fn confirm(&mut self, now: u64) -> Option<Event> {
        match self.question.take()? {
            Question::Replace(link) | Question::Leave(link) => self.begin(link, now),
            Question::Resign => self.resign(now),
            Question::Erase => {
                self.saved = Saved { settings: self.defaults, ..Saved::default() };
                (self.reopened, self.viewing) = (None, None);
                self.go(Screen::Title);
                self.defaults.language.speak();
                self.notify(Text::DataErased.get().into())
            }
        }
    }

    pub(super) fn notify(&mut self, words: String) -> Option<Event> {
        self.notice = Some(words.clone());
        Some(Event::Said(words))
    }

    fn configure(&mut self, settings: Settings) {
        if settings.language != self.saved.settings.language {
            settings.language.speak();
            (self.remark, self.notice) = (None, None);
        }
        self.saved.settings = settings;
    }

    /// Merges a file into what is here. It never replaces a game in progress, or the one on the board.
    fn import(&mut self, entries: Vec<Entry>, damaged: usize) -> Option<Event> {
        let mut kept_own_game = false;
        for entry in entries {
            match entry {
                Entry::Settings(settings) => self.configure(settings),
                Entry::Current(_) => {}
                Entry::Game(game) if self.is_on_board(&game) || self.saved.game(game.shelf()).is_in_progress() => {
                    kept_own_game |= game.is_in_progress() && game.game != self.saved.game(game.shelf()).game;
                }
                entry => self.saved.add(entry),
            }
        }
        let mut sentences = vec![Text::BackupImported.get().into()];
        sentences.extend(kept_own_game.then(|| Text::BackupGameLeft.get().into()));
        sentences.extend((damaged > 0).then(|| Text::BackupDamaged.with(&[&damaged])));
        self.notify(sentences.join(" "))
    }

    /// Takes in what another tab has saved, short of disturbing this one.
    fn sync(&mut self, entry: Option<Entry>) {
        match entry {
            None => (self.saved.scores, self.saved.archive, self.saved.learnt) = Default::default(),
            Some(Entry::Settings(_) | Entry::Current(_)) => {}
            Some(Entry::Game(game)) => {
                let own = self.saved.game(game.shelf());
                if !self.is_on_board(&game) && (own.id == game.id || !own.is_in_progress()) {
                    self.saved.add(Entry::Game(game));
                }
            }
            Some(entry) => self.saved.add(entry),
        }
    }

    /// Whether the game on the board has the shelf that `game` would take.
    fn is_on_board(&self, game: &Match) -> bool {
        (self.screen == Screen::Play || self.behind == Screen::Play) && self.saved.shelf == game.shelf()
    }
}
