//! All that the page shows, and how the player moves between its screens.

use std::{mem, rc::Rc};

use baghchal::Move;
use baghchal_live::{LiveId, Problem};
use baghchal_records::{Record, Tree};

use crate::board::BoardView;
use crate::context::Context;
use crate::dialogs::{games::GameLists, import::Import, play_on::PlayOn};
use crate::effect::Focus;
use crate::games::{GameId, Match};
use crate::json;
use crate::notice::Notice;
use crate::place::{Bookmark, Place};
use crate::puzzle::Theme;
use crate::route::{Dialog, LiveChoice, PuzzleChoice, Question, Route};
use crate::saved::{Item, Key};
use crate::screens::{Screen, analysis::Analysis, course::Course, editor::Editor};
use crate::screens::{lesson::Lesson, live::Live, play::Play, puzzles::Puzzles};
use crate::setup::Setup;
use crate::step::Step;
use crate::study::{Content, Study};

#[derive(Clone)]
pub struct State {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub question: Option<Question>,
    pub games: GameLists,
    pub import: Import,
    pub play_on: PlayOn,
    /// Whether to say that the browser may clear the storage, and offer a backup.
    pub offers_backup: bool,
    pub context: Context,
    /// The screens that Back leads to before the home screen, the nearest last.
    behind: Vec<Place>,
}

impl State {
    pub(crate) fn new(context: Context) -> Self {
        Self {
            screen: Screen::Home,
            dialog: None,
            question: None,
            games: GameLists::default(),
            import: Import::default(),
            play_on: PlayOn::suggested(&Screen::Home, &context),
            offers_backup: false,
            context,
            behind: Vec::new(),
        }
    }

    pub fn board(&self) -> Option<BoardView> {
        self.screen.board(self.context.saved.settings())
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.context.notice.take_if(|notice| !matches!(notice, Notice::ArchiveFull));
        self.question = None;
        self.dialog = None;
        if let Route::Dialog(dialog) = route {
            self.games = GameLists::default();
            self.play_on = PlayOn::suggested(&self.screen, &self.context);
            self.dialog = Some(dialog);
            return;
        }
        if let (Screen::Puzzles(puzzles), Route::Analyse(_)) = (&mut self.screen, &route) {
            puzzles.record_try(false, &mut self.context);
        }
        let left = self.screen.place();
        self.leave_game();
        self.context.focus(Focus::Screen);
        self.screen = self.open(route).unwrap_or(Screen::Home);
        if let Some(notice) = self.context.notice_on_arrival.take() {
            self.context.notify(notice);
        }
        let here = self.screen.place();
        self.behind.push(left);
        self.behind.retain(|place| place.stays_behind(&here));
        if matches!(self.screen, Screen::Home | Screen::Progress) {
            self.context.want_dailies();
        }
    }

    /// Goes to the screen behind this one.
    pub(crate) fn leave(&mut self) {
        if !matches!(self.screen, Screen::Home) {
            let behind = mem::take(&mut self.behind);
            self.return_to(behind);
        }
    }

    /// Returns to what this tab showed before it was reloaded.
    pub(crate) fn go_back_to(&mut self, places: &str) {
        self.return_to(json::read(places).unwrap_or_else(|| vec![self.place_of_first_release(places)]));
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let mut places = self.behind.clone();
        places.extend((!matches!(self.screen, Screen::Home)).then(|| self.screen.place()));
        Bookmark {
            depth: places.len() as u32 + u32::from(self.dialog.is_some()) + u32::from(self.question.is_some()),
            place: json::write(&places),
        }
    }

    /// The live game that Back leads to.
    pub(crate) fn live_behind(&self) -> Option<LiveId> {
        self.behind.iter().find_map(|place| if let Place::Live { id, .. } = place { *id } else { None })
    }

    /// Has the screen catch up with its saved game or study. `set_aside` pairs old keys with new ones.
    pub(crate) fn follow_saved(&mut self, set_aside: &[(Key, Key)]) {
        let latest = |key: Key| match set_aside.iter().find(|(old, _)| *old == key).map_or(&key, |(_, new)| new) {
            Key::Game(id) | Key::Study(id) => *id,
            _ => 0,
        };
        match &mut self.screen {
            Screen::Play(play) => {
                if let Some(game) = self.context.saved.game(latest(Key::Game(play.game.id))).cloned() {
                    play.follow(game, &mut self.context);
                    self.question.take_if(|question| *question != Question::Erase && !play.can_resign());
                    return;
                }
            }
            Screen::Analysis(analysis) => match self.context.saved.study(latest(Key::Study(analysis.study.id))) {
                Some(study) => return analysis.follow(study),
                None if !analysis.is_kept => return,
                None => {}
            },
            _ => return,
        }
        self.go(Route::Home);
        self.context.notify(Notice::DeletedElsewhere);
    }

