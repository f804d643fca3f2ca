//! One open game: its seat, with the keys, signatures and saved form around it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use baghchal_live::{
    Act, Connection, Draft, Event, Id, Invitation, Key, LiveId, Mark, Problem, Report, Role, Seat, Stage, Unreadable,
};

use crate::crypto::{Random, Signer};
use crate::envelope::{EVENTS, Envelope, PRESENCE};
use crate::link::Link;
use crate::presence::Presence;
use crate::qr;
use crate::room::{self, Room};
use crate::saved::{Entry, Saved};
use crate::time::Time;

/// That keeps an envelope under 11 kB, and a usual one under 7.
pub const MAX_EVENTS_IN_ENVELOPE: usize = 12;

pub struct Game {
    pub room: Room,
    pub presence: Presence,
    /// The next report is to say that the game is being opened.
    pub is_opening: bool,
    seat: Seat,
    signers: BTreeMap<Key, Signer>,
    /// Of every event in the seat.
    texts: BTreeMap<Id, String>,
    unsaved: BTreeSet<Id>,
    saved: Saved,
    /// Another tab's marks may have changed a running clock, which alone would not cause a report.
    is_restored: bool,
    needs_update: bool,
    invitation: Invitation,
    /// As of the last look at the game.
    role: Role,
    /// The last report, without what is expected to differ in the next.
    reported: Option<Report>,
}

impl Game {
    pub fn new(link: &Link, page: &str) -> Option<Self> {
        let room = Room::new(link)?;
        Some(Self {
            presence: Presence::default(),
            is_opening: false,
            seat: Seat::new(link.host),
            signers: BTreeMap::new(),
            texts: BTreeMap::new(),
            unsaved: BTreeSet::new(),
            saved: Saved::default(),
            is_restored: false,
            needs_update: false,
            invitation: qr::with_code(room.link.address(page)),
            role: Role::Watcher,
            reported: None,
            room,
        })
    }

    pub fn has_key(&self) -> bool {
        !self.signers.is_empty()
    }

    pub fn add_key(&mut self, signer: Signer) {
        self.saved.add(&Entry::Seat(Link { seat: Some(signer.clone()), ..self.room.link }.token()));
        self.seat.add_key(signer.key());
        self.signers.insert(signer.key(), signer);
    }

    pub fn set_name(&mut self, name: &str) {
        let name = self.seat.set_name(name);
        if !name.is_empty() {
            self.saved.add(&Entry::Name(name.into()));
        }
    }

    pub fn restore(&mut self, lines: &[String]) {
        let new_lines = lines.iter().filter(|line| self.saved.restore(line));
        let entries: Vec<Entry> = new_lines.filter_map(|line| Entry::parse(line)).collect();
        let mut events = Vec::new();
        for entry in entries {
            match entry {
                Entry::Seat(token) => {
                    if let Ok(Link { seat: Some(signer), .. }) = Link::from_token(&token) {
                        self.add_key(signer);
                    }
                }
                Entry::Name(name) => self.set_name(&name),
                Entry::Event(text) => events.extend(self.room.read(&text).map(|event| (event, text))),
                Entry::Mark(mark, ms) => self.seat.mark(mark, ms),
            }
        }
        // The host's acceptance makes room for the guest's events.
        events.sort_by_key(|(event, _)| event.body.author != self.room.link.host);
        for (event, text) in events {
            self.insert(event, text);
        }
        self.is_restored = true;
    }

    pub fn players(&self) -> Vec<Key> {
        self.seat.log().players().collect()
    }

    pub fn act(&mut self, act: &Act, now: u64, is_current: bool) -> Result<(), Problem> {
        let draft = self.seat.view(now, is_current).draft(act)?;
        if self.make(draft, now) { Ok(()) } else { Err(Problem::NotNow) }
    }

    pub fn do_duties(&mut self, now: u64, is_current: bool) {
        while self.seat.view(now, is_current).duty().is_some_and(|draft| self.make(draft, now)) {}
        self.role = self.seat.view(now, is_current).role();
    }

