//! The address and the Back button.
//!
//! There is a history entry for each layer that Back can close, and each entry's state is its depth
//! and the place. Closing a layer by other means leaves its entry for the next layer to use,
//! because travelling back at once would race with whatever the player does next.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use baghchal_app::Message;
use baghchal_app::navigation::HistoryEntry;
use gloo_timers::callback::Timeout;
use yew::Callback;

use crate::dom;

/// Safari refuses more than 100 changes to the history in 30 s, and holding a key down would make
/// more. Past this many, a change of place waits for a pause.
const PROMPT_CHANGES: u32 = 50;
const PERIOD_MS: u64 = 30_000;
const PAUSE_MS: u32 = 700;

pub struct History(Rc<Trail>);

#[derive(Default)]
struct Trail {
    /// The depth of the entry that the browser is at.
    entry: Cell<u32>,
    /// What the page shows. Whichever entry the player travels to comes to hold its place.
    page: RefCell<HistoryEntry>,
    /// The latest period's start, and its changes so far.
    changes: Cell<(u64, u32)>,
    delayed: Cell<Option<Timeout>>,
}

impl History {
    pub fn start(send: Callback<Message>) -> Self {
        let trail = Rc::new(Trail::default());
        trail.entry.set(entry().map_or(0, |entry| entry.depth));
        let shared = trail.clone();
        let travelled = Callback::from(move |_| shared.arrive(&send));
        for name in ["popstate", "hashchange"] {
            dom::listen(&dom::window(), name, travelled.clone()).forget();
        }
        Self(trail)
    }

    pub fn remember(&self, bookmark: &HistoryEntry) {
        let trail = self.0.clone();
        trail.page.replace(bookmark.clone());
        let (since, count) = trail.changes.get();
        let (since, count) =
            if dom::now() < since + PERIOD_MS { (since, count + 1) } else { (dom::now(), 1) };
        trail.changes.set((since, count));
        if count <= PROMPT_CHANGES || bookmark.depth > trail.entry.get() {
            trail.write();
        } else {
            self.0.delayed.set(Some(Timeout::new(PAUSE_MS, move || trail.write())));
        }
    }
}

impl Trail {
    fn write(&self) {
        let HistoryEntry { depth, place } = &*self.page.borrow();
        let Ok(history) = dom::window().history() else { return };
        let first = self.entry.get();
        _ = history.replace_state(&format!("{first} {place}").into(), "");
        for layer in first + 1..=*depth {
            _ = history.push_state(&format!("{layer} {place}").into(), "");
        }
        self.entry.set(first.max(*depth));
    }

    fn arrive(&self, send: &Callback<Message>) {
        let Ok(history) = dom::window().history() else { return };
        let left = self.entry.get();
        // A change of fragment adds an entry without a state.
        let depth = entry().map_or(left + 1, |entry| entry.depth);
        self.entry.set(depth);
        _ = history.replace_state(&format!("{depth} {}", self.page.borrow().place).into(), "");
        if depth < left && self.page.borrow().depth > 0 {
            send.emit(Message::Back);
        } else if depth < left {
            _ = history.back();
        }
        if let Some(link) = take_link() {
            send.emit(Message::LinkOpened(link));
        }
    }
}

fn entry() -> Option<HistoryEntry> {
    let state = dom::window().history().ok()?.state().ok()?.as_string()?;
    let (depth, place) = state.split_once(' ')?;
    Some(HistoryEntry { depth: depth.parse().ok()?, place: place.into() })
}

/// Where this tab was before a reload.
pub fn place() -> String {
    entry().unwrap_or_default().place
}

/// Removes the fragment from the address, so that a reload does not open it again.
pub fn take_link() -> Option<String> {
    let history = dom::window().history().ok()?;
    let address = dom::window().location().href().ok()?;
    let (page, fragment) = address.split_once('#')?;
    _ = history.replace_state_with_url(&history.state().ok()?, "", Some(page));
    Some(format!("#{fragment}"))
}
