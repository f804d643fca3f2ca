//! The Web Workers, and a watch on their silence.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use baghchal_app::Message;
use baghchal_app::engines::{ByRole, Order, Role, Signal, Source, Ticket, Trouble};
use baghchal_worker::Reply;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};
use yew::Callback;

use super::assets;
use crate::dom;

const SECONDS_TO_LOAD: u8 = 30;
const SECONDS_TO_ANSWER: u8 = 10;

pub struct Workers {
    send: Callback<Message>,
    connections: RefCell<ByRole<Connection>>,
}

/// Dropping it ends the worker.
struct Connection {
    worker: Worker,
    watch: Rc<Watch>,
    _listeners: [EventListener; 3],
}

/// Reports a worker that owes a message and has been silent for too long.
struct Watch {
    signal: Callback<Signal>,
    silent_seconds: Rc<Cell<u8>>,
    ticks: Cell<Option<Interval>>,
    /// The request that it was last given.
    asked: Cell<Ticket>,
}

impl Workers {
    pub fn new(send: Callback<Message>) -> Self {
        Self { send, connections: RefCell::default() }
    }

    pub fn obey(&self, order: Order) {
        let mut connections = self.connections.borrow_mut();
        match order {
            Order::Start(role, source) => {
                let signal = self.send.reform(move |signal| Message::Worker(role, signal));
                match Connection::open(role, source, signal.clone()) {
                    Some(connection) => *connections.of(role) = Some(connection),
                    None => signal.emit(Signal::Broken(Trouble::Failed)),
                }
            }
            Order::Ask(role, ticket, request) => {
                if let Some(Connection { worker, watch, .. }) = connections.of(role) {
                    watch.asked.set(ticket);
                    watch.expect(SECONDS_TO_ANSWER, Trouble::Failed);
                    // If this fails, the watch reports it.
                    _ = worker
                        .post_message(&Array::of2(&ticket.into(), &request.to_string().into()));
                }
            }
            Order::Stop(role) => *connections.of(role) = None,
        }
    }
}

impl Connection {
    fn open(role: Role, source: Source, signal: Callback<Signal>) -> Option<Self> {
        let (name, trouble) = match (role, source) {
            (Role::Computer, _) => ("computer", Trouble::Failed),
            (Role::Master, Source::ForGame | Source::ForPlayer) => ("master", Trouble::Unavailable),
            (Role::Master, Source::Kept) => ("master kept", Trouble::Unavailable),
        };
        let options = WorkerOptions::new();
        options.set_name(name);
        let worker = Worker::new_with_options(&assets::address("worker.js")?, &options).ok()?;
        let watch = Rc::new(Watch {
            signal,
            silent_seconds: Rc::default(),
            ticks: Cell::default(),
            asked: Cell::default(),
        });
        watch.expect(SECONDS_TO_LOAD, trouble);
        let hear = Callback::from({
            let watch = watch.clone();
            move |event: Event| watch.hear(&event)
        });
        let _listeners = ["message", "messageerror", "error"]
            .map(|name| dom::listen(&worker, name, hear.clone()));
        Some(Self { worker, watch, _listeners })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.watch.ticks.take();
        self.worker.terminate();
    }
}

impl Watch {
    /// Counts ticks rather than time, so that a phone that slept does not wake to a false alarm.
    fn expect(&self, patience: u8, trouble: Trouble) {
        let silent_seconds = self.silent_seconds.clone();
        let signal = self.signal.clone();
        silent_seconds.set(0);
        self.ticks.set(Some(Interval::new(1000, move || {
            silent_seconds.set(silent_seconds.get().saturating_add(1));
            if silent_seconds.get() >= patience {
                signal.emit(Signal::Broken(trouble));
            }
        })));
    }

    fn hear(&self, event: &Event) {
        // An error that is handled here is not also reported as uncaught.
        event.prevent_default();
        self.silent_seconds.set(0);
        let signal = read(event).unwrap_or(Signal::Broken(Trouble::Failed));
        let owes_nothing = match signal {
            Signal::Loading(_) | Signal::Reply(_, Reply::Progress(_)) => false,
            Signal::Reply(ticket, _) => ticket == self.asked.get(),
            Signal::Ready | Signal::Absent | Signal::Broken(_) => true,
        };
        if owes_nothing {
            self.ticks.take();
        }
        self.signal.emit(signal);
    }
}

/// Reads what `crates/worker/worker.js` posts.
fn read(event: &Event) -> Option<Signal> {
    let message: Array = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    let ticket = message.get(0).as_f64()? as u32;
    let text = message.get(1).as_string()?;
    match (ticket, text.as_str()) {
        (0, "ready") => Some(Signal::Ready),
        (0, "absent") => Some(Signal::Absent),
        (0, "unavailable") => Some(Signal::Broken(Trouble::Unavailable)),
        (0, status) => status.strip_prefix("loading ")?.parse().ok().map(Signal::Loading),
        (_, reply) => Some(Signal::Reply(ticket, Reply::parse(reply)?)),
    }
}
