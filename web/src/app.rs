//! The root component, which owns the state, and the handle that the rest of the page has on it.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use crate::state::{Action, State};
use crate::{dom, edge::Edge, screens};

/// The state, and a way to send actions.
#[derive(Clone)]
pub struct App {
    state: Rc<State>,
    send: Callback<Action>,
}

impl App {
    pub fn send(&self, action: Action) {
        self.send.emit(action);
    }

    /// A click handler that sends `action`.
    pub fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    /// A callback that makes an action of its value.
    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.send.reform(action)
    }
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

pub struct Root {
    app: App,
    edge: Edge,
}

impl Component for Root {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|action| action);
        let (edge, state, first_actions) = Edge::start(&send);
        let mut root = Self { app: App { state: state.into(), send }, edge };
        // Before the first paint, so that a link or a reload never flashes the title screen.
        for action in first_actions {
            root.perform(action);
        }
        root
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.perform(action);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screens::view(&self.app)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.edge.after_render(&self.app);
    }
}

impl Root {
    fn perform(&mut self, action: Action) {
        let before = self.app.state.clone();
        let cause = action.clone();
        let event = Rc::make_mut(&mut self.app.state).reduce(action, dom::now());
        self.edge.react(&before, &cause, event, &self.app);
    }
}
