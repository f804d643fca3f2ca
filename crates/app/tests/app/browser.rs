//! A stand-in for the browser: storage that tabs share, a clock, timers, and workers that answer
//! when told to.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::{ops::Deref, rc::Rc};

use baghchal::{Level, Move, Side};
use baghchal_app::board::{BoardView, Input};
use baghchal_app::dialogs::import;
use baghchal_app::dialogs::new_game::{self, Choice};
use baghchal_app::engines::{Order, Role, Signal, Source, Ticket};
use baghchal_app::games::{Match, PlayerResult, Seat, Seats};
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::{Screen, play};
use baghchal_app::storage::Saved;
use baghchal_app::storage::backup::Restored;
use baghchal_app::storage::{Contents, Disk};
use baghchal_app::time::Time;
use baghchal_app::{App, Effect, Message, State, Visit};
use baghchal_worker::{Reply, Request};

/// The tiger on a1 paces while the goats wall all four in. `b1` then closes the trap.
pub const BEFORE_THE_TRAP: &str = "b5,a1-b1,c5,b1-a1,d5,a1-b1,a4,b1-a1,b4,a1-b1,d4,b1-a1,e4,a1-b1,a3,b1-a1,\
    c3,a1-b1,e3,b1-a1,a2,a1-b1,b2,b1-a1,d2,a1-b1,e2,b1-a1,c1,a1-b1,d1,b1-a1";
/// The goats feed the tiger on a1 until it has five.
pub const FEAST: &str = "b1,a1xc1,b1,c1xa1,b1,a1xc1,b1,c1xa1,b1,a1xc1";
pub const DAY: u64 = 86_400_000;
pub const PUZZLES: &str = include_str!("../../../../data/puzzles.tsv");

pub fn against_easy() -> Seats {
    Seats::against(Side::Goats, Seat::Computer(Level::Easy))
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split([' ', ','])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().unwrap())
        .collect()
}

/// The worker's answer to a search in an open game.
pub fn found(chosen: Move) -> Reply {
    Reply::Move { mv: chosen, hopes_to_win: true }
}

