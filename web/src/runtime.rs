//! Holds the application, and the one queue through which every message reaches it.
//!
//! A message is handled as it is sent, however far behind the drawing is, so inputs always act in order.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use baghchal_app::{App, Effect, Message};
use yew::Callback;

use crate::dom;
use crate::effects::{self, Effects};
use crate::page::Page;

pub struct Runtime {
    app: RefCell<App>,
    queue: RefCell<VecDeque<Message>>,
    /// Whether the queue is being worked through. An effect that sends a message then only adds to it.
    is_busy: Cell<bool>,
    effects: Effects,
    send: Callback<Message>,
    redraw: Callback<()>,
}

impl Runtime {
    pub fn start(redraw: Callback<()>) -> Rc<Self> {
        let (app, first_effects) = App::start(effects::visit(), dom::time());
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let runtime = runtime.clone();
            let send = Callback::from(move |message| runtime.upgrade().map_or((), |runtime| runtime.send(message)));
            let effects = Effects::start(send.clone());
            Self { app: app.into(), queue: RefCell::default(), is_busy: true.into(), effects, send, redraw }
        });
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

    fn send(&self, message: Message) {
        self.queue.borrow_mut().push_back(message);
        if !self.is_busy.replace(true) {
            self.effects.note_focus();
            self.work_through_queue();
            self.redraw.emit(());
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
        for reply in effects.into_iter().filter_map(|effect| self.effects.run(effect)) {
            self.queue.borrow_mut().push_front(reply);
        }
    }
}
