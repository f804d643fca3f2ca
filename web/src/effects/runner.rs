//! Hands each effect to the file that carries it out, and listens to the page as a whole.

use std::cell::{Cell, RefCell};

use baghchal_app::effect::{Announcement, Focus};
use baghchal_app::learning::Download;
use baghchal_app::storage::Disk;
use baghchal_app::{Effect, Message, State, Visit};
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::{Callback, KeyboardEvent};

use super::history::{self, History};
use super::storage::{self, Local};
use super::workers::Workers;
use super::{
    announcer, assets, attention, device, double_tap, export, focus, midnight, preferences, relay,
    sound,
};
use crate::{dom, keys, text};

/// What the page finds as it loads.
pub fn visit() -> Visit {
    Visit {
        storage: Local::open().contents(),
        defaults: preferences::of_device(),
        place: history::place(),
        link: history::take_link(),
        is_hidden: dom::document().hidden(),
        has_relays: relay::is_available(),
        saves_data: device::saves_data(),
        has_own_storage: device::has_own_storage(),
        seed: getrandom::u64()
            .unwrap_or_else(|_| unreachable!("every browser has `crypto.getRandomValues`")),
    }
}

pub struct Effects {
    send: Callback<Message>,
    history: History,
    workers: Workers,
    /// These two need the new state to be on the page, so they wait for the drawing.
    announcements: RefCell<Vec<Announcement>>,
    focus: Cell<Option<Focus>>,
    /// Whether a control had the focus before the drawing, which may remove it.
    had_focus: Cell<bool>,
}

impl Effects {
    /// Sends nothing before it returns.
    pub fn start(send: Callback<Message>) -> Self {
        double_tap::guard();
        keys::ignore_held_enter();
        storage::listen(send.clone());
        midnight::watch(send.clone());
        listen(&send);
        Self {
            history: History::start(send.clone()),
            workers: Workers::new(send.clone()),
            announcements: RefCell::default(),
            focus: Cell::default(),
            had_focus: Cell::default(),
            send,
        }
    }

    /// Returns the effect's answer, if it has one at once.
    pub fn run(&self, effect: Effect) -> Option<Message> {
        match effect {
            Effect::Store(batch) => return Some(Message::Stored(batch.apply(&mut Local::open()))),
            Effect::EraseStorage => Local::open().erase(),
            Effect::AskToKeepStorage => {
                self.later(async { Some(Message::StorageKept(storage::ask_to_keep().await)) })
            }
            Effect::Worker(order) => self.workers.obey(order),
            Effect::Wake { ticket, after_ms } => {
                let send = self.send.clone();
                Timeout::new(after_ms, move || send.emit(Message::Woke(ticket))).forget();
            }
            Effect::FetchDailies => {
                self.fetch(async { Download::Dailies(assets::dailies().await) })
            }
            Effect::FetchPuzzles => {
                self.fetch(async { Download::Puzzles(assets::text("puzzles").await) })
            }
            Effect::FetchCourse(language) => {
                self.fetch(async move { Download::Course(assets::course(language).await) })
            }
            Effect::Live(request) => _ = relay::send(&request, &self.send.reform(Message::Relayed)),
            Effect::Configure(settings) => {
                preferences::apply(settings, &self.send);
                sound::configure(settings);
            }
            Effect::Remember(bookmark) => self.history.remember(&bookmark),
            Effect::Sound(cue) => sound::play(cue),
            Effect::Chime => sound::chime(),
            Effect::Attend(wanted) => attention::apply(wanted),
            Effect::Announce(announcement) => self.announcements.borrow_mut().push(announcement),
            Effect::Focus(target) => self.focus.set(Some(target)),
            Effect::Export(export) => self.later(export::begin(export)),
        }
        None
    }

    pub fn note_focus(&self) {
        self.had_focus.set(self.had_focus.get() || dom::focused().is_some());
    }

    pub fn run_after_drawing(&self, state: &State) {
        announcer::announce(&text::announcements(&self.announcements.take(), state));
        if let Some(target) = self.focus.take() {
            focus::bring(target);
        }
        if self.had_focus.take() {
            dom::restore_focus();
        }
    }

    fn fetch(&self, download: impl Future<Output = Download> + 'static) {
        self.later(async { Some(Message::Fetched(download.await)) });
    }

    fn later(&self, answer: impl Future<Output = Option<Message>> + 'static) {
        let send = self.send.clone();
        spawn_local(async move { answer.await.map_or((), |message| send.emit(message)) });
    }
}

fn listen(send: &Callback<Message>) {
    let visibility = send.reform(|_| {
        if dom::document().hidden() {
            Message::PageHidden
        } else {
            Message::PageShown(Local::open().contents())
        }
    });
    dom::listen(&dom::document(), "visibilitychange", visibility.clone()).forget();
    dom::listen(&dom::window(), "pageshow", visibility).forget();
    dom::listen(&dom::window(), "pagehide", send.reform(|_| Message::PageHidden)).forget();

    let send = send.clone();
    let on_key = move |event: KeyboardEvent| {
        if let Some(shortcut) = keys::shortcut(&event) {
            event.prevent_default();
            send.emit(Message::Shortcut(shortcut));
        }
    };
    keys::listen(on_key.into()).forget();
}