    fn open(&mut self, route: Route) -> Option<Screen> {
        Some(match route {
            Route::Home | Route::Dialog(_) => Screen::Home,
            Route::Play(id) => Screen::Play(Play::open(self.sound_game(id)?, &mut self.context)),
            Route::Study(id, moves) => Screen::Analysis(self.open_study(id, moves.as_deref())?),
            Route::Review(id) => {
                let mut analysis = self.open_study(id, None)?;
                analysis.show_summary(&mut self.context);
                Screen::Analysis(analysis)
            }
            Route::LinkedStudy(id) => {
                let mut analysis = self.open_study(id, None)?;
                analysis.wants_download = true;
                Screen::Analysis(analysis)
            }
            Route::Analyse(game) => {
                let study = blank_study(self.context.new_id(), Record::new(*game));
                Screen::Analysis(Analysis::open(study, None, &mut self.context)?.into())
            }
            Route::Editor(setup) => Screen::Editor(Editor::open(setup, &mut self.context)),
            Route::Lesson(index) => Screen::Lesson(Lesson::open(index, &mut self.context)),
            Route::Puzzles(choice, theme) => Screen::Puzzles(Puzzles::open(choice, theme, &mut self.context)),
            Route::Course(id) => Screen::Course(Course::open(id, &mut self.context)),
            Route::Live(_) if !self.context.lives.are_possible() => {
                self.context.notify(Notice::Live(Problem::NoRelays));
                return None;
            }
            Route::Live(choice) => Screen::Live(Live::open(choice, &mut self.context).into()),
            Route::Progress => {
                self.context.want_course();
                Screen::Progress
            }
        })
    }

    /// The stored study with this id, or else a new one of the stored game.
    fn open_study(&mut self, id: GameId, moves: Option<&[Move]>) -> Option<Box<Analysis>> {
        self.context.note_aid(id);
        let study = match self.context.saved.study(id) {
            Some(study) => study.clone(),
            None => blank_study(id, self.sound_game(id)?.record(None)),
        };
        let analysis = Analysis::open(study, moves, &mut self.context);
        if analysis.is_none() {
            self.context.notify(Notice::DataDamaged);
        }
        analysis.map(Box::new)
    }

    /// Opens the last of these places, with the others behind it.
    fn return_to(&mut self, mut places: Vec<Place>) {
        match places.pop().unwrap_or(Place::Home) {
            Place::Home => self.go(Route::Home),
            Place::Lesson(index) => self.go(Route::Lesson(index)),
            Place::Puzzles { fen, theme } => {
                let choice = fen.map_or(PuzzleChoice::Next, PuzzleChoice::At);
                self.go(Route::Puzzles(choice, theme.as_deref().and_then(Theme::named)));
            }
            Place::Course(id) => self.go(Route::Course(id)),
            Place::Live { id, link } => {
                let Context { saved, lives, .. } = &self.context;
                let known = id.filter(|&id| lives.get(id).is_some() || saved.note(&Key::Live(id)).is_some());
                self.go(known.map(LiveChoice::Saved).or(link.map(LiveChoice::Link)).map_or(Route::Home, Route::Live));
            }
            Place::Progress => self.go(Route::Progress),
            Place::Editor(fen) => self.go(Setup::from_fen(&fen).map_or(Route::Home, Route::Editor)),
            Place::Play { game, flipped, blank } => {
                if let Some(blank) = blank.filter(|_| self.context.saved.game(game).is_none()) {
                    self.context.saved.put(Item::Game(blank));
                }
                self.go(Route::Play(game));
                if let Screen::Play(play) = &mut self.screen {
                    play.flipped = flipped;
                }
            }
            Place::Analysis { id, is_summary: true, .. } => self.go(Route::Review(id)),
            Place::Analysis { id, moves, blank, .. } => match blank.as_ref().and_then(Study::content) {
                Some(blank) => {
                    self.go(Route::Analyse(blank.about.game.clone().into()));
                    self.screen.step(Step::To(moves.len()), &mut self.context);
                }
                None => self.go(Route::Study(id, Some(moves))),
            },
        }
        self.behind = if matches!(self.screen, Screen::Home) { Vec::new() } else { places };
    }

    /// Saves the time played in the game on the board, or forgets it if it is blank.
    fn leave_game(&mut self) {
        if let Screen::Live(live) = &mut self.screen {
            live.send_name(&mut self.context);
        }
        let Screen::Play(play) = &mut self.screen else { return };
        // A link may just have gone on with this game, and the screen's older copy must not be saved over that.
        if self.context.saved.game(play.game.id).is_some_and(|saved| saved.has_same_play(&play.game)) {
            play.settle_clock(&mut self.context);
        }
        if self.context.saved.game(play.game.id).is_some_and(|saved| !saved.is_kept()) {
            self.context.saved.remove(Key::Game(play.game.id));
        }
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
            "puzzles" => Place::Puzzles { fen: None, theme: None },
            id => id.parse().map_or(Place::Home, play),
        }
    }
}

fn blank_study(id: GameId, about: Record) -> Study {
    Study::new(id, Content { tree: Tree::new(&about.game), about }.into(), 0)
}
