//! A time that runs.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::dom;
use crate::text::game;

/// A clock with less than this is shown as short of time.
const LOW_MS: u64 = 20_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ms: u64,
    /// When `ms` was right, if the clock is running.
    pub since: Option<u64>,
    #[prop_or_default]
    pub counts_down: bool,
    /// When it changes, the digits do too.
    pub language: &'static str,
}

/// It redraws itself each second, and nothing else.
#[component]
pub fn Clock(&Props { ms, since, counts_down, .. }: &Props) -> Html {
    let spent = since.map_or(0, |since| dom::now().saturating_sub(since));
    // A second that has begun is still shown, so that zero means that the time is up.
    let shown = if counts_down { ms.saturating_sub(spent) + 999 } else { ms.saturating_add(spent) };
    let next_tick = if counts_down { shown % 1000 + 1 } else { 1000 - shown % 1000 };
    let redraw = use_force_update();
    use_effect(move || {
        let tick = since.map(|_| Timeout::new(next_tick as u32, move || redraw.force_update()));
        move || drop(tick)
    });
    let class =
        classes!(since.map(|_| "running"), (counts_down && shown < LOW_MS).then_some("low"));
    html! { <span role="timer" {class}>{ game::duration(shown) }</span> }
}