    /// Signs an event. Returns whether there was room for it.
    pub fn make(&mut self, draft: Draft, now: u64) -> bool {
        let Some(signer) = self.signer() else { return false };
        let (event, text) = self.room.sign(draft.by(signer.key()), signer);
        let id = event.id;
        let is_taken = self.insert(event, text);
        if is_taken {
            self.seat.mark(Mark::Made(id), now);
        }
        is_taken
    }

    /// Takes an envelope in, and returns the events in it that count. `is_live` is false for a stored one.
    pub fn receive(&mut self, envelope: &Envelope, is_live: bool, now: u64) -> Vec<Id> {
        let sender = envelope.pubkey;
        let is_player = self.seat.log().is_player(sender);
        let is_wanted = match envelope.kind {
            PRESENCE => is_player && is_live,
            EVENTS => is_player || !self.seat.log().has_guest() && self.seat.log().has_room_for(sender),
            _ => false,
        };
        let Some(text) = is_wanted.then(|| self.room.open(envelope)).flatten() else { return Vec::new() };
        if envelope.kind == PRESENCE {
            self.presence.hear(sender, &text, self.signers.contains_key(&sender), now);
            return Vec::new();
        }
        let ids: Vec<Id> =
            text.lines().take(MAX_EVENTS_IN_ENVELOPE).filter_map(|text| self.admit(text, is_player)).collect();
        self.note_delivery(&ids, now);
        ids
    }

    pub fn note_delivery(&mut self, events: &[Id], now: u64) {
        for &id in events {
            self.seat.note_delivery(id, now);
        }
    }

    pub fn unsent(&self) -> impl Iterator<Item = Id> {
        self.seat.unsent()
    }

    /// The players' events, which every relay should have, each with whether it is this seat's own.
    pub fn publishable(&self) -> impl Iterator<Item = (Id, bool)> {
        let own = self.seat.key();
        let events = self.texts.keys().filter_map(|&id| self.seat.log().get(id));
        let authors = events.map(move |event| (event.id, event.body.author, Some(event.body.author) == own));
        authors.filter(|&(_, author, is_own)| is_own || self.seat.log().is_player(author)).map(|(id, _, own)| (id, own))
    }

    pub fn is_watching(&self) -> bool {
        self.role == Role::Watcher
    }

    pub fn seal(&self, events: &[Id], random: &mut Random, time: Time) -> Option<Envelope> {
        let texts: Vec<&str> = events.iter().map(|id| self.texts[id].as_str()).collect();
        self.room.seal(EVENTS, &texts.join("\n"), self.signer()?, random, time)
    }

    /// A word of presence, if one is due.
    pub fn announce(&mut self, random: &mut Random, time: Time) -> Option<Envelope> {
        if self.is_watching() {
            return None;
        }
        let word = self.presence.announce(time.ms)?;
        self.room.seal(PRESENCE, word, self.signer()?, random, time)
    }

    /// `None` if the page would learn nothing from it.
    pub fn report(
        &mut self,
        id: LiveId,
        page: &str,
        connection: Connection,
        now: u64,
        is_current: bool,
    ) -> Option<Report> {
        let view = self.seat.view(now, is_current);
        let (near, far) = view.players();
        let mut report = Report { id, connection, needs_update: self.needs_update, ..view.report() };
        let is_present = |player| connection != Connection::Offline && self.presence.is_present(player, now);
        report.near.is_present = if self.is_watching() { is_present(near) } else { self.presence.is_attending() };
        report.far.is_present = far.is_some_and(is_present);
        if let Some(signer) = self.signer().filter(|_| !self.is_watching()) {
            report.seat_link = Link { seat: Some(signer.clone()), ..self.room.link }.address(page);
        }

        self.save();
        if !report.is_settled && self.reported.as_ref().is_some_and(|last| last.is_settled) {
            self.saved.report_all_again();
        }
        let saved = self.saved.take_unreported();
        let is_opening = mem::take(&mut self.is_opening);
        let is_restored = mem::take(&mut self.is_restored);
        let still = Some(with_clocks_stopped(report.clone()));
        if self.reported == still && saved.is_empty() && !is_opening && !is_restored {
            return None;
        }
        self.reported = still;
        let invitation = match report.stage {
            Stage::Waiting => self.invitation.clone(),
            _ => Invitation { link: self.invitation.link.clone(), ..Invitation::default() },
        };
        Some(Report { is_opening, invitation, saved, ..report })
    }

