//! All that the page shows, and how the player moves between its screens.

use std::rc::Rc;

use crate::context::Context;
use crate::dialogs::{games::GameLists, import::Import};
use crate::effect::Focus;
use crate::games::{GameId, Match};
use crate::json;
use crate::notice::Notice;
use crate::place::{Bookmark, Place};
use crate::route::{Dialog, PuzzleChoice, Question, Route};
use crate::saved::{Item, Key};
use crate::screens::{Screen, lesson::Lesson, play::Play, puzzles::Puzzles, review::Reviewing};

#[derive(Clone)]
pub struct State {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub question: Option<Question>,
    pub games: GameLists,
    pub import: Import,
    /// Whether to say that the browser may clear the storage, and offer a backup.
    pub offers_backup: bool,
    pub context: Context,
}

impl State {
    pub(crate) fn new(context: Context) -> Self {
        Self {
            screen: Screen::Home,
            dialog: None,
            question: None,
            games: GameLists::default(),
            import: Import::default(),
            offers_backup: false,
            context,
        }
    }

    /// The game that Share is about, and the position of it that is on the board.
    pub fn shared_game(&self) -> Option<(&Match, usize)> {
        match &self.screen {
            Screen::Play(play) => Some((&play.game, play.shown())),
            Screen::Review(review) => Some((&review.game, review.index)),
            _ => None,
        }
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.context.notice.take_if(|notice| !matches!(notice, Notice::ArchiveFull));
        self.question = None;
        self.dialog = None;
        if let Route::Dialog(dialog) = route {
            self.games = GameLists::default();
            self.dialog = Some(dialog);
            return;
        }
        let left = self.leave_game();
        self.context.focus(Focus::Screen);
        self.screen = match route {
            Route::Home | Route::Dialog(_) => None,
            Route::Play(id) => self.sound_game(id).map(|game| Screen::Play(Play::open(game, &mut self.context))),
            Route::Review(id) => self
                .sound_game(id)
                .map(|game| Screen::Review(Reviewing::open(game, left == Some(id), &mut self.context))),
            Route::Lesson(index) => Some(Screen::Lesson(Lesson::open(index, &mut self.context))),
            Route::Puzzles(choice) => Some(Screen::Puzzles(Puzzles::open(choice, &mut self.context))),
        }
        .unwrap_or(Screen::Home);
        if matches!(self.screen, Screen::Home) {
            // The home screen shows the puzzle of the day.
            self.context.want_puzzles();
        }
    }

    /// Goes to the screen behind this one.
    pub(crate) fn leave(&mut self) {
        match &self.screen {
            Screen::Home => {}
            Screen::Review(review) if review.is_over_game => self.go(Route::Play(review.game.id)),
            _ => self.go(Route::Home),
        }
    }

    /// Returns to what this tab showed before it was reloaded.
    pub(crate) fn go_back_to(&mut self, place: &str) {
        match json::read(place).unwrap_or_else(|| self.place_of_first_release(place)) {
            Place::Home => self.go(Route::Home),
            Place::Lesson(index) => self.go(Route::Lesson(index)),
            Place::Puzzles(fen) => self.go(Route::Puzzles(fen.map_or(PuzzleChoice::FirstUnsolved, PuzzleChoice::At))),
            Place::Play { game, flipped, blank } => {
                if let Some(blank) = blank.filter(|_| self.context.saved.game(game).is_none()) {
                    self.context.saved.put(Item::Game(blank));
                }
                self.go(Route::Play(game));
                if let Screen::Play(play) = &mut self.screen {
                    play.flipped = flipped;
                }
            }
            Place::Review { game, over_game } => {
                self.go(Route::Review(game));
                if let Screen::Review(review) = &mut self.screen {
                    review.is_over_game = over_game;
                }
            }
        }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let screens = match &self.screen {
            Screen::Home => 0,
            Screen::Review(review) if review.is_over_game => 2,
            _ => 1,
        };
        Bookmark {
            depth: screens + u32::from(self.dialog.is_some()) + u32::from(self.question.is_some()),
            place: json::write(&self.screen.place()),
        }
    }

    /// Has the play screen catch up with the saved games. `set_aside` pairs old ids with new ones.
    pub(crate) fn follow_saved(&mut self, set_aside: &[(GameId, GameId)]) {
        let Screen::Play(play) = &mut self.screen else { return };
        let moved = set_aside.iter().find(|(old, _)| *old == play.game.id);
        match self.context.saved.game(moved.map_or(play.game.id, |&(_, new)| new)).cloned() {
            Some(game) => {
                play.follow(game, &mut self.context);
                self.question.take_if(|question| *question == Question::Resign && !play.can_resign());
            }
            None => {
                self.go(Route::Home);
                self.context.notify(Notice::DeletedElsewhere);
            }
        }
    }

    /// Saves the time played in the game on the board, or forgets it if it is blank. Returns its id.
    fn leave_game(&mut self) -> Option<GameId> {
        let Screen::Play(play) = &mut self.screen else { return None };
        // A link may just have gone on with this game, and the screen's older copy must not be saved over that.
        if self.context.saved.game(play.game.id).is_some_and(|saved| saved.has_same_play(&play.game)) {
            play.settle_clock(&mut self.context);
        }
        if self.context.saved.game(play.game.id).is_some_and(|saved| !saved.is_kept()) {
            self.context.saved.remove(Key::Game(play.game.id));
        }
        Some(play.game.id)
    }

    fn sound_game(&mut self, id: GameId) -> Option<Rc<Match>> {
        let game = self.context.saved.game(id)?.clone();
        if !game.is_sound() {
            self.context.notify(Notice::DataDamaged);
            return None;
        }
        Some(game)
    }

    /// The reload that brings an update still holds the place as the first release wrote it.
    fn place_of_first_release(&self, place: &str) -> Place {
        let latest = self.context.saved.games().max_by_key(|game| game.recency()).map(|game| game.id);
        let play = |game: GameId| Place::Play { game, flipped: false, blank: None };
        match place.lines().next().unwrap_or_default() {
            "play" => latest.map_or(Place::Home, play),
            "lesson" => Place::Lesson(0),
            "puzzles" => Place::Puzzles(None),
            id => id.parse().map_or(Place::Home, play),
        }
    }
}
