//! The time elapsed. It is a component so that a tick redraws nothing else.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{dom, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub elapsed_ms: u64,
    /// When `elapsed_ms` was right, if the clock is running.
    pub since: Option<u64>,
}

impl Props {
    fn elapsed_now(&self) -> u64 {
        self.elapsed_ms.saturating_add(self.since.map_or(0, |since| dom::now().saturating_sub(since)))
    }
}

pub struct Clock {
    _tick: Option<Timeout>,
}

impl Component for Clock {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { _tick: None }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        words::duration(context.props().elapsed_now()).into()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let until_next_second = 1000 - (props.elapsed_now() % 1000) as u32;
        self._tick = props.since.map(|_| Timeout::new(until_next_second, move || link.send_message(())));
    }
}