    fn signer(&self) -> Option<&Signer> {
        self.signers.get(&self.seat.key()?)
    }

    fn admit(&mut self, text: &str, is_from_player: bool) -> Option<Id> {
        let event = self.room.read(text);
        self.needs_update |= is_from_player && event == Err(Unreadable::LaterVersion);
        let event = event.ok()?;
        let id = event.id;
        let is_known = self.texts.contains_key(&id);
        let is_new = || self.seat.log().has_room_for(event.body.author) && room::is_authentic(&event, text);
        // A copy of a known event with a false signature must not pass for a relay's having the event.
        let counts = if is_known { self.texts[&id] == text } else { is_new() && self.insert(event, text.into()) };
        counts.then_some(id)
    }

    fn insert(&mut self, event: Event, text: String) -> bool {
        let id = event.id;
        let is_taken = self.seat.insert(event);
        if is_taken {
            self.texts.insert(id, text);
            self.unsaved.insert(id);
        }
        is_taken
    }

    /// A stranger's events are saved only once the host has admitted them.
    fn save(&mut self) {
        let log = self.seat.log();
        let is_kept = |id: &Id| {
            log.get(*id)
                .is_some_and(|event| log.is_player(event.body.author) || self.signers.contains_key(&event.body.author))
        };
        for id in self.unsaved.extract_if(.., is_kept) {
            self.saved.add(&Entry::Event(self.texts[&id].clone()));
        }
        for (mark, ms) in self.seat.take_marks() {
            self.saved.add(&Entry::Mark(mark, ms));
        }
    }
}

fn with_clocks_stopped(mut report: Report) -> Report {
    for player in [&mut report.near, &mut report.far].into_iter().filter(|player| player.is_running) {
        player.remaining_ms = 0;
    }
    report
}

#[cfg(test)]
mod tests {
    use baghchal_live::{Action, Bytes32, Terms};

    use super::*;

    /// A host's game, and a stranger who has its link.
    fn invited() -> (Game, Signer) {
        let random = &mut Random::new(Bytes32::default());
        let host = Signer::generate(random);
        let mut game = Game::new(&Link { secret: random.bytes(), host: host.key(), seat: None }, "").unwrap();
        game.add_key(host);
        game.make(Draft::invitation(Terms::default()), 0);
        (game, Signer::generate(random))
    }

    /// How many of the events count.
    fn send(game: &mut Game, sender: &Signer, text: &str) -> usize {
        let envelope = game.room.seal(EVENTS, text, sender, &mut Random::new(sender.key()), Time::default());
        game.receive(&envelope.unwrap(), true, 0).len()
    }

    fn signed(game: &Game, action: Action, author: Key, signer: &Signer) -> String {
        game.room.sign(Draft::after(*game.texts.keys().next().unwrap(), action).by(author), signer).1
    }

    #[test]
    fn whoever_has_the_link_still_cannot_sign_for_the_host() {
        let (mut game, stranger) = invited();
        let forged = signed(&game, Action::Cancel, game.room.link.host, &stranger);
        let own = signed(&game, Action::Join, stranger.key(), &stranger);
        assert_eq!(send(&mut game, &stranger, &forged), 0);
        assert_eq!(send(&mut game, &stranger, &format!("\nनमस्ते\n{}\n{own}", "é".repeat(99))), 1);
    }

    #[test]
    fn once_there_is_a_guest_nobody_elses_envelope_is_read() {
        let (mut game, stranger) = invited();
        let join = signed(&game, Action::Join, stranger.key(), &stranger);
        game.make(Draft::after(Bytes32::default(), Action::Admit { guest: Bytes32::default() }), 0);
        assert_eq!(send(&mut game, &stranger, &join), 0);
    }

    #[test]
    fn only_a_players_later_version_asks_for_an_update() {
        let (mut game, stranger) = invited();
        let later = "A".repeat(88) + r#"{"version":2}"#;
        send(&mut game, &stranger, &later);
        assert!(!game.needs_update);
        let host = game.signer().unwrap().clone();
        send(&mut game, &host, &later);
        assert!(game.needs_update);
    }
}
