//! What every view is handed: the state to draw, and a way to send messages.

use std::{ops::Deref, rc::Rc};

use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::storage::Saved;
use baghchal_app::{Message, State};
use yew::prelude::*;

#[derive(Clone)]
pub struct Page {
    state: Rc<State>,
    send: Callback<Message>,
    latest: Callback<(), Rc<State>>,
}

/// The properties of a view that needs nothing else.
#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub page: Page,
}

impl Page {
    pub fn new(send: Callback<Message>, latest: Callback<(), Rc<State>>) -> Self {
        Self { state: latest.emit(()), send, latest }
    }

    /// The state at this instant, which may be ahead of what has been drawn.
    pub fn latest(&self) -> Rc<State> {
        self.latest.emit(())
    }

    pub fn saved(&self) -> &Saved {
        &self.context.saved
    }

    pub fn send(&self, message: Message) {
        self.send.emit(message);
    }

    /// A handler that sends `message`.
    pub fn on<E: 'static>(&self, message: Message) -> Callback<E> {
        self.send.reform(move |_| message.clone())
    }

    /// A click handler that goes to a screen.
    pub fn go(&self, route: Route) -> Callback<MouseEvent> {
        self.on(Message::Go(route))
    }

    /// A click handler that opens a dialog.
    pub fn open(&self, dialog: Dialog) -> Callback<MouseEvent> {
        self.go(Route::Dialog(dialog))
    }

    /// A callback that makes a message of its value.
    pub fn callback<T: 'static>(&self, message: impl Fn(T) -> Message + 'static) -> Callback<T> {
        self.send.reform(message)
    }
}

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}
