//! Where the state meets the browser. The edge watches the state, and sends actions.

mod history;
mod narration;
mod preferences;

use std::mem::{Discriminant, discriminant};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::{Callback, KeyboardEvent};

use crate::state::{Action, Event, Question, Screen, State};
use crate::storage::{self, Local, Storage};
use crate::{announcer::announce, app::App, computer::Opponent, dom, keys, play, sound};
use history::History;

pub struct Edge {
    storage: Storage<Local>,
    history: History,
    opponent: Opponent,
    /// The screen that was last drawn.
    screen: Option<Discriminant<Screen>>,
    /// Whether a control had the focus at the last action, whose drawing may remove it.
    had_focus: bool,
    _listeners: Vec<EventListener>,
}

impl Edge {
    /// Gives the state as it was saved, and the actions that the address and the browser call for.
    pub fn start(send: &Callback<Action>) -> (Self, State, Vec<Action>) {
        let (defaults, mut storage) = (preferences::of_system(), Storage::new(Local::open()));
        let (saved, complaint) = storage.load(defaults);
        saved.settings.language.speak();
        preferences::apply(saved.settings);
        sound::configure(saved.settings);

        let state = State::new(saved, defaults, (js_sys::Math::random() * 1000.0) as u32);
        let history = History::start(send.clone());
        let mut actions = vec![Action::Hide(dom::document().hidden())];
        actions.extend(history::left_off_at(&state));
        actions.extend(history::take_link());
        actions.extend(complaint.map(|text| Action::Notify(text.get().into())));

        let (opponent, _listeners) = (Opponent::default(), listen(send));
        (Self { storage, history, opponent, screen: None, had_focus: false, _listeners }, state, actions)
    }

    pub fn react(&mut self, before: &State, action: &Action, event: Option<Event>, app: &App) {
        self.had_focus = dom::focused().is_some();
        let complaint = match action {
            Action::Sync(_) | Action::Computer(_) => None,
            Action::Confirm if matches!(before.question, Some(Question::Erase)) => self.storage.erase(),
            _ => self.storage.save(&before.saved, &app.saved),
        };
        if let Some(text) = complaint {
            app.send(Action::Notify(text.get().into()));
        }
        if before.saved.settings != app.saved.settings {
            preferences::apply(app.saved.settings);
            sound::configure(app.saved.settings);
        }
        if let Some(event) = event {
            announce(&narration::of(&event, app));
            sound::accompany(&event);
        }
        self.opponent.follow(app);
    }

    pub fn after_render(&mut self, state: &State) {
        self.history.follow(state);
        dom::after_paint(Box::new(|| _ = play::reveal_shown_move()));
        let screen = discriminant(&state.screen);
        let is_new_screen = self.screen.replace(screen).is_some_and(|earlier| earlier != screen);
        if is_new_screen {
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if is_new_screen || self.had_focus {
            dom::restore_focus();
        }
    }
}

fn listen(send: &Callback<Action>) -> Vec<EventListener> {
    let on = |target: &web_sys::EventTarget, name, action: fn(web_sys::Event) -> Option<Action>| {
        let send = send.clone();
        dom::listen(target, name, Callback::from(move |event| action(event).map_or((), |action| send.emit(action))))
    };
    let (window, send) = (dom::window(), send.clone());
    vec![
        on(&dom::document(), "visibilitychange", |_| Some(Action::Hide(dom::document().hidden()))),
        on(&window, "pagehide", |_| Some(Action::Hide(true))),
        on(&window, "pageshow", |_| Some(Action::Hide(dom::document().hidden()))),
        on(&window, "storage", |event| written_elsewhere(event.unchecked_ref())),
        keys::listen(Callback::from(move |event: KeyboardEvent| {
            if keys::is_undo(&event) {
                event.prevent_default();
                send.emit(Action::Undo);
            }
        })),
    ]
}

fn written_elsewhere(event: &StorageEvent) -> Option<Action> {
    let entry =
        Storage::new(Local::open()).interpret(storage::own_key(&event.key()?)?, event.new_value().as_deref())?;
    Some(Action::Sync(entry))
}
