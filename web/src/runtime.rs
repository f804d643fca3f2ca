//! Holds the application, and the one queue through which every message reaches it.
//!
//! A message is handled as it is sent, however far behind the drawing is, so inputs always act in
//! order. An input on the board is handled and stored at once too, but the next frame is the
//! board's alone: the rest of the page, the sound and the history catch up in the frame after it.

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use baghchal_app::time::Time;
use baghchal_app::{App, Effect, Message, State, Visit};
use gloo_events::{EventListener, EventListenerOptions};
use yew::prelude::*;

use crate::dom;
use crate::effects::{self, Effects};
use crate::page::Page;

/// The game's application, alone or with the club around it.
pub trait Program: Sized + 'static {
    type Message: From<Message>;

    fn start(visit: Visit, now: Time) -> (Self, Vec<Effect>);

    fn update(&mut self, message: Self::Message, now: Time) -> Vec<Effect>;

    /// A message of its own, which comes before any that waits.
    fn follow_up(&mut self) -> Option<Self::Message>;

    fn state(&self) -> &Rc<State>;
}

impl Program for App {
    type Message = Message;

    fn start(visit: Visit, now: Time) -> (Self, Vec<Effect>) {
        Self::start(visit, now)
    }

    fn update(&mut self, message: Message, now: Time) -> Vec<Effect> {
        self.update(message, now)
    }

    fn follow_up(&mut self) -> Option<Message> {
        None
    }

    fn state(&self) -> &Rc<State> {
        self.state()
    }
}

pub struct Runtime<P: Program> {
    program: RefCell<P>,
    queue: RefCell<VecDeque<P::Message>>,
    /// An effect's answer, which must be the next message.
    reply: Cell<Option<Message>>,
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

/// Starts the program with the page's root, and has that drawn again after every message.
#[hook]
pub fn use_runtime<P>() -> Rc<Runtime<P>>
where
    P: Program,
{
    let redraw = use_force_update();
    let runtime = use_memo((), |()| Runtime::start((move |()| redraw.force_update()).into()));
    let runtime: Rc<Runtime<P>> = Rc::clone(&*runtime);
    let drawn = runtime.clone();
    use_effect(move || drawn.drawn());
    runtime
}

impl<P: Program> Runtime<P> {
    fn start(redraw: Callback<()>) -> Rc<Self> {
        let (program, first_effects) = P::start(effects::visit(), dom::time());
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let runtime = runtime.clone();
            let send = Callback::from(move |message| {
                runtime.upgrade().map_or((), |runtime| runtime.send_to_game(message))
            });
            let effects = Effects::start(send.clone());
            Self {
                program: program.into(),
                queue: RefCell::default(),
                reply: Cell::default(),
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

    pub fn program(&self) -> Ref<'_, P> {
        self.program.borrow()
    }

    /// The game's state as it stands, for the views.
    pub fn page(self: &Rc<Self>) -> Page {
        let runtime = self.clone();
        let latest = Callback::from(move |()| runtime.program().state().clone());
        Page::new(self.send.clone(), latest)
    }

    pub fn sender(self: &Rc<Self>) -> Callback<P::Message> {
        let runtime = self.clone();
        Callback::from(move |message| runtime.send(message))
    }

    fn drawn(&self) {
        let state = self.program().state().clone();
        self.effects.run_after_drawing(&state);
    }

    fn send_to_game(self: &Rc<Self>, message: Message) {
        if matches!(message, Message::Board(_)) && !dom::document().hidden() {
            self.is_behind.set(true);
            let runtime = self.clone();
            dom::after_paint(move || runtime.catch_up());
        }
        self.send(message.into());
    }

    fn send(&self, message: P::Message) {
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
        while let Some(message) = self.next_message() {
            let effects = self.program.borrow_mut().update(message, dom::time());
            self.run(effects);
        }
        self.is_busy.set(false);
    }

    fn next_message(&self) -> Option<P::Message> {
        if let Some(reply) = self.reply.take() {
            return Some(reply.into());
        }
        let follow_up = self.program.borrow_mut().follow_up();
        follow_up.or_else(|| self.queue.borrow_mut().pop_front())
    }

    fn run(&self, effects: Vec<Effect>) {
        for effect in effects {
            if self.is_behind.get() && matches!(effect, Effect::Sound(_) | Effect::Remember(_)) {
                self.put_off.borrow_mut().push(effect);
            } else if let Some(reply) = self.effects.run(effect) {
                self.reply.set(Some(reply));
            }
        }
    }
}
