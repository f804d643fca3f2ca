use std::collections::BTreeSet;
use std::mem;

use baghchal::Side;
use baghchal_live::{Act, Clock, Problem, Reply, Report, Request, Terms};
use baghchal_live_client::Input;
use baghchal_live_testing::Network;
use fastrand::Rng;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;

/// Four devices, each with a page that keeps the last report and stores what it is told to.
pub struct Table {
    pub network: Network,
    pub saved: [BTreeSet<String>; 4],
    reports: [Report; 4],
    reported_at: [u64; 4],
    /// When each device first reported an ending.
    ended_at: [Option<u64>; 4],
    problems: Vec<Problem>,
}

impl Table {
    pub fn new(relays: usize) -> Self {
        let (saved, reports, reported_at, ended_at, problems) = Default::default();
        Self { network: Network::new(4, relays), saved, reports, reported_at, ended_at, problems }
    }

    /// The host has the goats, and the guest has joined.
    pub fn seated(relays: usize, clock: Option<Clock>) -> Self {
        let mut table = Self::new(relays);
        let link = table.invite(clock);
        table.open(GUEST, &link).unwrap();
        table
    }

    pub fn invite(&mut self, clock: Option<Clock>) -> String {
        self.request(
            HOST,
            Request::Host { terms: Terms { clock, ..Terms::default() }, name: "Sita".into() },
        )
        .unwrap();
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

    pub fn play_randomly(&mut self, device: usize, rng: &mut Rng) {
        let report = self.report(device);
        if report.can_move {
            let legal: Vec<_> =
                report.rounds[0].game(report.terms).legal_moves().into_iter().collect();
            // A game without captures lasts.
            let quiet: Vec<_> = legal.iter().filter(|played| played.captured().is_none()).collect();
            self.act(device, Act::Play(*rng.choice(quiet).unwrap_or(&legal[0])));
        }
    }

    /// A side's clock on a page that counts down from the last report.
    pub fn shown_ms(&mut self, device: usize, side: Side) -> u64 {
        let report = self.report(device);
        let player =
            if report.rounds.last().unwrap().near_side == side { report.near } else { report.far };
        let run_ms =
            if player.is_running { self.network.now - self.reported_at[device] } else { 0 };
        u64::from(player.remaining_ms).saturating_sub(run_ms)
    }

    pub fn ended_at(&self, device: usize) -> u64 {
        self.ended_at[device].unwrap()
    }

    pub fn close_page(&mut self, device: usize) {
        self.report(device);
        self.network.reload(device);
    }

    pub fn reload(&mut self, device: usize) {
        let id = self.report(device).id;
        self.network.reload(device);
        self.request(device, Request::Resume(id, self.saved[device].iter().cloned().collect()))
            .unwrap();
    }

    pub fn report(&mut self, device: usize) -> Report {
        for (time, reply) in mem::take(&mut self.network.devices[device].replies) {
            match reply {
                Reply::Room(reply) => panic!("no room was entered: {reply:?}"),
                Reply::Report(report) => {
                    self.saved[device].extend(report.saved.iter().cloned());
                    if report.rounds.last().is_some_and(|round| round.ending.is_some()) {
                        self.ended_at[device].get_or_insert(time);
                    }
                    self.reported_at[device] = time;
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
