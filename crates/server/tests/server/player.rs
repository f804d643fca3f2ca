//! One side of a live game on the real server. The benchmark uses it too.

use std::time::Duration;

use baghchal_live::{Act, Clock, Reply, Report, Request, Role, Terms};
use tokio::time::Instant;

use crate::device::Device;

const PATIENCE: Duration = Duration::from_secs(120);
const BLITZ: Clock = Clock { base_ms: 180_000, increment_ms: 2000 };

pub struct Player {
    /// The latest.
    pub report: Report,
    device: Device,
}

impl Player {
    /// Opens a link in a new browser, whose keys come from the seed.
    pub async fn open(port: u16, seed: u64, link: &str) -> Self {
        Self::start(port, seed, Request::Open { link: link.into(), name: String::new() }).await
    }

    /// The host, who has the goats, and the guest of a new game of 3 + 2.
    pub async fn pair(port: u16, seed: u64) -> [Self; 2] {
        let terms = Terms { clock: Some(BLITZ), ..Terms::default() };
        let mut host =
            Self::start(port, 2 * seed, Request::Host { terms, name: String::new() }).await;
        host.wait_for(|report| report.unsent == 0).await;
        let mut guest = Self::open(port, 2 * seed + 1, &host.report.invitation.link).await;
        host.act(Act::Attend(true)).await;
        guest.act(Act::Attend(true)).await;
        tokio::join!(
            host.wait_for(|report| report.can_move),
            guest.wait_for(|report| report.role == Role::Guest)
        );
        [host, guest]
    }

    async fn start(port: u16, seed: u64, request: Request) -> Self {
        let mut player = Self { report: Report::default(), device: Device::new(port, seed) };
        player.device.request(request).await;
        player.take_reports();
        player
    }

    pub async fn act(&mut self, act: Act) {
        self.device.request(Request::Act(self.report.id, act)).await;
        self.take_reports();
    }

    pub async fn wait_for(&mut self, condition: impl Fn(&Report) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(&self.report) {
            assert!(Instant::now() < deadline, "waited in vain, at {:?}", self.report);
            self.step(deadline).await;
        }
    }

    /// Takes the next message or tick, unless `latest` comes first.
    pub async fn step(&mut self, latest: Instant) {
        self.device.step(latest).await;
        self.take_reports();
    }

    fn take_reports(&mut self) {
        for reply in self.device.replies.drain(..) {
            let Reply::Report(report) = reply else { panic!("unexpected {reply:?}") };
            self.report = *report;
        }
    }
}
