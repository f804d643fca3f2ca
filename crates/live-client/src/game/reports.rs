//! What the page is told of a game, and when.

use std::mem;

use baghchal_live::{Board, Connection, Invitation, Key, LiveId, QrCode, Report, Stage};

use super::Game;
use crate::link::Link;
use crate::relays::Reach;

pub struct Reports {
    /// The next report is to say that the game is being opened.
    pub is_opening: bool,
    /// The next report is to be made even if nothing has changed.
    pub is_due: bool,
    /// The page's, which links begin with.
    address: String,
    invitation: Invitation,
    seat_link: Option<(Key, String)>,
    /// The last report, with each running clock as the time at which it will reach zero.
    last: Option<Report>,
}

impl Reports {
    pub fn new(link: &Link, address: &str) -> Self {
        let invitation = Invitation { link: link.address(address), ..Invitation::default() };
        Self {
            is_opening: false,
            is_due: false,
            address: address.into(),
            invitation,
            seat_link: None,
            last: None,
        }
    }

    /// The QR code is drawn when it is first shown.
    fn invitation(&mut self, stage: Stage) -> Invitation {
        if stage != Stage::Waiting {
            return Invitation { link: self.invitation.link.clone(), ..Invitation::default() };
        }
        if self.invitation.qr.path.is_empty() {
            self.invitation.qr = QrCode::of(&self.invitation.link);
        }
        self.invitation.clone()
    }
}

impl Game {
    /// `None` if the page would learn nothing from it.
    pub fn report(
        &mut self,
        id: LiveId,
        reach: Reach,
        now: u64,
        checked_at: Option<u64>,
    ) -> Option<Report> {
        let moment = self.moment(now, checked_at);
        let (near, far) = self.seat.view(moment).players();
        let mut report = self.seat.report(moment);
        if let Some(fixture) = &self.fixture {
            fixture.restrict(&mut report);
        }
        report.id = id;
        report.needs_update = self.needs_update;
        report.connection = reach.connection;
        report.relay_words = reach.words;
        report.is_too_slow = reach.is_slow && self.needs_time;
        report.seat_link = self.seat_link();
        let is_present = |player| {
            reach.connection != Connection::Offline && self.presence.is_present(player, now)
        };
        report.near.is_present =
            if self.is_watching() { is_present(near) } else { self.presence.is_attending() };
        report.far.is_present = far.is_some_and(is_present);

        self.save();
        if !report.is_settled && self.reports.last.as_ref().is_some_and(|last| last.is_settled) {
            self.saved.report_all_again();
        }
        let saved = self.saved.take_unreported();
        let is_opening = mem::take(&mut self.reports.is_opening);
        let is_due = mem::take(&mut self.reports.is_due);
        let steady = Some(with_deadlines(report.clone(), now));
        if self.reports.last == steady && saved.is_empty() && !is_opening && !is_due {
            return None;
        }
        self.reports.last = steady;
        Some(Report {
            is_opening,
            invitation: self.reports.invitation(report.stage),
            saved,
            ..report
        })
    }

    /// For a room that watches the game. `None` if no event has come since the last.
    pub fn board(&mut self, now: u64) -> Option<Board> {
        if !mem::take(&mut self.has_moved) {
            return None;
        }
        let report = self.seat.report(self.moment(now, None));
        let round = report.rounds.into_iter().next();
        Some(Board { fixture: self.fixture.clone()?, round, is_settled: report.is_settled })
    }

    fn seat_link(&mut self) -> String {
        let Some(signer) = self.seat.key().and_then(|key| self.signers.get(&key)) else {
            return String::new();
        };
        if self.is_watching() {
            return String::new();
        }
        self.reports.seat_link.take_if(|(key, _)| *key != signer.key());
        let link = || {
            Link { seat: Some(signer.clone()), ..self.channel.link }.address(&self.reports.address)
        };
        let (_, link) = self.reports.seat_link.get_or_insert_with(|| (signer.key(), link()));
        link.clone()
    }
}

/// A clock that merely runs then makes no difference, and one that is corrected does.
fn with_deadlines(mut report: Report, now: u64) -> Report {
    for player in [&mut report.near, &mut report.far] {
        if player.is_running && !player.is_out_of_time {
            player.remaining_ms = player.remaining_ms.wrapping_add(now as u32);
        }
    }
    report
}
