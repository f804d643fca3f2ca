use std::{env, error::Error, fs, io, time::Instant};

use baghchal::Knowledge;
use baghchal_worker::{Port, Service};

struct Terminal(Instant);

impl Port for Terminal {
    fn now_ms(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }

    fn send(&self, message: &str) {
        println!("{message}");
    }
}

/// Takes the path of Master's data as its one, optional argument.
pub fn serve() -> Result<(), Box<dyn Error>> {
    let mut service = Service::default();
    if let Some(path) = env::args_os().nth(1) {
        service.engine.set_knowledge(Knowledge::from_bytes(fs::read(path)?.into())?);
    }
    let terminal = Terminal(Instant::now());
    for request in io::stdin().lines() {
        service.answer(&request?, &terminal);
    }
    Ok(())
}
