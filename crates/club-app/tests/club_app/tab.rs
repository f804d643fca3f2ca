//! A tab of the club's page, in a stand-in for the browser. The server's tests use it too.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use baghchal::{Move, Side};
use baghchal_app::board::Input;
use baghchal_app::screens::Screen;
use baghchal_app::screens::live::{self, Live};
use baghchal_app::storage::{Contents, Disk};
use baghchal_app::time::Time;
use baghchal_app::{self as game, Effect, Visit};
use baghchal_club::Game;
use baghchal_club_app::contest::Contest;
use baghchal_club_app::{Club, ClubApp, Message, member};
use baghchal_live::{Act, Reply, Request};

#[derive(Clone, Default)]
pub struct Storage(pub Rc<RefCell<Contents>>);

impl Disk for Storage {
    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    fn set(&mut self, name: &str, value: Option<&str>) -> bool {
        match value {
            Some(value) => self.0.borrow_mut().insert(name.into(), value.into()),
            None => self.0.borrow_mut().remove(name),
        };
        true
    }
}

pub struct Tab {
    pub app: ClubApp,
    pub storage: Storage,
    /// The text of the last export.
    pub exported: String,
    pub is_kept_awake: bool,
    /// What the live module has yet to take.
    requests: Vec<Request>,
    place: String,
    seed: u64,
    now: Time,
}

impl Tab {
    pub fn open(storage: &Storage, seed: u64, link: Option<&str>) -> Self {
        Self::start(storage.clone(), seed, link.map(String::from), String::new())
    }

    pub fn reload(&mut self) {
        *self = Self::start(self.storage.clone(), self.seed + 1000, None, self.place.clone());
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.now.ms += 1;
        let effects = self.app.update(message.into(), self.now);
        self.carry_out(effects);
    }

    pub fn hear(&mut self, reply: Reply) {
        self.send(game::Message::Relayed(reply));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    pub fn club(&self) -> &Club {
        self.app.club()
    }

    pub fn contest(&self) -> &Contest {
        self.club().contest.as_ref().expect("a tournament is under way")
    }

    /// Of the latest round.
    pub fn games(&self) -> Vec<Game> {
        self.contest().rounds.last().unwrap().games().copied().collect()
    }

    pub fn room_link(&self) -> String {
        format!("#room={}", self.club().room.report.as_ref().expect("the room is open").token)
    }

    pub fn join(&mut self, name: &str, is_listed: bool) {
        self.send(member::Message::Join { name: name.into(), is_listed });
    }

    pub fn live(&self) -> Option<&Live> {
        if let Screen::Live(live) = &self.app.game().screen { Some(live) } else { None }
    }

    pub fn act(&mut self, act: Act) {
        self.send(game::Message::from(live::Message::Act(act)));
    }

    /// The goats feed the tiger on a1, which has five after ten moves.
    pub fn play_towards_tigers_win(&mut self) {
        let game = self.live().unwrap().play.as_ref().unwrap().game.game().clone();
        let capture = game.legal_moves().iter().copied().find(|one| one.captured().is_some());
        let feed: Move = "b1".parse().unwrap();
        let chosen = if game.position().turn() == Side::Goats { feed } else { capture.unwrap() };
        self.send(game::Message::Board(Input::Moved(chosen)));
    }

    fn start(storage: Storage, seed: u64, link: Option<String>, place: String) -> Self {
        let now = Time { ms: 1_800_000_000_000 + seed, zone_minutes: 345 };
        let visit = Visit {
            storage: storage.contents(),
            link,
            place,
            has_relays: true,
            seed,
            ..Visit::default()
        };
        let (app, effects) = ClubApp::start(visit, now);
        let (exported, is_kept_awake, requests, place) = Default::default();
        let mut tab = Self { app, storage, exported, is_kept_awake, requests, place, seed, now };
        tab.carry_out(effects);
        tab
    }

    /// Does what the page's runtime does.
    fn carry_out(&mut self, mut effects: Vec<Effect>) {
        loop {
            let mut reply = None;
            for effect in effects {
                match effect {
                    Effect::Store(batch) => reply = Some(batch.apply(&mut self.storage)),
                    Effect::EraseStorage => self.storage.erase(),
                    Effect::Live(request) => self.requests.push(request),
                    Effect::Remember(entry) => self.place = entry.place,
                    Effect::Export(export) => self.exported = export.text,
                    Effect::Attend(attention) => self.is_kept_awake = attention.keeps_awake,
                    _ => {}
                }
            }
            let reply = reply.map(|report| game::Message::Stored(report).into());
            let Some(next) = reply.or_else(|| self.app.follow_up()) else { return };
            effects = self.app.update(next, self.now);
        }
    }
}
