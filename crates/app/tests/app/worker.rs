//! The real worker, for tests in which its answers matter.

use std::cell::{Cell, RefCell};

use baghchal::{Engine, Knowledge};
use baghchal_app::Message;
use baghchal_app::engines::{Role, Signal};
use baghchal_worker::{Port, Reply, Request, Service};

use crate::browser::{Tab, Worker};

/// Its clock ticks each time it is read, so the work is cut up alike on every machine.
#[derive(Default)]
struct Line {
    now: Cell<f64>,
    last: RefCell<String>,
}

impl Port for Line {
    fn now_ms(&self) -> f64 {
        self.now.replace(self.now.get() + 1.0)
    }

    fn send(&self, message: &str) {
        self.last.replace(message.into());
    }
}

pub fn master() -> Service {
    let mut engine = Engine::new();
    engine.set_knowledge(
        Knowledge::from_bytes(include_bytes!("../../../../data/master.bin").to_vec().into())
            .unwrap(),
    );
    Service::new(engine)
}

pub fn ask(service: &mut Service, request: &Request) -> Reply {
    let line = Line::default();
    service.answer(&request.to_string(), &line);
    Reply::parse(&line.last.take()).unwrap()
}

impl Tab {
    /// Answers every request, until the page wants nothing more.
    pub fn work(&mut self, service: &mut Service) {
        while let Some((_, _, request)) = self.request() {
            self.answer(ask(service, &request));
        }
    }

    /// The same, in a browser that lacks Master's data.
    pub fn work_without_data(&mut self) {
        let mut service = Service::default();
        loop {
            if self.workers.get(&Role::Master) == Some(&Worker::Loading) {
                self.send(Message::Worker(Role::Master, Signal::Absent));
            } else if let Some((_, _, request)) = self.request() {
                self.answer(ask(&mut service, &request));
            } else {
                return;
            }
        }
    }
}
