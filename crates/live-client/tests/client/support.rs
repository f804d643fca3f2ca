use std::collections::BTreeSet;

use baghchal_live::{Act, Clock, Problem, Reply, Report, Request, Terms};
use baghchal_live_client::Input;
use baghchal_live_client::memory::Network;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;

/// Three devices, each with a page that keeps the last report and stores what it is told to.
pub struct Table {
    pub network: Network,
    pub saved: [BTreeSet<String>; 3],
    reports: [Report; 3],
    problems: Vec<Problem>,
}

impl Table {
    pub fn new(relays: usize) -> Self {
        let (saved, reports, problems) = Default::default();
        Self { network: Network::new(3, relays), saved, reports, problems }
    }

    /// The host has the goats, and the guest has joined.
    pub fn seated(relays: usize, clock: Option<Clock>) -> Self {
        let mut table = Self::new(relays);
        let link = table.invite(clock);
        table.open(GUEST, &link).unwrap();
        table
    }

    pub fn invite(&mut self, clock: Option<Clock>) -> String {
        self.request(HOST, Request::Host { terms: Terms { clock, ..Terms::default() }, name: "Sita".into() }).unwrap();
        self.report(HOST).invitation.link
    }

    pub fn request(&mut self, device: usize, request: Request) -> Result<(), Problem> {
        self.network.input(device, Input::Packed(request.pack()));
        self.report(device);
        self.problems.pop().map_or(Ok(()), Err)
    }

    pub fn open(&mut self, device: usize, link: &str) -> Result<(), Problem> {
        self.request(device, Request::Open { link: link.into(), name: "Hari".into() })
    }

    pub fn act(&mut self, device: usize, act: Act) {
        let id = self.report(device).id;
        self.request(device, Request::Act(id, act)).unwrap();
    }

    pub fn play(&mut self, moves: &str) {
        for played in moves.split(' ') {
            let mover = if self.report(HOST).can_move { HOST } else { GUEST };
            self.act(mover, Act::Play(played.parse().unwrap()));
        }
    }

    pub fn reload(&mut self, device: usize) {
        let id = self.report(device).id;
        self.network.reload(device);
        self.request(device, Request::Resume(id, self.saved[device].iter().cloned().collect())).unwrap();
    }

    pub fn report(&mut self, device: usize) -> Report {
        for reply in self.network.take_replies(device) {
            match reply {
                Reply::Report(report) => {
                    self.saved[device].extend(report.saved.iter().cloned());
                    self.reports[device] = *report;
                }
                Reply::Problem(problem) => self.problems.push(problem),
            }
        }
        self.reports[device].clone()
    }

    pub fn moves(&mut self, device: usize) -> String {
        let round = self.report(device).rounds.pop().unwrap();
        round.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}
