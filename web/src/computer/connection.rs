//! One Web Worker, and a watch on its silence.

use std::{cell::Cell, rc::Rc};

use baghchal_worker::Reply;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};
use yew::Callback;

use crate::{dom, offline};

const SECONDS_TO_LOAD: u8 = 30;
const SECONDS_TO_ANSWER: u8 = 10;

/// Which engine a worker loads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Easy, Normal and Hard.
    Computer,
    Master,
}

pub enum Signal {
    /// The share of Master's data that has arrived, in percent.
    Loading(u8),
    Ready,
    Reply(u32, Reply),
    Broken(Trouble),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// The worker could not start, threw, hung or talked nonsense.
    Failed,
    /// Master's files are missing or damaged.
    Unavailable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Loading,
    Idle,
    Answering(u32),
}

/// Dropping it ends the worker, which is the only way to stop a search.
pub struct Connection {
    activity: Activity,
    worker: Option<Worker>,
    signal: Callback<Signal>,
    silent_seconds: Rc<Cell<u8>>,
    watchdog: Option<Interval>,
    listeners: Vec<EventListener>,
}

impl Connection {
    /// Never signals before it returns.
    pub fn open(role: Role, signal: Callback<Signal>) -> Self {
        let (name, trouble) = match role {
            Role::Computer => ("computer", Trouble::Failed),
            Role::Master => ("master", Trouble::Unavailable),
        };
        let options = WorkerOptions::new();
        options.set_name(name);
        let worker = offline::address("worker.js").and_then(|script| Worker::new_with_options(&script, &options).ok());
        let mut connection = Self {
            activity: Activity::Loading,
            worker,
            signal,
            silent_seconds: Rc::default(),
            watchdog: None,
            listeners: Vec::new(),
        };
        if let Some(worker) = &connection.worker {
            let silent_seconds = connection.silent_seconds.clone();
            let hear = connection.signal.reform(move |event: Event| {
                silent_seconds.set(0);
                // An error that is handled here is not also reported as uncaught.
                event.prevent_default();
                read(&event).unwrap_or(Signal::Broken(Trouble::Failed))
            });
            for name in ["message", "messageerror", "error"] {
                connection.listeners.push(dom::listen(worker, name, hear.clone()));
            }
            connection.watch(SECONDS_TO_LOAD, trouble);
        } else {
            connection.watch(1, Trouble::Failed);
        }
        connection
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    pub fn ask(&mut self, id: u32, request: &str) {
        self.activity = Activity::Answering(id);
        self.watch(SECONDS_TO_ANSWER, Trouble::Failed);
        if let Some(worker) = &self.worker {
            // If this fails, the watchdog reports it.
            _ = worker.post_message(&Array::of2(&id.into(), &request.into()));
        }
    }

    pub fn rest(&mut self) {
        (self.activity, self.watchdog) = (Activity::Idle, None);
    }

    /// Counts ticks rather than time, so that a phone that slept does not wake to a false alarm.
    fn watch(&mut self, patience: u8, trouble: Trouble) {
        let (silent_seconds, signal) = (self.silent_seconds.clone(), self.signal.clone());
        silent_seconds.set(0);
        self.watchdog = Some(Interval::new(1000, move || {
            silent_seconds.set(silent_seconds.get() + 1);
            if silent_seconds.get() >= patience {
                signal.emit(Signal::Broken(trouble));
            }
        }));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.terminate();
        }
    }
}

/// Reads what `crates/worker/worker.js` posts.
fn read(event: &Event) -> Option<Signal> {
    let message: Array = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    let (id, text) = (message.get(0).as_f64()? as u32, message.get(1).as_string()?);
    match (id, text.as_str()) {
        (0, "ready") => Some(Signal::Ready),
        (0, "unavailable") => Some(Signal::Broken(Trouble::Unavailable)),
        (0, status) => status.strip_prefix("loading ")?.parse().ok().map(Signal::Loading),
        (_, reply) => Some(Signal::Reply(id, Reply::parse(reply)?)),
    }
}
