//! The address and the Back button.
//!
//! There is a history entry for each layer that Back can close, and each entry's state is its depth
//! and the place. Closing a layer by other means leaves its entry for the next layer to use:
//! travelling back at once would race with whatever the player does next.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use yew::Callback;

use crate::dom;
use crate::state::{Action, State};

pub struct History {
    depths: Rc<Depths>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Depths {
    of_entry: Cell<u32>,
    of_page: Cell<u32>,
}

impl History {
    pub fn start(send: Callback<Action>) -> Self {
        let depths = Rc::new(Depths::default());
        depths.of_entry.set(entry().map_or(0, |(depth, _)| depth));
        let shared = depths.clone();
        let travelled = Callback::from(move |_| shared.arrive(&send));
        let listeners = ["popstate", "hashchange"].map(|name| dom::listen(&dom::window(), name, travelled.clone()));
        Self { depths, _listeners: listeners }
    }

    pub fn follow(&self, state: &State) {
        let Ok(history) = dom::window().history() else { return };
        let place = state.place();
        let mut depth = self.depths.of_entry.get();
        if entry() != Some((depth, place.clone())) {
            _ = history.replace_state(&format!("{depth} {place}").into(), "");
        }
        while depth < state.depth() {
            depth += 1;
            _ = history.push_state(&format!("{depth} {place}").into(), "");
        }
        self.depths.of_entry.set(depth);
        self.depths.of_page.set(state.depth());
    }
}

impl Depths {
    fn arrive(&self, send: &Callback<Action>) {
        let left = self.of_entry.get();
        match entry() {
            Some((depth, _)) => {
                self.of_entry.set(depth);
                if depth < left && self.of_page.get() > 0 {
                    send.emit(Action::Back);
                } else if depth < left {
                    _ = dom::window().history().and_then(|history| history.back());
                }
            }
            // A change of fragment adds an entry without a state.
            None => {
                self.of_entry.set(left + 1);
                _ = dom::window()
                    .history()
                    .and_then(|history| history.replace_state(&format!("{} ", left + 1).into(), ""));
            }
        }
        if let Some(link) = take_link() {
            send.emit(link);
        }
    }
}

fn entry() -> Option<(u32, String)> {
    let state = dom::window().history().ok()?.state().ok()?.as_string()?;
    let (depth, place) = state.split_once(' ')?;
    Some((depth.parse().ok()?, place.into()))
}

/// After a reload, the way back to the screen that was open.
pub fn left_off_at(state: &State) -> Vec<Action> {
    entry().map(|(_, place)| state.way_to(&place)).unwrap_or_default()
}

/// Removes the fragment from the address, so that a reload does not open it again.
pub fn take_link() -> Option<Action> {
    let (history, address) = (dom::window().history().ok()?, dom::window().location().href().ok()?);
    let (page, fragment) = address.split_once('#')?;
    _ = history.replace_state_with_url(&history.state().ok()?, "", Some(page));
    Some(Action::Follow(fragment.into()))
}