pub fn written(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[derive(Default)]
pub struct Device {
    pub values: RefCell<Contents>,
    /// Every name that has been written, in order. Each tab reads on from where it left off.
    writes: RefCell<Vec<String>>,
    /// How many characters storage holds.
    pub quota: Cell<Option<usize>>,
    /// How many more writes happen before the page is cut off.
    pub writes_left: Cell<Option<usize>>,
    pub now: Cell<u64>,
    pub has_relays: Cell<bool>,
    pub saves_data: Cell<bool>,
    visits: Cell<u64>,
}

#[derive(Clone, Default)]
pub struct Browser(Rc<Device>);

impl Deref for Browser {
    type Target = Device;

    fn deref(&self) -> &Device {
        &self.0
    }
}

impl Disk for Browser {
    fn names(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.values.borrow().get(name).cloned()
    }

    fn set(&mut self, name: &str, value: Option<&str>) -> bool {
        let size = |value: Option<&str>| value.map_or(0, |value| name.len() + value.len());
        let growth = size(value).saturating_sub(size(self.get(name).as_deref()));
        let is_full =
            growth > 0 && self.quota.get().is_some_and(|quota| self.size() + growth > quota);
        if is_full || self.writes_left.get() == Some(0) {
            return false;
        }
        self.writes_left.set(self.writes_left.get().map(|left| left - 1));
        self.writes.borrow_mut().push(name.into());
        match value {
            Some(value) => self.values.borrow_mut().insert(name.into(), value.into()),
            None => self.values.borrow_mut().remove(name),
        };
        true
    }
}

impl Browser {
    pub fn new() -> Self {
        let browser = Self::default();
        browser.now.set(1_800_000_000_000);
        browser
    }

    pub fn holding(values: Contents) -> Self {
        let browser = Self::new();
        browser.values.replace(values);
        browser
    }

    pub fn size(&self) -> usize {
        self.values.borrow().iter().map(|(name, value)| name.len() + value.len()).sum()
    }

    pub fn open(&self) -> Tab {
        self.visit(Visit::default())
    }

    pub fn open_link(&self, link: &str) -> Tab {
        self.visit(Visit { link: Some(link.into()), ..Visit::default() })
    }

    /// What a new tab would find, read from a copy of storage so that looking changes nothing.
    pub fn saved(&self) -> Saved {
        App::start(Visit { storage: self.contents(), ..Visit::default() }, self.time())
            .0
            .state()
            .context
            .saved
            .clone()
    }

    pub fn visit(&self, visit: Visit) -> Tab {
        self.visits.set(self.visits.get() + 1);
        let seed = self.visits.get() + self.now.get();
        let visit = Visit {
            storage: self.contents(),
            seed,
            has_relays: self.has_relays.get(),
            saves_data: self.saves_data.get(),
            ..visit
        };
        let (app, effects) = App::start(visit, self.time());
        let mut tab = Tab {
            app,
            browser: self.clone(),
            writes_seen: self.writes.borrow().len(),
            place: String::new(),
            depth: 0,
            waits: Vec::new(),
            workers: BTreeMap::new(),
            sources: Vec::new(),
            live: Vec::new(),
            effects: Vec::new(),
        };
        tab.run(effects);
        tab
    }

    fn time(&self) -> Time {
        Time { ms: self.now.get(), zone_minutes: 345 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Worker {
    Loading,
    Idle,
    Asked(Ticket, Request),
}

pub struct Tab {
    app: App,
    pub browser: Browser,
    writes_seen: usize,
    place: String,
    pub depth: u32,
    /// The timers that are running, with their lengths.
    pub waits: Vec<(Ticket, u32)>,
    pub workers: BTreeMap<Role, Worker>,
    /// Where each of Master's workers so far was to get its data.
    pub sources: Vec<Source>,
    /// What the live module has been asked, and has yet to take.
    pub live: Vec<baghchal_live::Request>,
    /// The effects that the last message brought.
    pub effects: Vec<Effect>,
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        self.app.state()
    }
}

impl Tab {
    pub fn new() -> Self {
        Browser::new().open()
    }

    pub fn at(link: &str) -> Self {
        Browser::new().open_link(link)
    }

    pub fn against_easy() -> Self {
        let mut tab = Self::new();
        tab.send(Message::Start(against_easy()));
        tab
    }

    /// The clock moves on a millisecond with each message.
    pub fn send(&mut self, message: Message) {
        self.browser.now.set(self.browser.now.get() + 1);
        self.effects.clear();
        let effects = self.app.update(message, self.browser.time());
        self.run(effects);
    }

    fn run(&mut self, effects: Vec<Effect>) {
        let mut queue = VecDeque::from(effects);
        while let Some(effect) = queue.pop_front() {
            self.effects.push(effect.clone());
            match effect {
                Effect::Store(batch) => {
                    let report = batch.apply(&mut self.browser);
                    queue.extend(self.app.update(Message::Stored(report), self.browser.time()));
                }
                Effect::Live(request) => self.live.push(request),
                Effect::EraseStorage => self.browser.erase(),
                Effect::Remember(bookmark) => {
                    self.place = bookmark.place;
                    self.depth = bookmark.depth;
                }
                Effect::Wake { ticket, after_ms } => self.waits.push((ticket, after_ms)),
                Effect::Worker(Order::Start(role, source)) => {
                    assert_eq!(self.workers.insert(role, Worker::Loading), None);
                    self.sources.extend((role == Role::Master).then_some(source));
                }
                Effect::Worker(Order::Stop(role)) => _ = self.workers.remove(&role),
                Effect::Worker(Order::Ask(role, ticket, request)) => {
                    assert_eq!(
                        self.workers.insert(role, Worker::Asked(ticket, request)),
                        Some(Worker::Idle)
                    );
                }
                _ => {}
            }
        }
    }

    pub fn reload(&mut self) {
        self.send(Message::PageHidden);
        *self = self.browser.visit(Visit { place: self.place.clone(), ..Visit::default() });
    }

    /// Delivers the storage events that this tab has not had yet.
    pub fn catch_up(&mut self) {
        let names = self.browser.writes.borrow()[self.writes_seen..].to_vec();
        self.writes_seen += names.len();
        self.send(Message::StorageChanged(
            names.into_iter().map(|name| (name.clone(), self.browser.get(&name))).collect(),
        ));
    }

    /// Ends the timers that are running.
    pub fn wait(&mut self) {
        for (ticket, _) in std::mem::take(&mut self.waits) {
            self.send(Message::Woke(ticket));
        }
    }

    pub fn finish_loading(&mut self) {
        for role in [Role::Computer, Role::Master] {
            if let Some(worker @ Worker::Loading) = self.workers.get_mut(&role) {
                *worker = Worker::Idle;
                self.send(Message::Worker(role, Signal::Ready));
            }
        }
    }

    /// The request that a worker is busy with, once the workers have loaded.
    pub fn request(&mut self) -> Option<(Role, Ticket, Request)> {
        self.finish_loading();
        self.workers.iter().find_map(|(&role, worker)| match worker {
            Worker::Asked(ticket, request) => Some((role, *ticket, request.clone())),
            _ => None,
        })
    }

    pub fn answer(&mut self, reply: Reply) {
        let (role, ticket, _) = self.request().expect("a worker has been asked something");
        self.workers.insert(role, Worker::Idle);
        self.send(Message::Worker(role, Signal::Reply(ticket, reply)));
    }

    /// Plays for whoever is to move, the computer too.
    pub fn play(&mut self, line: &str) {
        for chosen in moves(line) {
            if matches!(&self.screen, Screen::Play(play) if matches!(play.game.to_move(), Some(Seat::Computer(_))))
            {
                self.answer(found(chosen));
                self.wait();
            } else {
                self.send(Message::Board(Input::Moved(chosen)));
            }
        }
    }

    pub fn win_as_goats(&mut self) {
        self.play(BEFORE_THE_TRAP);
        self.play("b1");
    }

    pub fn link(&self) -> String {
        self.game().link().to_string()
    }

    pub fn press(&mut self, message: play::Message) {
        self.send(message.into());
    }

    /// Opens the sheet for a new game, and leaves it open with these choices made.
    pub fn choose(&mut self, choices: &[Choice]) {
        self.send(Message::Go(Route::Dialog(Dialog::NewGame)));
        for &choice in choices {
            self.send(Message::NewGame(new_game::Message::Choose(choice)));
        }
    }

    pub fn start_with(&mut self, choices: &[Choice]) {
        self.choose(choices);
        self.send(Message::NewGame(new_game::Message::Start));
    }

    pub fn resign(&mut self) {
        self.send(Message::Ask(Question::Resign));
        self.send(Message::Confirm);
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Message::LinkOpened(link.into()));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Message::Import(import::Message::Read(text.into())));
    }

    pub fn play_screen(&self) -> &play::Play {
        let Screen::Play(play) = &self.screen else { panic!("no game is on the board") };
        play
    }

    pub fn game(&self) -> &Match {
        &self.play_screen().game
    }

    pub fn moves(&self) -> String {
        written(self.game().played())
    }

    pub fn board(&self) -> BoardView {
        self.app.state().board().expect("the screen has a board")
    }

    pub fn saved(&self) -> &Saved {
        &self.context.saved
    }

    /// What came of the backup that was last imported.
    pub fn restored(&self) -> Restored {
        let Some(Notice::Imported(restored)) = self.notice() else {
            panic!("{:?}", self.import.problem)
        };
        *restored
    }

    pub fn notice(&self) -> Option<Notice> {
        self.context.notice.clone()
    }
}

/// The moves of each unfinished game, the latest first.
pub fn unfinished(saved: &Saved) -> Vec<String> {
    saved.unfinished().iter().map(|game| written(game.played())).collect()
}

/// Wins, draws and losses as the goats against Easy.
pub fn tally(saved: &Saved) -> [usize; 3] {
    [PlayerResult::Win, PlayerResult::Draw, PlayerResult::Loss]
        .map(|result| saved.count(Level::Easy, Side::Goats, result))
}
