//! Holds the application, and the one queue through which every message reaches it.
//!
//! A message is handled as it is sent, however far behind the drawing is, so inputs always act in
//! order. An input on the board is handled and stored at once too, but the next frame is the
//! board's alone: the rest of the page, the sound and the history catch up in the frame after it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use baghchal_app::{App, Effect, Message};
use gloo_events::{EventListener, EventListenerOptions};
use yew::{Callback, Event};

use crate::dom;
use crate::effects::{self, Effects};
use crate::page::Page;

pub struct Runtime {
    app: RefCell<App>,
    queue: RefCell<VecDeque<Message>>,
    /// Whether the queue is being worked through. An effect that sends a message then only adds to
    /// it.
    is_busy: Cell<bool>,
    /// Whether the page is waiting for the board's frame, and the effects that wait with it.
    is_behind: Cell<bool>,
    put_off: RefCell<Vec<Effect>>,
    effects: Effects,
    send: Callback<Message>,
    redraw: Callback<()>,
}

impl Runtime {
    pub fn start(redraw: Callback<()>) -> Rc<Self> {
        let (app, first_effects) = App::start(effects::visit(), dom::time());
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let runtime = runtime.clone();
            let send = Callback::from(move |message| {
                runtime.upgrade().map_or((), |runtime| runtime.send(message))
            });
            let effects = Effects::start(send.clone());
            Self {
                app: app.into(),
                queue: RefCell::default(),
                is_busy: true.into(),
                is_behind: false.into(),
                put_off: RefCell::default(),
                effects,
                send,
                redraw,
            }
        });
        runtime.catch_up_when_needed();
        runtime.run(first_effects);
        runtime.work_through_queue();
        runtime
    }

    /// The state as it stands, for the views.
    pub fn page(self: &Rc<Self>) -> Page {
        let runtime = self.clone();
        let latest = Callback::from(move |()| runtime.app.borrow().state().clone());
        Page::new(self.send.clone(), latest)
    }

    /// To be called once the state has been drawn.
    pub fn drawn(&self) {
        let state = self.app.borrow().state().clone();
        self.effects.run_after_drawing(&state);
    }

    fn send(self: &Rc<Self>, message: Message) {
        if matches!(message, Message::Board(_)) && !dom::document().hidden() {
            self.is_behind.set(true);
            let runtime = self.clone();
            dom::after_paint(move || runtime.catch_up());
        }
        self.queue.borrow_mut().push_back(message);
        if self.is_busy.replace(true) {
            return;
        }
        self.effects.note_focus();
        self.work_through_queue();
        if !self.is_behind.get() {
            self.redraw.emit(());
        }
    }

    fn catch_up(&self) {
        if self.is_behind.replace(false) {
            self.run(self.put_off.take());
            self.redraw.emit(());
        }
    }

    /// An input beside the board must meet the buttons as they now are, and a page that is being
    /// hidden gets no more frames. Neither can wait.
    fn catch_up_when_needed(self: &Rc<Self>) {
        for name in ["pointerdown", "keydown", "visibilitychange", "pagehide"] {
            let runtime = self.clone();
            let catch_up = move |event: &Event| {
                if runtime.is_behind.get() && dom::around(event, ".board").is_none() {
                    runtime.catch_up();
                }
            };
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&dom::window(), name, options, catch_up).forget();
        }
    }

    fn work_through_queue(&self) {
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(message) = next() {
            let effects = self.app.borrow_mut().update(message, dom::time());
            self.run(effects);
        }
        self.is_busy.set(false);
    }

    fn run(&self, effects: Vec<Effect>) {
        for effect in effects {
            if self.is_behind.get() && matches!(effect, Effect::Sound(_) | Effect::Remember(_)) {
                self.put_off.borrow_mut().push(effect);
            } else if let Some(reply) = self.effects.run(effect) {
                self.queue.borrow_mut().push_front(reply);
            }
        }
    }
}
