//! Tells the application when the player's day changes.

use baghchal_app::Message;
use gloo_timers::callback::Timeout;
use yew::Callback;

use crate::dom;

/// Timers stand still while a device sleeps, and its clock can be set, so no wait is longer than
/// this.
const LONGEST_WAIT_MS: u32 = 60_000;

pub fn watch(send: Callback<Message>) {
    let now = dom::time();
    let look = move || {
        if dom::time().day() != now.day() {
            send.emit(Message::NewDay);
        }
        watch(send);
    };
    Timeout::new(now.ms_to_midnight().min(LONGEST_WAIT_MS), look).forget();
}
